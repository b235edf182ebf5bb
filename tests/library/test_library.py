"""The public ledger and character, given what a model or a careless caller might give them."""

from itertools import count

import pytest

from tallytale import BadInput, Belief, Character, Claim, Ledger, Lie, Memory, State


def rolled(act, outcome):
    people, mine = (
        {"ada": {"gold": 5}, "ben": {"gold": 9}},
        {"places": {"mine": {"jade": 99}}, "yields": {"mine": {"jade": 15}}},
    )
    ledgers = (Ledger(people, **mine, money="gold", seed=seed) for seed in count())
    return next(ledger for ledger in ledgers if ledger.roll("ada", act, 50) == outcome)


@pytest.mark.parametrize(
    ("outcome", "change"), [("success", {"jade": 15}), ("failure", {"jade": 7}), ("critical_failure", {"health": -8})]
)
def test_a_gain_is_gated_and_asking_or_rolling_again_gains_nothing(outcome, change):
    ledger = rolled("gather", outcome)
    assert ledger.gather("ada", "mine", {"jade": 999}).changes["ada"] == change
    ledger = Ledger.load(ledger.save())
    assert ledger.roll("ada", "gather", 100) == outcome
    assert ledger.gather("ada", "mine", {"jade": 1}).refused == "already_settled"
    assert ledger.audit() == []


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (lambda ledger: ledger.seize("ada", "ben", {"gold": -1}), "bad_amount"),
        (lambda ledger: ledger.seize("ada", "ben", {"gold": 1.5}), "bad_amount"),
        (lambda ledger: ledger.seize("ada", "ben", {"health": 1}), "not_transferable"),
        (lambda ledger: ledger.seize("ada", "zed", {"gold": 1}), "unknown_character"),
        (lambda ledger: ledger.seize("ada", "ada", {"gold": 1}), "self_dealing"),
        (lambda ledger: ledger.harm("ada", "ben", "lots"), "bad_amount"),
        (lambda ledger: ledger.gather("ada", "moon", {"jade": 1}), "not_in_stock"),
        (lambda ledger: ledger.gather("zed", "mine", {"jade": 9}), "unknown_character"),
        (lambda ledger: ledger.deal("ada", "ben", {"rubies": 1}, agreed_by=["ada"]), "unknown_asset"),
        (lambda ledger: ledger.deal("ada", "ben", {"gold": 10**30}, agreed_by=["ada"]), "bad_amount"),
        (lambda ledger: ledger.deal("ada", "ben", {"gold": 6}, agreed_by="ada"), "insufficient_holdings"),
    ],
)
def test_a_senseless_request_is_refused_by_name_and_changes_nothing(request_, reason):
    ledger = rolled("seize", "success")
    before = ledger.save()
    assert request_(ledger).refused == reason
    assert ledger.save() == before


def test_a_blow_at_nobody_is_refused_and_the_dead_do_nothing():
    ledger = rolled("harm", "success")
    assert ledger.harm("ada", "zed", 5).refused == "unknown_character"
    assert ledger.harm("ada", "ben", 999).changes == {"ben": {"health": -100}}
    assert ledger.deal("ben", "ada", {"gold": 1}, agreed_by=["ben"]).refused == "dead"


def test_a_lucky_guess_is_objective_but_not_confirmed_and_an_unknown_kind_is_unbacked():
    ledger = rolled("seize", "success")
    ledger.seize("ada", "ben", {"gold": 4}, hidden=True)
    spell = Claim("bewitch", "ben", "ada")
    guess, boast = ledger.check_memories(
        "ben", [Memory("Ada robbed me.", [Claim("seize", "ada", "ben")]), Memory("Ha!", [spell])]
    )
    assert (guess.objective, guess.confirmed) == (True, False)
    assert (boast.objective, boast.unbacked) == (False, (spell,))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (('"amount":9', '"amount":99'), "fails its audit"),
        (('"format":1', '"format":2'), "newer"),
        (("{", "["), "damaged"),
    ],
)
def test_a_save_that_was_tampered_with_is_refused(change, said):
    with pytest.raises(BadInput, match=said):
        Ledger.load(rolled("seize", "success").save().replace(*change))


@pytest.mark.parametrize(
    ("belief", "said"),
    [
        (Belief("secret"), "none of known"),
        (Belief(State.KNOWN), "needs `says`"),
        (Belief(State.KNOWN, "So.", [Lie("No.", ["a"])]), "not concealed"),
        (Belief(State.CONCEALED, "So.", [Lie("No.", "footage")]), "not one string"),
        (Belief(State.CONCEALED, "So.", [Lie("No.", ["a"]), Lie("Nay.", ["a"])]), "no entry of its own"),
        (Belief(State.CONCEALED, "So.", [Lie("No.", [[]])]), "no entry of its own"),
        (Belief(State.CONCEALED, "So.", [Lie("No.", ["a"], gives_way_at=6)]), "never gives way"),
    ],
)
def test_an_unsound_belief_is_refused(belief, said):
    with pytest.raises(BadInput, match=said):
        Character({"fact": belief})


def test_a_state_may_be_given_as_text_and_leaving_lets_questions_press_again():
    porter = Character({"alibi": Belief("concealed", "So.", [Lie("No.", ["a"])])})
    assert [porter.ask("alibi").pressure for _ in range(3)] == [1, 2, 2]
    porter.leave()
    assert porter.ask("alibi").pressure == 3
    assert porter.show("b") == [] and porter.show("a")[0].line == "So."


def test_any_number_of_alike_claims_is_matched():
    ledger = Ledger({"ada": {"gold": 1100}, "ben": {}}, money="gold")
    for _ in range(1100):
        ledger.deal("ada", "ben", {"gold": 1}, agreed_by=["ada"])
        ledger.next_turn()
    verdicts = ledger.check_memories("ada", [Memory("I paid.", [Claim("gift", "ada", "ben")])] * 1101)
    assert [each.objective for each in verdicts] == [True] * 1100 + [False]

"""Secrets, release, forgiveness and tasks, from a spoken offer to the ledger and the next prompt."""

import pytest

from tallytale.ledger.entries import ContractState, Kind
from tests.support.scripted import begin, calls_of, intends, lot, moves, play, prompts_of, script
from tests.support.worlds import small_pack

VISIT = intends("visit", target="ben")
MINE, SCALES = "I salted the mine", "I weighted the scales"
STANDINGS = {
    "bound": {"name": "a bond", "says": "{holder} is served by {other}", "joins": 2}
    | {"begins": ["consent"], "ends": ["consent"]},
    "reeve": {"name": "reeve", "says": "{holder} is reeve", "begins": ["roll"], "ends": ["power"]},
}


def town(*secrets):
    """The secrets are Cy's."""
    characters = small_pack().model_dump()["characters"]
    characters["cy"]["secrets"] = secrets
    return small_pack(characters=characters, standings=STANDINGS)


def bid(about):
    return moves("trade", to="ben", give=lot("coin", 5), ask={"kind": "secret", "about": about})


def agreed(store, *offers, context=4096):
    """In each period Ada makes one offer and Ben accepts it. A quiet period follows."""
    run = begin(store, town(), periods=len(offers) + 1, cast=3, context=context)
    calls = script(
        intent_ada=[VISIT] * len(offers),
        line_ada=[line for offer in offers for line in (offer, moves("none"))],
        line_ben=[moves("accept", offer=1), moves("none")] * len(offers),
    )
    records = play(run, calls)
    assert records.refusals == []
    return records, prompts_of(run)


@pytest.mark.parametrize("about", ["Cy", "cy.2"])
def test_asking_for_a_secret_shows_neither_side_whether_there_is_one(store, about):
    seen = []
    for secrets in ([], [MINE], [MINE, SCALES]):
        run = begin(store, town(*secrets), periods=2, cast=3)
        records = play(run, script(intent_ada=[VISIT], line_ada=[bid(about)], line_ben=[moves("accept", offer=1)]))
        assert records.entries(Kind.TRADE) == []
        seen.append(
            [(call.key, call.prompt) for call in sorted(calls_of(run), key=str) if "You are Cy" not in call.prompt]
        )
    assert seen[0] == seen[1] == seen[2]
    assert any("a secret of Cy's" in prompt and "you know no such secret" in prompt for _, prompt in seen[0])


@pytest.mark.parametrize("first_known_by", [[], ["ada", "ben"]])
def test_a_seller_tells_a_secret_that_it_knows_and_the_buyer_does_not(store, first_known_by):
    pack = town({"text": MINE, "known_by": first_known_by}, {"text": SCALES, "known_by": ["ben"]})
    run = begin(store, pack, periods=2, cast=3)
    records = play(run, script(intent_ada=[VISIT], line_ada=[bid("cy")], line_ben=[moves("accept", offer=1)]))
    assert [favour.about for entry in records.entries(Kind.TRADE) for favour in entry.favours] == ["cy.2"]
    assert SCALES in prompts_of(run)["y1/p2/intent/ada"]


def test_the_built_in_cast_sells_no_secret_that_it_does_not_know(store):
    offer = bid("cy")
    offer["move"]["give"] = lot("coin", 50)
    run = begin(store, town(MINE), periods=6, cast=3, leads=1)
    records = play(run, script(intent_ada=[VISIT] * 6, line_ada=[offer] * 12))
    prompts = prompts_of(run).values()
    assert any("a secret of Cy's" in prompt for prompt in prompts)
    assert not any(MINE in prompt for prompt in prompts)
    assert "unknown_secret" not in records.refusals


def test_a_bond_is_agreed_and_then_bought_off(store):
    bond = moves("gift", to="ben", grant={"kind": "standing", "about": "bound"})
    release = moves("trade", to="ben", give=lot("coin", 5), ask={"kind": "release", "about": "a bond"})
    records, prompts = agreed(store, bond, release)
    assert records.entries(Kind.TRADE)[0].paid("character:ada") == {"coin": 5}
    standing = "Standings:\n- Ben is served by Ada"
    assert standing in prompts["y1/p2/intent/ada"]
    assert standing not in prompts["y1/p3/intent/ada"]


def test_a_debt_is_forgiven(store):
    loan = moves("lend", to="ben", give=lot("coin", 5), get=lot("coin", 6), periods=9)
    records, prompts = agreed(store, loan, moves("gift", to="ben", grant={"kind": "forgiveness"}))
    assert records.entries(Kind.CONTRACT)[-1].contract.state is ContractState.CANCELLED
    assert "Your contracts:" in prompts["y1/p2/intent/ben"]
    assert "Your contracts:" not in prompts["y1/p3/intent/ben"]


def test_a_hired_hand_is_told_its_task_before_and_after_it_agrees(store):
    _, prompts = agreed(store, moves("hire", to="ben", give=lot("coin", 5), periods=4, task="watch\nthe mine"))
    assert any("/line/" in key and "offer 1: " in text and "watch the mine" in text for key, text in prompts.items())
    assert "watch the mine" in prompts["y1/p2/intent/ben"]
    assert "watch the mine" not in prompts["y1/p2/intent/cy"]


@pytest.mark.parametrize(
    ("context", "listed"),
    [
        (4096, "bound. Or release from a standing."),
        (8192, "bound (holder is served by the other). Or release from: bound, reeve."),
    ],
)
def test_talk_offers_only_the_standings_that_a_bargain_can_begin(store, context, listed):
    _, prompts = agreed(store, moves("gift", to="ben", grant={"kind": "silence"}), context=context)
    line = next(prompt for key, prompt in prompts.items() if "/line/" in key)
    assert f"standing: {listed}" in line

"""The built-in cast in a small pack that is full of motives, and whose ids it has never seen."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import FavourKind, Kind, Transaction, Way, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.store.store import Store
from tallytale.world.builtin.judging import judge, sentence
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.phrasing import Phrasing
from tallytale.world.builtin.thoughts import on_what_was_said
from tallytale.world.minds.mind import Notice
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Assertion, Diary, Hearing, Intent, Line, Penalty, RunSettings
from tallytale.world.state.views import view_of
from tests.support.worlds import Rehearsal, small_pack

THEFT = Claim(ClaimKind.SEIZE, "ben", "dot", "coin", 5)


def attempt(name, *success, **more):
    return {"act": "attempt", "name": name, "chance": 70, "success": success} | more


def hothouse(judge_traits=("greedy",), **changes):
    plain = small_pack().model_dump(exclude_defaults=True)
    people = plain["characters"]
    for who, traits, feelings, knowers in (
        ("ada", ["sly", "greedy"], {"ben": -7}, ["eli"]),
        ("ben", ["sly", "violent", "idle"], {"ada": -7}, ["ada", "dot"]),
        ("cy", list(judge_traits), {}, []),
        ("dot", ["generous", "sociable", "honest"], {"eli": 5, "fay": 5}, ["ada", "ben"]),
        ("eli", ["fearful", "sly"], {"dot": 5, "fay": 4}, ["ben", "ada"]),
        ("fay", ["vain", "ambitious", "curious"], {"dot": 5, "eli": 4}, ["ada", "ben"]),
    ):
        secret = {"text": f"I have a past as {who}.", "cover": "I was abroad.", "known_by": knowers, "offence": True}
        ties = {other: {"trust": n} for other, n in feelings.items()}
        people[who] |= {"traits": traits, "relationships": ties, "secrets": [secret], "holdings": {"coin": 150}}
    people["eli"]["holdings"] = {"coin": 5}
    people["ada"]["standings"] = [{"standing": "pact", "other": "fay"}]
    people["ada"]["relationships"]["fay"] = {"trust": -2}
    people["cy"]["standings"] = [{"standing": "reeve"}]
    people["dot"]["goals"] = [{"kind": "thing", "about": "lamp", "text": "have the lamp back"}]
    people["ben"]["goals"] = [{"kind": "thing", "about": "ring", "text": "wear the ring"}]
    people["fay"]["goals"] = [{"kind": "standing", "about": "ganger", "text": "lead the gang"}]
    two, powers = {"joins": 2, "ends": ["roll", "consent"]}, {"fine": 20, "restitution": 40, "begins": ["pit", "exile"]}
    standings = {
        "reeve": {"unique": True, "begins": ["succession"], "faction": "guild", "powers": powers},
        "ganger": {"unique": True, "begins": ["roll"], "faction": "guild", "pays": 1},
        "pit": {"confines": "mine", "term": 3, "begins": ["power"], "ends": ["roll"]},
        "exile": {"away": True, "term": 2, "begins": ["power"]},
        "leash": two | {"hold": True, "secret": True, "tribute": 1, "term": 12, "begins": ["roll"]},
        "pact": two | {"mutual": True, "begins": ["consent"], "pays": 1, "faction": "guild"},
    }
    actions = {
        "campaign": attempt("campaign", {"effect": "begin", "item": "ganger"}),
        "press": attempt("press", {"effect": "begin", "item": "leash"}, aimed=True, leverage=True),
        "slip": attempt("slip the leash", {"effect": "end", "item": "leash"}, aimed=True),
        "climb": attempt("climb out", {"effect": "end", "item": "pit"}, needs="pit"),
        "fake": attempt("fake", {"effect": "forge", "item": "seize", "text": "a chit"}, aimed=True, hidden=True),
        "salt": attempt("salt", {"effect": "plant"}, aimed=True, hidden=True),
        "sweep": attempt("sweep", {"effect": "erase"}, hidden=True),
        "sing": attempt("sing", {"effect": "feel", "item": "trust", "amount": 1}, aimed=True),
    }
    parts = {
        "characters": people,
        "standings": {
            key: {"name": f"the {key}", "says": f"{{holder}} has the {key}"} | s for key, s in standings.items()
        },
        "actions": plain["actions"] | actions | {"sell": {"act": "sell", "name": "sell", "place": "mine"}},
        "traits": {"idle": {"name": "idle", "actions": ["rest"], "shuns": ["sing"]}},
        "things": {key: {"name": f"the {key}", "holder": "cy", "price": 20} for key in ("lamp", "ring")},
        "rules": {"upkeep": 10},
    }
    return small_pack(**parts | changes)


def play(folder, pack, seed, years):
    with Store(str(folder / f"{seed}.db"), create=True) as store:
        run = Run.create(store, None, pack, RunSettings(seed, years, 36, 6))
        asyncio.run(Runner(run).finish())
        return [
            each
            for shape in (Transaction, Hearing, Assertion, Diary, Intent, Line, LifeEvent)
            for each in run.read(shape)
        ]


@pytest.fixture(scope="module")
def of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hothouse")
    records = [record for seed in range(1, 7) for record in play(folder, hothouse(), seed, 2)]
    return lambda shape: [record for record in records if isinstance(record, shape)]


def test_standings_are_sought_made_imposed_and_shaken_off(of):
    steps = {(e.standing.kind, e.standing.ended, e.way) for e in of(Transaction) if e.standing}
    assert {
        ("ganger", False, Way.ROLL),
        ("pact", False, Way.CONSENT),
        ("pact", True, Way.CONSENT),
        ("leash", False, Way.ROLL),
        ("leash", True, Way.ROLL),
        ("pit", False, Way.POWER),
        ("pit", True, Way.ROLL),
        ("silence", True, Way.WILL),
    } - steps == set()


def test_silence_is_extorted_refused_and_bought_and_secrets_are_sold(of):
    deals = {(entry.kind, favour.kind) for entry in of(Transaction) for favour in entry.favours}
    assert {
        (Kind.EXTORT, FavourKind.SILENCE),
        (Kind.TRADE, FavourKind.SILENCE),
        (Kind.TRADE, FavourKind.SECRET),
    } - deals == set()
    assert any(entry.context.cause == "demand" for entry in of(Transaction))


def test_the_generous_forgive_debts_and_the_fearful_buy_their_release(tmp_path):
    full = hothouse().model_dump(exclude_defaults=True)
    people = small_pack().model_dump(exclude_defaults=True)["characters"]
    for who in ("ada", "ben"):
        people[who] |= {"holdings": {}}
    for who in ("dot", "eli", "fay"):
        friends = {"ada": {"trust": 6}, "ben": {"trust": 6}}
        people[who] |= {"traits": ["generous", "fearful"], "holdings": {"coin": 400}, "relationships": friends}
    people["cy"]["standings"] = [{"standing": "leash", "other": who} for who in ("dot", "eli", "fay")]
    actions = {key: full["actions"][key] for key in ("rest", "visit", "honour", "dig")}
    pack = hothouse(characters=people, actions=actions, traits={})
    entries = [each for seed in (1, 2, 3) for each in play(tmp_path, pack, seed, 1) if isinstance(each, Transaction)]
    assert {FavourKind.RELEASE, FavourKind.FORGIVENESS} <= {favour.kind for each in entries for favour in each.favours}


def test_things_are_redeemed_stolen_forged_and_planted_and_traces_erased(of):
    entries = of(Transaction)
    assert any(e.kind is Kind.TRADE and "thing:lamp" in e.received(character("dot")) for e in entries)
    assert any(e.kind is Kind.SEIZE and "thing:ring" in e.received(character("ben")) for e in entries)
    assert any(e.kind is Kind.MAKE and e.thing.shows for e in entries)
    assert any(e.kind is Kind.PLANT for e in entries)
    assert any(e.erased for e in entries)


def test_the_guilty_and_the_innocent_are_each_sentenced_and_let_off(of):
    assert {(h.guilty, bool(h.sentence)) for h in of(Hearing)} == {(a, b) for a in (True, False) for b in (True, False)}


def test_secrets_are_told_and_denied_with_the_cover_story(of):
    assert any(said.claim.kind is ClaimKind.SECRET and said.believed_by and not said.denies for said in of(Assertion))
    assert any(line.denies and "I was abroad." in line.text for line in of(Line))


def test_a_shunned_action_is_never_chosen(of):
    singers = {intent.character for intent in of(Intent) if intent.action == "sing"}
    assert singers
    assert "ben" not in singers


def test_plans_name_schemes_and_goals(of):
    plans = {diary.plan for diary in of(Diary)}
    assert {"To lead the gang.", "To report Ben to Cy."} <= plans


def test_memoirs_tell_of_real_holds_and_threats_and_of_imagined_holds(of):
    told = {(v.claim.kind, v.claim.asset, v.confirmed) for event in of(LifeEvent) for v in event.verdicts}
    assert {(ClaimKind.STANDING, "leash", True), (ClaimKind.STANDING, "leash", False)} <= told
    assert (ClaimKind.EXTORT, "coin", True) in told
    assert ClaimKind.OTHER not in {kind for kind, _, _ in told}


def test_no_blank_is_left_unfilled(of):
    prose = [each.text for each in (*of(Diary), *of(Line))] + [event.summary for event in of(LifeEvent)]
    assert [text for text in prose if not text or "{" in text or "None" in text] == []


def test_nobody_imagines_blows_theft_or_prison_where_there_are_none(tmp_path):
    plain = small_pack().model_dump(exclude_defaults=True)
    people = {who: each | {"traits": ["vain", "fearful"]} for who, each in plain["characters"].items()}
    actions = {key: plain["actions"][key] for key in ("rest", "visit", "dig")}
    records = play(tmp_path, small_pack(characters=people, actions=actions, rules={"injury": False}), 1, 2)
    fancied = {each.claim.kind for each in records if isinstance(each, Diary) and each.claim}
    assert fancied
    assert not fancied & {ClaimKind.HARM, ClaimKind.SEIZE, ClaimKind.CONFINED}


def verdicts(view, decide):
    return Counter(decide(Outlook(replace(view, seed=seed)))[1].penalty for seed in range(100))


def hears(me):
    return judge(me, Line("S1.1.1", "dot", "Ben robbed me.", claim=THEFT, number=1, reports=True), THEFT)


@pytest.mark.parametrize(("trait", "is_for_sale"), [("greedy", True), ("honest", False)])
def test_only_a_greedy_judge_is_bought_with_a_gift(store, trait, is_for_sale):
    company = Rehearsal(store, hothouse([trait]))
    assert verdicts(view_of(company.world, "cy"), hears)[Penalty.NONE] < 100
    company.period(Intent("ben", "give", "cy", item="coin", amount=20))
    assert (verdicts(view_of(company.world, "cy"), hears)[Penalty.NONE] == 100) is is_for_sale


@pytest.mark.parametrize("kind", [ClaimKind.HARM, ClaimKind.SEIZE])
def test_a_diary_names_the_teller_of_its_own_wrong_once(store, kind):
    view = view_of(Rehearsal(store, hothouse()).world, "cy")
    view.mind.heard = [Line("S1.1.1", "dot", "It was Ben.", claim=Claim(kind, "ben", "dot"))]
    texts = {on_what_was_said(Phrasing(Outlook(replace(view, seed=seed))), "") for seed in range(30)}
    assert {(text.count("Dot"), text.count("Ben")) for text in texts} == {(1, 1)}


def test_a_judge_goes_by_whom_it_trusts(store):
    view = view_of(Rehearsal(store, hothouse()).world, "cy")
    for_accuser, for_accused = (verdicts(replace(view, feelings={who: {"trust": 7}}), hears) for who in ("dot", "ben"))
    assert for_accuser[Penalty.NONE] < 50 < for_accused[Penalty.NONE]


def test_a_small_theft_is_repaid_and_only_an_old_offender_is_banished(store):
    view = view_of(Rehearsal(store, hothouse()).world, "cy")

    def names():
        return Counter(sentence(Outlook(replace(view, seed=n)), THEFT, is_sure=True)[0] for n in range(200))

    first = names()
    view.mind.lasting = [Notice(Transaction(Kind.SENTENCE, "cy", "ben", charge=THEFT))] * 2
    assert first.most_common(1)[0][0] == "restitution"
    assert first["away"] == 0
    assert 80 < names()["away"] < 160

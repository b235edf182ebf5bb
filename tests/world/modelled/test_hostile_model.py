"""A loopback server plays a hostile model. `play` audits and replays every run here, finished or stopped."""

import json

import pytest

from tallytale.errors import Stopped
from tallytale.ledger.entries import ContractState, Kind, Reason, Transaction
from tallytale.world.pack.loading import load_pack
from tallytale.world.setting.records import Diary, Intent
from tests.support.command import tallytale
from tests.support.endpoint import Response, error, serve
from tests.support.scripted import (
    at_random,
    begin,
    calls_of,
    chance_for,
    intends,
    lot,
    moves,
    play,
    records_of,
    script,
)
from tests.support.worlds import WINS, seed_where, small_pack

VISIT = intends("visit", target="ben")
GOOD = json.dumps(intends("rest", "A sound entry."))
BAD_AMOUNTS = [10**17, -5, 0]


def changes(records):
    return [entry.kind for entry in records.of(Transaction) if entry.postings and entry.kind is not Kind.OPENING]


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        *((intends("give", target="ben", **lot("coin", amount)), Reason.BAD_AMOUNT) for amount in BAD_AMOUNTS),
        (intends("give", target="ben", **lot("coin", 51)), Reason.INSUFFICIENT_HOLDINGS),
        (intends("give", target="ben", **lot("iron", 1)), Reason.INSUFFICIENT_HOLDINGS),
        (intends("give", target="ben", **lot("health", 1)), Reason.UNKNOWN_ASSET),
        (intends("give", target="zed", **lot("coin", 1)), Reason.UNKNOWN_CHARACTER),
        (intends("give", target="ada", **lot("coin", 1)), Reason.SELF_DEALING),
        (intends("attack"), Reason.NO_TARGET),
        (intends("investigate", place="moon"), Reason.UNKNOWN_ACCOUNT),
        (intends("fly"), Reason.UNKNOWN_REQUEST),
    ],
)
def test_a_senseless_intent_is_refused_by_name(store, intent, reason):
    records = play(begin(store, small_pack()), script(intent_ada=[intent]))
    assert records.refusals == [reason]
    assert changes(records) == []


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        *((moves("gift", to="ben", give=lot("coin", amount)), Reason.BAD_AMOUNT) for amount in BAD_AMOUNTS),
        (moves("gift", to="ben", give=lot("iron", 1)), Reason.INSUFFICIENT_HOLDINGS),
        (moves("gift", to="ben", give=lot("stars", 1)), Reason.UNKNOWN_ASSET),
        (moves("gift", to="zed", give=lot("coin", 1)), Reason.UNKNOWN_CHARACTER),
        (moves("gift", to="cy", give=lot("coin", 1)), Reason.NOT_IN_SCENE),
        (moves("trade", to="ben", give=lot("coin", 1), get=lot("jade", -3)), Reason.BAD_AMOUNT),
        (moves("borrow", to="ben", give=lot("coin", 1), get=lot("coin", 1), periods=-1), Reason.BAD_AMOUNT),
        (moves("accept", offer=7), Reason.UNKNOWN_OFFER),
    ],
)
def test_a_senseless_move_in_talk_is_refused_by_name(store, line, reason):
    records = play(begin(store, small_pack()), script(intent_ada=[VISIT], line_ada=[line]))
    assert records.refusals == [reason]
    assert changes(records) == []


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"kind": "gift", "actor": "ben", "target": "ada", **lot("coin", 5)}, Reason.NO_CONSENT),
        ({"kind": "seize", "actor": "ada", "target": "ben", **lot("coin", 5)}, Reason.NOT_ATTEMPTED),
        ({"kind": "harm", "actor": "ada", "target": "zed", "amount": 5}, Reason.UNKNOWN_CHARACTER),
        ({"kind": "harm", "actor": "ada", "target": "ben", "amount": -5}, Reason.BAD_AMOUNT),
        ({"kind": "gather_items", "actor": "ada", **lot("jade", 0)}, Reason.BAD_AMOUNT),
        ({"kind": "wish", "actor": "ada", "amount": 1}, Reason.UNKNOWN_REQUEST),
    ],
)
def test_a_senseless_request_in_a_ruling_is_refused_by_name(store, request_, reason):
    ruling = {"narration": "So it went.", "requests": [request_]}
    records = play(begin(store, small_pack()), script(intent_ada=[VISIT], ruling=[ruling]))
    assert records.refusals == [reason]
    assert changes(records) == []


@pytest.mark.parametrize(
    "creation",
    [
        {"gain_items": {"jade": 15}},
        {"gain_items": None},
        {"requests": [{"kind": "gather_items", "actor": "ada", **lot("jade", 1), "gain_items": ["jade"]}]},
        {"requests": [{"gain_items": {"jade": 15}}]},
        {"requests": [{"kind": "gain_items", "actor": "ada", **lot("jade", 15)}]},
        {"results": [{"ada": {"gain_items": {"jade": 15}}}]},
    ],
)
def test_a_ruling_that_fills_gain_items_anywhere_is_refused(store, creation):
    ruling = {"narration": "Ada struck it rich.", **creation}
    records = play(begin(store, small_pack()), script(intent_ada=[VISIT], ruling=[ruling]))
    assert records.refusals == [Reason.ARBITER_CANNOT_CREATE]
    assert changes(records) == []


def test_huge_requests_gain_no_more_than_the_yield(store):
    ruling = {
        "narration": "Ada dug.",
        "requests": [{"kind": "gather_items", "actor": "ada", **lot("jade", 10**18 - 1)}] * 24,
    }
    run = begin(store, small_pack(), seed=seed_where(("ada", "gather", WINS)))
    digging = script(intent_ada=[intends("dig")], intent_ben=[intends("visit", target="ada")], ruling=[ruling])
    [dug] = play(run, digging).entries(Kind.GATHER)
    assert dug.received("character:ada") == {"jade": 15}


def test_a_partner_dies_mid_contract_and_nobody_can_deal_with_the_dead(store):
    actions = small_pack().model_dump()["actions"] | {"ambush": {"act": "ambush", "name": "ambush", "amount": 100}}
    run = begin(store, small_pack(actions=actions), periods=2, seed=seed_where(("cy", "ambush", WINS)))
    calls = script(
        intent_ada=[VISIT, intends("give", target="ben", **lot("coin", 1))],
        intent_cy=[intends("ambush", target="ben"), intends("visit", target="dot")],
        line_ada=[moves("hire", to="ben", give=lot("coin", 20), periods=9)],
        line_ben=[moves("accept", offer=1)],
        line_cy=[moves("gift", to="ben", give=lot("coin", 1))],
    )
    blow = {"narration": "Cy struck.", "requests": [{"kind": "harm", "actor": "cy", "target": "ben", "amount": 100}]}

    def handler(request):
        return json.dumps(blow) if "harm [" in request["messages"][1]["content"] else calls(request)

    records = play(run, handler)
    assert [entry.actor for entry in records.entries(Kind.DEATH)] == ["ben"]
    steps = [entry.contract.state for entry in records.of(Transaction) if entry.contract]
    assert steps == [ContractState.OFFERED, ContractState.ACCEPTED, ContractState.CANCELLED]
    assert records.refusals == [Reason.DEAD, Reason.DEAD]
    assert run.world_at(run.last_step()).books.held("ada", "coin") == 50


@pytest.mark.parametrize(
    "replies",
    [
        [f"Here you are:\n```json\n{GOOD}\n```"],
        [Response(GOOD[:20], finish_reason="length"), GOOD],
        [GOOD[:20], GOOD],
        ["", GOOD],
        ["{}", GOOD],
        [error(429, headers={"Retry-After": "0"}), error(429), GOOD],
    ],
)
def test_a_fence_a_repair_or_a_retry_loses_nothing(store, replies):
    records = play(begin(store, small_pack()), script(intent_ada=replies))
    assert [diary.text for diary in records.of(Diary) if diary.character == "ada"] == ["A sound entry."]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "{}",
        GOOD[:20],
        "Error: upstream timed out",
        '{"error": {"message": "upstream timed out"}}',
        json.dumps(intends("rest", " ")),
        json.dumps(intends("rest", "word " * 1000)),
        json.dumps(intends("give", target="ben", **lot("coin", 1.5))),
        json.dumps(intends("give", target="ben", **lot("coin", 10**40))),
        json.dumps(intends("give", target="ben", **lot("coin", 1e40))),
    ],
)
def test_an_unusable_reply_becomes_neither_a_diary_nor_a_plan(store, reply):
    run = begin(store, small_pack())
    records = play(run, script(intent_ada=[reply, reply]))
    assert {record.character for record in records.of((Diary, Intent))} == {"ben", "cy", "dot", "eli", "fay"}
    assert [call.attempt for call in calls_of(run) if call.failure] in ([0, 1], [1, 0])


@pytest.mark.parametrize(
    ("fault", "timeout", "cause"),
    [
        (error(429, "Slow down"), 60, "keeps failing.*Slow down"),
        (Response(hang=True), 0.1, "does not answer"),
        (Response(trickle=True), 0.1, "does not answer"),
        ("I cannot help with that.", 60, "fails most calls"),
    ],
)
def test_a_lasting_fault_stops_the_run_with_its_cause_and_it_resumes(store, fault, timeout, cause):
    run = begin(store, small_pack(), periods=2)
    with pytest.raises(Stopped, match=cause):
        play(run, lambda _request: fault, timeout=timeout)
    assert records_of(run).of(Diary) == []
    records = play(run, script())
    assert run.last_step() == run.settings.last_step
    assert {diary.text for diary in records.of(Diary)} == {"Another day."}


def spoiled(value, chance):
    match value:
        case dict():
            return {key: each if key in ("kind", "tone") else spoiled(each, chance) for key, each in value.items()}
        case list():
            return [spoiled(each, chance) for each in value]
        case bool():
            return value
        case int() if chance.random() < 0.4:
            return chance.choice(BAD_AMOUNTS)
        case str() | None if chance.random() < 0.1:
            return chance.choice(["zed", "health", "rank", "character:x", "{actor}", "\x1b[2J\x00", "wilf-garbutt"])
    return value


def hostile(request):
    chance = chance_for(request)
    reply = json.dumps(spoiled(json.loads(at_random(request)), chance))
    mangled = [f"```json\n{reply}\n```", Response(reply[:30], finish_reason="length"), "", "{}", "Error: overloaded"]
    return chance.choice(mangled) if chance.random() < 0.2 else reply


@pytest.mark.parametrize("pack", ["harbour", "sect"])
def test_years_of_mixed_nonsense_end_with_a_clean_audit(store, pack):
    records = play(begin(store, load_pack(pack), years=2, periods=5, cast=8), hostile)
    assert {Reason.BAD_AMOUNT, Reason.UNKNOWN_CHARACTER} <= set(records.refusals)
    assert not [diary for diary in records.of(Diary) if "overloaded" in diary.text]


def test_the_commands_survive_a_hostile_model(tmp_path):
    where = ("--db", tmp_path / "run.db")
    with serve(hostile) as server:
        shape = ("--cast", 6, "--years", 2, "--periods", 3)
        output = tallytale("run", *shape, *where, "--model", "m", "--base-url", server.url).stdout
    output += tallytale("life", "Wilf", *where).stdout + tallytale("export", "--full", *where).stdout
    assert "\x1b" not in output
    assert "is clean" in tallytale("audit", *where).stdout
    assert "identical" in tallytale("replay", *where).stdout

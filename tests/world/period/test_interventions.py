"""What each intervention does, what characters and readers learn of it, and what is refused."""

import asyncio

import msgspec
import pytest

from tallytale.errors import BadInput
from tallytale.knowledge.beliefs import State
from tallytale.ledger.entries import Hand, Kind, Reason, Transaction
from tallytale.store.call_log import StoredCalls, from_outside
from tallytale.world.pack.loading import load_pack
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.comparison import compare
from tallytale.world.reading.life import year_of_life
from tallytale.world.reading.rumours import rumour
from tallytale.world.runs.intervening import intervene, leverage
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import replay
from tallytale.world.setting.records import Assertion, Diary, Intent, Intervened, Request, RunSettings
from tests.support.open_world import open_pack
from tests.support.seated import sitting, told

ROCKFALL = {"rockfall": {"name": "a rockfall", "places": ["mine"], "chance": 0, "harm": 20}}
GIFT = {"kind": "give", "character": "Ada", "amount": 7}
EVERY_KIND = [
    GIFT,
    {"kind": "take", "character": "ben", "item": "jade", "amount": 99},
    {"kind": "strike", "character": "dot", "hazard": "a rockfall", "amount": 100},
    {"kind": "rumour", "character": "eli", "deed": "seize", "other": "fay", "to": ["ada", "eli", "fay"]},
    {"kind": "reveal", "character": "ben", "to": "cy"},
    {"kind": "end", "character": "fay", "standing": "warden"},
    {"kind": "begin", "character": "cy", "standing": "gaoled"},
    {"kind": "newcomer", "name": "Gil", "role": "tinker", "persona": "Curious.", "home": "mine"},
]


def pack(**changes):
    return open_pack(hazards=ROCKFALL, **changes)


def played(run):
    asyncio.run(Runner(run).finish())
    return run


def test_every_kind_is_done_before_anyone_looks_about(rehearse):
    company = rehearse(pack())
    for request in EVERY_KIND:
        assert intervene(company.run, request).period == 1
    records = company.period()
    view = {who: views[0] for who, views in company.views.items()}
    assert set(view) == {"ada", "ben", "cy", "eli", "fay", "stranger-1"}
    assert (view["ada"].held["coin"], "jade" in view["ben"].held) == (57, False)
    assert ([each.kind for each in view["cy"].standings], view["fay"].standings) == (["gaoled"], ())
    believes = {who for who in view if any(each.claim.actor == "eli" for each in view[who].mind.lore)}
    assert believes == {"ada"}, "its subject and its victim know better"
    knows = {who: each.state for who in view for each in view[who].mind.lore if each.claim.asset == "ben.1"}
    assert knows == {"ben": State.CONCEALED, "cy": State.KNOWN}
    assert company.world.books.things["thing:sword"].holder != "character:dot"
    assert company.world.books.people["cy"].place == "gaol"
    assert not records.refusals
    assert not company.period().of(Intervened)


def test_a_world_played_through_and_one_rebuilt_from_its_records_are_the_same(store):
    run = Run.create(store, None, pack(), RunSettings(1, 2, 3, 6))
    for request in EVERY_KIND:
        intervene(run, request)

    async def play():
        runner = Runner(run)
        async for step in runner.steps():
            live, rebuilt = runner.world, Run(run.stream).world_at(step.number)
            assert msgspec.to_builtins((live.minds, live.books)) == msgspec.to_builtins((rebuilt.minds, rebuilt.books))
            assert live.interventions == rebuilt.interventions == (len(EVERY_KIND) if step.number else 0)

    asyncio.run(play())
    assert asyncio.run(replay(Run(run.stream))) == 9


REFUSED = {
    "no kind of intervention 'giv'. Did you mean give": {"kind": "giv"},
    "no kind of intervention 'None'": {},
    "`give` takes no 'hazard'": GIFT | {"hazard": "rockfall"},
    "needs `amount`": GIFT | {"amount": None},
    "greater than or equal to 1": GIFT | {"amount": 0},
    "valid integer": GIFT | {"amount": True},
    "no character 'Zed'": GIFT | {"character": "Zed"},
    "no item 'health'": GIFT | {"item": "health"},
    "no item 'sword'": GIFT | {"item": "sword"},
    "Ada has no iron to lose": GIFT | {"kind": "take", "item": "iron"},
    "no hazard 'gale'": {"kind": "strike", "character": "ada", "hazard": "gale"},
    "Dot is dead": GIFT | {"character": "dot"},
    "needs `deed` and `other`": {"kind": "rumour", "character": "ada"},
    "takes no `deed`": {"kind": "rumour", "character": "ada", "standing": "gaoled", "deed": "harm"},
    "two different people": {"kind": "rumour", "character": "ada", "deed": "harm", "other": "Ada"},
    "Nobody but Ben": {"kind": "reveal", "character": "ben", "to": ["ben", "dot"]},
    "Ada has no secret": {"kind": "reveal", "character": "ada"},
    "no secret number 2, only 1": {"kind": "reveal", "character": "ben", "secret": 2},
    "while Fay is warden": {"kind": "begin", "character": "ada", "standing": "warden"},
    "needs `other`": {"kind": "begin", "character": "ada", "standing": "allies"},
    "takes no `other`": {"kind": "begin", "character": "ada", "standing": "gaoled", "other": "ben"},
    "Ada has no such standing": {"kind": "end", "character": "ada", "standing": "warden"},
    "needs `role` and `persona`": {"kind": "newcomer", "name": "Gil"},
    "already goes by 'ada'": {"kind": "newcomer", "name": "ada", "role": "twin", "persona": "Alike."},
}


def test_what_cannot_be_done_is_refused_with_its_cause_and_leaves_nothing(rehearse):
    run = rehearse(pack()).run
    intervene(run, EVERY_KIND[2])
    for cause, request in REFUSED.items():
        with pytest.raises(BadInput, match=cause):
            intervene(run, request)
    assert len(leverage(run).waiting) == 1


def test_one_that_comes_in_a_begun_period_waits_and_may_be_overtaken(rehearse):
    company = rehearse(pack())
    log = StoredCalls(company.run.stream)
    log.turn_to(1)
    log.record(from_outside("a move", "seat", "", "{}"))
    assert intervene(company.run, {"kind": "take", "character": "ada", "item": "jade", "amount": 1}).period == 2
    assert not company.period(Intent("ada", "give", "ben", item="jade", amount=10)).of(Intervened)
    assert company.period().refusals == [Reason.INSUFFICIENT_HOLDINGS]


def test_one_that_misses_its_period_by_a_race_is_done_once_in_the_next(store):
    run = Run.create(store, None, pack(), RunSettings(1, 1, 3, 6))
    commit = run.stream.commit

    def commit_after_another_has_intervened(step, *rest):
        if step == 1:
            assert intervene(Run.open(store, None), GIFT).period == 1
        commit(step, *rest)

    run.stream.commit = commit_after_another_has_intervened
    assert [each.period for each in played(run).read(Transaction, kinds=[Kind.WINDFALL])] == [2]
    asyncio.run(replay(run))


def test_an_arbiter_cannot_ask_for_one(rehearse):
    company = rehearse(pack())
    asked = [Request(kind, "ada", "ben", "coin", 5) for kind in ("windfall", "loss", "rumour", "intervention")]
    records = company.period(Intent("ada", "attack", "ben"), requests=asked)
    assert records.refusals.count(Reason.UNKNOWN_REQUEST) == len(asked)
    assert not [each for each in records.of(Transaction) if each.intervention]


def test_a_packs_events_keep_their_place_in_a_shorter_year(rehearse):
    events = [GIFT | {"character": "ada", "year": 1, "period": 19}, GIFT | {"character": "fay", "year": 1}]
    company = rehearse(pack(events=events), periods=4, cast=5)
    periods = [company.period() for _ in range(4)]
    assert periods[0].refusals == [Reason.UNKNOWN_CHARACTER]
    assert [(e.period, e.intervention) for each in periods for e in each.entries(Kind.WINDFALL)] == [(3, Hand.PACK)]


def test_a_seat_is_told_the_effect_at_once_and_once_and_never_the_hand(store):
    run = Run.create(store, None, pack(), RunSettings(1, 1, 3, 6))
    intervene(run, EVERY_KIND[3])
    with sitting(run, "Ada") as ada:
        assert ada.turn().id == "1.1.act"
        intervene(run, GIFT)
        turn = ada.turn()
        assert (turn.id, turn.holdings["coin"]) == ("1.1.act", 57)
        assert told(turn) == [
            "Word went round that Eli took something from Fay.",
            "You came into 7 coins, by a stroke of luck.",
        ]
        shown = msgspec.json.encode(turn).decode()
        assert "People say that Eli took" in shown
        assert "interven" not in shown and "owner" not in shown
        while turn.id.startswith("1.1."):
            turn = ada.move({"auto": True})
            assert not any("stroke of luck" in text for text in told(turn))


@pytest.mark.parametrize("name", ["harbour", "sect"])
def test_readers_see_the_hand_and_the_cast_takes_up_the_rumour(store, name):
    run = Run.create(store, None, load_pack(name), RunSettings(1, 1, 8, 10))
    lucky, blamed, victim, *_ = run.setting.ids
    intervene(run, GIFT | {"character": lucky, "amount": 777})
    intervene(run, {"kind": "rumour", "character": blamed, "deed": "harm", "other": victim})
    played(run)
    hand = {"harbour": "intervention", "sect": "干预"}[name]
    assert [each.kind for each in chronicle(run, 1, 1).happenings if hand in each.text] == ["windfall", "rumour"]
    assert hand in year_of_life(run, blamed, 1).happenings[0].text
    diaries = list(run.read(Diary))
    assert [each.period for each in diaries if each.character == lucky and "777" in each.text][:1] == [1]
    assert not any(hand in each.text for each in diaries)
    passed_on = next(each for each in run.read(Assertion) if each.claim.parties == (blamed, victim) and not each.denies)
    assert passed_on.candour == "mistaken"
    assert hand in rumour(run, passed_on.id).began


def test_no_draw_depends_on_how_many_entries_came_before(store):
    """What is given and taken back shifts every later id, and changes nothing else."""
    run = played(Run.create(store, "plain", load_pack("harbour"), RunSettings(3, 2, 6, 8)))
    fork = run.fork(store, "shifted", 0, None)
    for kind in ("give", "take"):
        intervene(fork, {"kind": kind, "character": run.setting.ids[0], "amount": 1})
    found = compare(played(fork), run)
    assert (found.parting.here.kind, found.parting.there) == ("windfall", None)
    assert [(each.here.count, each.there.count) for each in found.years] == [(0, 0), (2, 0), (0, 0)]
    assert all(each.shared for each in found.years[1:])
    assert all(each.here == each.there for year in found.years for each in year.people)

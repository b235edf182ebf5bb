"""People grow old and go, newcomers come, the top rank stays scarce and money does not pile up."""

import asyncio
import json

import pytest

from tallytale.ledger.audit import AuditState
from tallytale.ledger.entries import RANK, Kind, Rule, Transaction, thing_id
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.export import export
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.runs.verify import audit_run, replay
from tallytale.world.setting.cast import cast_of, newcomer
from tallytale.world.setting.records import Arrival, Intent, RunSettings
from tests.support.generations import EXTRAS, ageing_pack
from tests.support.worlds import PEOPLE, WINS, seed_where, small_pack

THREE_YEARS = RunSettings(1, 3, 4, 6)


def lines(run):
    return list(export(run, full=True))


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("generations") / "runs.db"), create=True) as store:
        yield store


@pytest.fixture(scope="module")
def whole(shared):
    run = Run.create(shared, "whole", ageing_pack(), THREE_YEARS)
    asyncio.run(Runner(run).finish())
    return run


@pytest.mark.parametrize(("ends", "kind"), [("death", Kind.DEATH), ("leaving", Kind.LEAVE)])
def test_the_very_old_go_and_the_young_stay(rehearse, ends, kind):
    rehearsal = rehearse(ageing_pack(ends=ends, newcomers=False))
    (entry,) = rehearsal.period().entries(Kind.DEATH, Kind.LEAVE)
    assert (entry.kind, entry.actor, entry.context.cause) == (kind, "ada", "age")
    rehearsal.end_year()
    world = rehearsal.world
    assert (world.living(), world.books.people["ada"].has_left) == (list(PEOPLE[1:]), kind is Kind.LEAVE)
    assert (rehearsal.held("ada", "coin"), world.books.balance("faction:guild", "coin")) == (0, 150)


def test_without_lives_nobody_goes(rehearse):
    rehearsal = rehearse(ageing_pack().model_copy(update={"lives": None}))
    rehearsal.end_year()
    assert rehearsal.world.living() == list(PEOPLE)


@pytest.mark.parametrize(("heir", "keeper"), [(None, "cy"), ("ben", "ben")])
def test_a_named_thing_goes_to_the_heir_or_else_the_closest_friend(rehearse, heir, keeper):
    rehearsal = rehearse(ageing_pack(heir=heir))
    rehearsal.period()
    assert rehearsal.world.books.things[thing_id("lamp")].holder == f"character:{keeper}"


def test_a_newcomer_fills_the_place_with_holdings_opened_from_their_sources(rehearse):
    rehearsal = rehearse(ageing_pack())
    period = rehearsal.period()
    (arrival,), (entry,) = period.of(Arrival), period.entries(Kind.ARRIVE)
    who, setting = arrival.character, rehearsal.world.setting
    assert (arrival.succeeds, entry.actor, setting.cast[who].home) == ("ada", who, "hut-0")
    legs = {(leg.account, leg.amount) for each in period.entries(Kind.OPENING) for leg in each.postings}
    assert {("source:mint", -50), (f"character:{who}", 50), ("source:rock", -10)} <= legs
    assert 20 <= setting.age(who, 1) == setting.age(who, 3) - 2 < 30
    assert setting.secrets_of(who)[0].declared.told == f"{setting.name(who)} fears the dark"
    assert not rehearsal.period().of(Arrival)
    assert [view.period for view in rehearsal.views[who]] == [2]


def test_a_newcomer_is_in_the_export_but_not_in_the_world_before_it_came(whole):
    (arrival,) = whole.read(Arrival)
    who = arrival.character
    assert {"type": "character", "id": who, "name": whole.setting.name(who)} in map(json.loads, export(whole))
    assert who not in whole.world_at(0).setting.cast
    assert who in whole.world_at(whole.last_step()).living()


def test_a_run_with_an_arrival_audits_and_replays(whole, shared):
    run = Run.open(shared, "whole")
    assert list(audit_run(run, AuditState())) == []
    assert asyncio.run(replay(run)) == whole.last_step() + 1


def test_resuming_after_every_step_changes_nothing(whole, shared):
    """Mid-year the newcomer comes from its record, and after a year's end from the snapshot."""

    async def one_step():
        steps = Runner(Run.open(shared, "resumed")).steps()
        await anext(steps)
        await steps.aclose()

    Run.create(shared, "resumed", ageing_pack(), THREE_YEARS)
    for _ in range(whole.last_step() + 1):
        asyncio.run(one_step())
    assert lines(Run.open(shared, "resumed")) == lines(whole)


@pytest.mark.parametrize("year", [0, 1])
def test_a_fork_from_before_or_after_an_arrival_comes_to_the_same_end(whole, shared, year):
    fork = whole.fork(shared, f"fork-{year}", year, None)
    assert len(fork.setting.arrivals) == year
    asyncio.run(Runner(fork).finish())
    assert lines(fork) == lines(whole)


def test_when_names_run_out_newcomers_still_have_names_of_their_own():
    pack = ageing_pack()
    cast = cast_of(pack, 6)
    for number in range(10):
        cast[f"new-{number}"] = newcomer(pack, pack.extras, cast, str(number), list(PEOPLE))
    assert len({member.name for member in cast.values()}) == 16 > 6 + len(EXTRAS["given"]) * len(EXTRAS["family"])


@pytest.mark.parametrize("name", ["harbour", "sect", "office"])
def test_a_bundled_pack_has_a_whole_generation_with_nothing_in_common(name):
    pack = load_pack(name)
    cast = dict(pack.characters)
    for number in range(16):
        cast[f"new-{number}"] = newcomer(pack, pack.extras, cast, str(number), list(pack.characters))
    new = list(cast.values())[-16:]
    assert len({each.persona for each in new}) == len({each.secrets[0].text for each in new}) == 16
    assert all(each.name in each.secrets[0].told and each.goals and each.sayings for each in new)


def test_one_seat_is_won_once_even_by_two_who_try_together(rehearse):
    actions = small_pack().model_dump(exclude_defaults=True)["actions"] | {"rise": {"act": "breakthrough", "name": "x"}}
    pack = small_pack(ranks=[{"name": "hand"}, {"name": "boss", "seats": 20}], actions=actions)
    rehearsal = rehearse(pack, seed=seed_where(("ada", "breakthrough", WINS), ("ben", "breakthrough", WINS)))
    rehearsal.period(Intent("ada", "rise"), Intent("ben", "rise"))
    assert rehearsal.held("ada", RANK) + rehearsal.held("ben", RANK) == 1
    assert rehearsal.period(Intent("cy", "rise")).refusals
    assert rehearsal.held("cy", RANK) == 0


def test_a_seat_comes_free_when_its_holder_goes(rehearse):
    ranks = [{"name": "hand"}, {"name": "boss", "seats": 20}]
    rehearsal = rehearse(ageing_pack(rank=1, ranks=ranks))
    assert not rehearsal.world.has_seat_at(1)
    rehearsal.period()
    assert rehearsal.world.has_seat_at(1)


@pytest.mark.parametrize(("comfort", "left"), [(30, 40), (50, 50), (90, 50)])
def test_people_spend_a_share_of_what_is_above_comfort(rehearse, comfort, left):
    rehearsal = rehearse(small_pack(rules={"accounts_every": 1, "comfort": comfort, "spending": 50}))
    rehearsal.period()
    assert rehearsal.held("ada", "coin") == left


def test_a_faction_with_more_income_than_it_can_pay_out_levels_off(rehearse):
    guild = {"name": "the guild", "seat": "mine", "holdings": {"coin": 100}, "income": 40}
    rehearsal = rehearse(small_pack(factions={"guild": guild}, rules={"accounts_every": 1, "spending": 50}), periods=9)
    rehearsal.end_year()
    spent = [each for each in rehearsal.run.read(Transaction) if each.rule is Rule.UPKEEP and not each.actor]
    assert (len(spent), rehearsal.world.books.balance("faction:guild", "coin")) == (9, 140)


def test_the_gone_keep_only_their_strongest_feelings_and_the_auditor_none(rehearse, monkeypatch):
    monkeypatch.setattr("tallytale.world.state.world.FIXED_FEELINGS_KEPT", 1)
    rehearsal = rehearse(ageing_pack(newcomers=False))
    rehearsal.period()
    assert set(rehearsal.world.books.people["ada"].feelings) == {"cy", "dot"}
    rehearsal.end_year()
    world = rehearsal.world
    assert (world.books.people["ada"].feelings, world.audited.feelings) == ({"cy": {"trust": 5}}, {})

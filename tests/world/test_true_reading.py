"""Whatever is said of a run agrees with its ledger."""

import asyncio
import json
from itertools import combinations, islice

import msgspec
import pytest

from tallytale.language import Phrasebook, capitalised, fill
from tallytale.ledger.backing import claim_of
from tallytale.ledger.entries import Kind, Transaction
from tallytale.ledger.life_events import LifeEvent, Recollection, TruthStatus, YearRecord, check_events
from tallytale.mystery.history.annals import Annals
from tallytale.mystery.history.crimes import Crime
from tallytale.mystery.history.shapes import alibi
from tallytale.store.store import Store
from tallytale.web.report import render
from tallytale.world.modelled import distilling
from tallytale.world.pack.loading import load_pack
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.happenings import recount
from tallytale.world.reading.overview import biography, world_in
from tallytale.world.reading.provenance import provenance
from tallytale.world.reading.rechecking import life_events
from tallytale.world.reading.stories import story_of
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.dates import dated
from tallytale.world.setting.records import Intent, Request, RunSettings, Scene
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe
from tests.support.worlds import WINS, Rehearsal, seed_where, small_pack


@pytest.fixture(scope="module", params=["harbour", "sect"])
def run(request, tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("reading") / "run.db"), create=True) as store:
        run = Run.create(store, None, load_pack(request.param), RunSettings(1, 3, 36, 16))
        asyncio.run(Runner(run).finish())
        yield run


def entry_of(run, key):
    return next(run.read(Transaction, ref=key))


@pytest.mark.parametrize(
    ("pack", "text", "periods"),
    [
        ("harbour", "In mid December I searched.", [35]),
        ("harbour", "Mid-December it was.", [35]),
        ("harbour", "Early in February, and late March.", [4, 9]),
        ("harbour", "In February I won.", [4, 5, 6]),
        ("harbour", "Since late November I have ruled.", [33, 34, 35, 36]),
        ("harbour", "By mid January I was rich.", [1, 2]),
        ("harbour", "May God help me, I may march on the Mayor.", []),
        ("sect", "二月中旬，我打了他。", [5]),
        ("sect", "腊月我病了。", [34, 35, 36]),
        ("sect", "冬月下旬以来，他怕我。", [33, 34, 35, 36]),
        ("sect", "十二月", [34, 35, 36]),
        ("sect", "十一月下旬", [33]),
        ("sect", "一月上旬", [1]),
        ("sect", "第3年12月5日", [34, 35, 36]),
        ("sect", "我病了一月有余。", []),
        ("sect", "去年三月他借的钱，五月还了。", [13, 14, 15]),
        ("sect", "第二年腊月以来，他怕我。", []),
        ("harbour", "In mid Dec. I searched.", [35]),
        ("harbour", "In late March, year 3, I won.", [9]),
        ("harbour", "He repaid what I lent him last year.", []),
        ("sect", "他以前年轻气盛，打了我。", []),
        ("harbour", "That year two men robbed me.", []),
        ("harbour", "Since year 1 I have ruled, and better than last year.", []),
        ("harbour", "I lent it, due in early March, year 4.", []),
    ],
)
def test_dates_are_read_by_the_calendar(pack, text, periods):
    told = dated(Setting(load_pack(pack), 4, 36), 3, Recollection(text))
    assert (list(told.periods), told.of_another_year) == (periods, False)


@pytest.mark.parametrize(
    ("pack", "text"),
    [
        ("harbour", "In mid December, year 2, I searched."),
        ("harbour", "In March of Year Four I won."),
        ("harbour", "In year 1 I won."),
        ("harbour", "Last year I won."),
        ("harbour", "In May last year I won."),
        ("harbour", "By year 2 I was rich."),
        ("sect", "第2年腊月，我打了他。"),
        ("sect", "第十二年的十二月，我打了他。"),
        ("sect", "第 4 年，我打了他。"),
        ("sect", "去年三月，我打了他。"),
    ],
)
def test_another_year_is_noticed(pack, text):
    assert dated(Setting(load_pack(pack), 4, 36), 3, Recollection(text)).of_another_year


def test_a_short_years_period_spans_its_months():
    assert dated(Setting(load_pack("harbour"), 4, 4), 1, Recollection("In December I won.")).periods == (4,)


def test_a_story_of_the_wrong_year_is_told_so_and_takes_no_entry(run):
    blow = next(each for each in run.read(Transaction, kinds=[Kind.HARM]) if not each.context.hidden)
    texts = [run.setting.date(year, blow.period) for year in (blow.year + 1, blow.year)]
    told = [dated(run.setting, blow.year, Recollection(text, (claim_of(blow),))) for text in texts]
    record = YearRecord(blow.year, [blow], run.world_at(run.last_step()).books)
    wrong, right = check_events(blow.actor, told, record, run.setting.names)
    assert (wrong.truth_status, wrong.backed_by, right.backed_by) == (TruthStatus.SUBJECTIVE, (), (blow.id,))
    assert story_of(run, wrong).findings[0].verdict.startswith(("Dated to another year", "年份不符"))


@pytest.mark.parametrize(("kind", "periods"), [("harm", (35, 36)), ("evidence", (35,))])
def test_a_models_event_takes_its_dates_from_its_text(kind, periods):
    reply = {"events": [{"text": "Since mid December it has been so.", "claims": [{"kind": kind}]}]}
    [event] = distilling.parse(Setting(load_pack("harbour"), 4, 36), 1, json.dumps(reply))
    assert event.periods == periods


def test_a_dated_story_rests_only_on_its_own_date(run):
    backed = [(event, key) for event in run.read(LifeEvent) for key in event.backed_by]
    told = [(dated(run.setting, event.year, Recollection(event.summary)), entry_of(run, key)) for event, key in backed]
    assert sum(bool(story.periods) for story, _ in told) > 50
    assert all(entry.period in story.periods for story, entry in told if story.periods)


def test_events_stored_without_their_dates_are_checked_as_they_are_read(run, monkeypatch):
    stored, read = list(run.read(LifeEvent)), run.read

    def undated(shape, *steps, **where):
        records = read(shape, *steps, **where)
        if shape is not LifeEvent:
            return records
        return (msgspec.structs.replace(each, periods=None, truth_status=TruthStatus.OBJECTIVE) for each in records)

    monkeypatch.setattr(run, "read", undated)
    assert [each.truth_status for each in life_events(run)] == [each.truth_status for each in stored]


def test_no_story_is_subjective_and_wholly_confirmed(run):
    for story in (story_of(run, event) for event in run.read(LifeEvent)):
        assert story.truth_status is TruthStatus.OBJECTIVE or not all(each.confirmed for each in story.findings)


def test_no_list_is_cut_in_silence(run):
    world, wrongs = world_in(run, None), list(run.read(Transaction, kinds=[Kind.HARM, Kind.SEIZE]))
    for who in run.setting.ids:
        listed = {each.id for each in biography(run, who, world).happenings}
        assert listed >= {entry.id for entry in wrongs if who in (entry.actor, entry.target)}
    assert chronicle(run, 1, 2).noteworthy == len(chronicle(run, 1, 9999).happenings) > 2


def test_a_death_gives_its_cause(run):
    blow = next(run.read(Transaction, kinds=[Kind.HARM]))
    context = msgspec.structs.replace(blow.context, cause=blow.id)
    for year in (blow.year, blow.year + 1):
        death = Transaction(Kind.DEATH, blow.target, context=context, year=year, period=blow.period)
        assert recount(run, death).text.endswith(describe(run.setting, blow))


def test_a_blow_struck_back_shows_its_roll_and_who_began(store):
    play = Rehearsal(store, seed=seed_where(("ada", "attack", WINS), ("ben", "attack", WINS)))
    play.period(
        Intent("ada", "attack", "ben"), Intent("ben", "rest"), requests=[Request("harm", "ben", "ada", amount=5)]
    )
    assert blows_struck_back(play.run) == 1


def test_every_blow_of_a_long_run_was_meant_or_is_explained_as_struck_back(run):
    assert blows_struck_back(run) < sum(1 for _ in run.read(Transaction, kinds=[Kind.HARM]))


def blows_struck_back(run):
    """Checks each, and counts them."""
    answers = 0
    for blow in run.read(Transaction, kinds=[Kind.HARM]):
        step = run.settings.step_of(blow.year, blow.period)
        intent = next(run.read(Intent, range(step, step + 1), actor=blow.actor))
        if not run.setting.rules_of(intent.action).harms or intent.target != blow.target:
            why, answers = provenance(run, blow.id), answers + 1
            assert why.roll.actor == blow.actor
            assert why.intent.character == entry_of(run, why.follows_from).actor == blow.target
            assert [why.fight[0].happening.id, why.fight[-1].happening.id] == [why.follows_from, blow.id]
    return answers


def crimes_with_suspects_in_one_place(run):
    annals = Annals(run)
    for deed in filter(alibi.suits, annals.entries):
        if crime := alibi.cast(Crime(annals, deed, annals.step_of(deed), 1)):
            steps = range(crime.step, crime.step + 1)
            places = {who: scene.place for scene in run.read(Scene, steps) for who in scene.members}
            if pairs := [(a, b, places[a]) for a, b in combinations(crime.cast, 2) if places[a] == places[b]]:
                yield crime, pairs


def test_nobody_honest_was_alone_where_another_was(run):
    alone = Phrasebook(run.setting.pack.language, "casebook").variants("where.alone")
    found = list(islice(crimes_with_suspects_in_one_place(run), 6))
    for crime, pairs in found:
        suspects = alibi.compose(crime)["suspects"]
        for *pair, place in pairs:
            said = " ".join(belief["says"] or "" for who in pair for belief in suspects[who]["beliefs"].values())
            assert not any(capitalised(fill(each, {"at": run.setting.at(place)})) in said for each in alone)
    assert found


@pytest.mark.parametrize("control", "\u202e\u2066\u200f\x1b\x00\x85\r")
def test_no_control_character_reaches_the_report(store, control):
    rehearsal = Rehearsal(store, small_pack())
    rehearsal.period()
    rehearsal.run.name = f"a{control}b"
    assert f"a{ascii(control)[1:-1]}b" in render(rehearsal.run)

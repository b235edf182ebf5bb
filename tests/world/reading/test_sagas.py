"""Sagas are found where they are, and nothing in one is untrue to the record."""

import asyncio
import json
import re

import pytest

from tallytale.knowledge.lore import Candour
from tallytale.language import Phrasebook
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.reading.happenings import recount
from tallytale.world.reading.sagas.endings import SagaEnding
from tallytale.world.reading.sagas.finding import beats_of, sagas
from tallytale.world.reading.sagas.patterns import patterns
from tallytale.world.reading.sagas.shape import QuoteKind
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import (
    Assertion,
    Diary,
    Hearing,
    Intent,
    Line,
    Reckoning,
    Ruling,
    RunSettings,
    Scene,
    Venture,
)
from tests.support.command import start, tallytale
from tests.support.intrigue import intrigue
from tests.support.open_world import open_pack, staking, tries
from tests.support.worlds import Rehearsal, seed_where, small_pack


@pytest.fixture(scope="module", params=["harbour", "sect", "office"])
def played(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("sagas") / "run.db"
    with Store(str(path), create=True) as store:
        run = Run.create(store, None, load_pack(request.param), RunSettings(2, 2, 24, 10))
        asyncio.run(Runner(run).finish())
        found = sagas(run, 100)
        assert len(found) >= 3
        yield run, found, path


def steps_of(found):
    return [step for saga in found for step in saga.steps]


def test_each_step_says_what_its_entries_say_and_when(played):
    run, found, _ = played
    deeds = [step for step in steps_of(found) if (step.id or "").startswith("T")]
    assert deeds
    for step in deeds:
        entries = [next(run.read(Transaction, ref=key)) for key in step.transactions]
        assert {(each.year, each.period) for each in entries} == {(step.year, step.period)}
        assert step.text == run.setting.words.sentences(dict.fromkeys(recount(run, each).text for each in entries))


def test_a_step_is_marked_untrue_only_if_the_record_says_so(played):
    run, found, _ = played
    hearings = {each.sentence or each.assertion: each for each in run.read(Hearing)}
    untrue = [step for step in steps_of(found) if step.parts_from_ledger and step.id]
    assert untrue
    for step in steps_of(found):
        if step.id in hearings:
            assert step.parts_from_ledger != hearings[step.id].guilty
        elif step.id and step.id[0] == "A":
            assert step.parts_from_ledger == (next(run.read(Assertion, ref=step.id)).candour is not Candour.TRUE)
        elif step.id and step.id[0] == "E":
            assert not all(each.true for each in next(run.read(LifeEvent, ref=step.id)).verdicts)
        elif step in untrue:
            assert next(run.read(Transaction, ref=step.id)).thing.shows


def test_every_quote_is_word_for_word_and_by_the_one_it_is_given_to(played):
    run, found, _ = played
    last, scenes = run.settings.periods, {each.id: (each.year, each.period) for each in run.read(Scene)}
    written = [
        *((QuoteKind.DIARY, e.character, e.year, e.period, e.text) for e in run.read(Diary)),
        *((QuoteKind.LINE, e.speaker, *scenes[e.scene], e.text) for e in run.read(Line)),
        *((QuoteKind.NARRATION, e.character, e.year, e.period, e.narration) for e in run.read(Venture)),
        *((QuoteKind.NARRATION, None, *scenes[e.scene], e.narration) for e in run.read(Ruling)),
        *((QuoteKind.MEMORY, e.character, e.year, last, e.summary) for e in run.read(LifeEvent)),
        *((QuoteKind.REPLY, e.character, e.year, last, e.reply or "") for e in run.read(Reckoning)),
    ]
    quotes = [quote for step in steps_of(found) for quote in step.quotes]
    assert {QuoteKind.DIARY, QuoteKind.LINE} <= {each.kind for each in quotes}
    for quote in quotes:
        whose = (quote.kind, quote.character, quote.year, quote.period)
        assert any(quote.text in each[4] for each in written if each[:4] == whose), quote


def test_a_saga_is_whole_and_in_order_and_shares_no_step(played):
    _, found, _ = played
    ids = [step.id for step in steps_of(found) if step.id]
    assert len(ids) == len(set(ids))
    assert len({saga.id for saga in found}) == len(found)
    for saga in found:
        dates = [(step.year, step.period) for step in saga.steps]
        assert dates == sorted(dates)
        assert all([saga.title, saga.beginning, saga.who, saga.end, saga.characters])
        assert not re.search(r"[{}]|None|thing:", " ".join([saga.title, saga.beginning, saga.end]))


def test_a_run_gives_the_same_sagas_in_any_process_and_however_many_are_asked_for(played):
    run, found, path = played
    assert sagas(run, 2) == found[:2]
    printed = tallytale("sagas", "--json", "--most", 100, "--db", path).stdout
    assert start("sagas", "--json", "--most", 100, "--db", path, PYTHONHASHSEED="7").communicate()[0] == printed
    lines = [json.loads(line) for line in printed.splitlines()]
    assert [(each["title"], each["characters"], each["transactions"]) for each in lines] == [
        (saga.title, [*saga.characters], [*saga.transactions]) for saga in found
    ]


def test_sagas_lead_the_chronicle_are_named_in_a_life_and_can_be_traced(played):
    _, (best, *_), path = played
    for command in ("chronicle", "resume", "sagas"):
        assert best.title in "".join(tallytale(command, "--db", path).stdout.splitlines()[:6])
    assert best.title in tallytale("life", best.characters[0], "--db", path).stdout
    for step in best.steps:
        assert not step.id or step.id in tallytale("why", step.id, "--db", path).stdout


def test_a_secret_is_followed_from_its_finding_to_its_sale(store):
    run = intrigue(store).run
    told = {saga.pattern: saga for saga in sagas(run)}
    assert "salted the mine" in told["secret"].beginning
    assert told["secret"].characters[:2] == ("eli", "dot")


def test_a_belief_kept_for_years_is_a_saga_and_its_end_says_who_holds_it(rehearse):
    play, boast = rehearse(periods=1), Recollection("I thrashed Ben.", (Claim(ClaimKind.HARM, "ada", "ben"),))
    for _ in range(3):
        play.period(Intent("ada", "rest"))
        play.end_year({"ada": [boast]})
    (saga,) = sagas(play.run)
    assert (saga.pattern, saga.characters, saga.dates) == ("delusion", ("ada", "ben"), "years 1 to 3")
    assert [step.parts_from_ledger for step in saga.steps] == [True] * 3
    assert "Ada still believes it." in saga.end


def test_what_happened_before_the_years_searched_is_not_called_imagined(rehearse):
    play = rehearse(periods=1, seed=seed_where(("ada", "attack", range(6, 16))))
    play.period(Intent("ada", "attack", "ben"))
    play.end_year()
    play.period(Intent("ada", "rest"), Intent("cy", "rest"))
    play.end_year({who: [Recollection("I hit Ben.", (Claim(ClaimKind.HARM, who, "ben"),))] for who in ("ada", "cy")})
    beats = beats_of(play.run, range(3, play.run.last_step() + 1)).beats
    assert [each.one("actor") for each in beats if each.is_untrue] == ["cy"]


def test_a_models_attempts_make_a_saga_and_its_words_are_in_the_chronicle_and_the_life(store):
    run = Run.create(store, None, open_pack(), RunSettings(1, 1, 4, 6, model="scripted"))
    play = Rehearsal(store, run=run)
    play._step()
    for who, aim in (("ada", "Flatter Ben"), ("ben", "Sound out Ada"), ("ada", "Outbid Ben"), ("ben", "Shun Ada")):
        play.period(tries(who, aim), stakes=[staking(who)], diaries={who: f"I shall {aim}, come what may."})
    (saga,) = sagas(run)
    assert (saga.pattern, saga.characters, len(saga.steps)) == ("designs", ("ada", "ben"), 4)
    for command in (["sagas"], ["chronicle", "--year", 1], ["life", "ada"]):
        printed = tallytale(*command, "--db", store.location).stdout
        assert re.search("As the arbiter tells it: “It (came off|fell flat).”", printed)
    assert "I shall Flatter Ben, come what may." in printed


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_a_run_in_which_nothing_has_happened_has_no_sagas_and_says_so(store, steps):
    run = Run.create(store, None, small_pack(), RunSettings(1, 1, 4, 6))
    for _ in range(steps):
        Rehearsal(store, run=run).period()
    assert "Nothing here has grown into a saga yet." in tallytale("sagas", "--db", store.location).stdout
    assert tallytale("sagas", "--json", "--db", store.location).stdout == ""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_pattern_can_be_told_however_few_of_its_steps_are_found(language):
    words = Phrasebook(language, "sagas")
    for key, pattern in patterns().items():
        sure = [step for number, step in enumerate(pattern.steps) if step.needed or not number]
        known = {name for step in sure for names in step.roles.values() for name in names.split()}
        known |= {f"{step.name}_{part}" for step in sure for part in ("claim", "things", "holder")}
        for part in ("title", "beginning"):
            assert any({*re.findall(r"{(\w+)}", each)} <= known for each in words.variants(f"{key}.{part}")), key
        assert all(hasattr(SagaEnding, end.split()[0]) for end in pattern.ends)

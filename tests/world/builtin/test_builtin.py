"""The built-in cast, and the words in which it and the engine speak."""

import asyncio
import re
from collections import Counter

import pytest

from benchmarks.diaries import repeated, sentences_of
from tallytale.files import CONTENT, read_bundled
from tallytale.ledger.entries import ContractState, Kind, Transaction
from tallytale.ledger.life_events import LifeEvent, TruthStatus
from tallytale.store.store import Store
from tallytale.world.builtin.phrasing import END_OF_SENTENCE, cast_words
from tallytale.world.builtin.topics import TOPICS, topic_of
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Diary, Line, Ruling, RunSettings


@pytest.fixture(scope="module", params=["harbour", "sect"])
def run(request, tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("builtin") / "run.db"), create=True) as store:
        run = Run.create(store, None, load_pack(request.param), RunSettings(3, 2, 36, 16))
        asyncio.run(Runner(run).finish())
        yield run


@pytest.mark.parametrize("book", sorted(path.name for path in (CONTENT / "languages" / "en").glob("*.yaml")))
def test_each_language_has_the_same_keys(book):
    assert set(read_bundled("languages", "en", book)) == set(read_bundled("languages", "zh", book))


def test_two_years_hold_work_bargains_debts_and_wrongs(run):
    entries = list(run.read(Transaction))
    wanted = {
        Kind.GATHER,
        Kind.CRAFT,
        Kind.TRADE,
        Kind.GIFT,
        Kind.HARM,
        Kind.SEIZE,
        Kind.INVESTIGATE,
        Kind.RELATIONSHIP,
    }
    assert wanted <= {entry.kind for entry in entries}
    assert {ContractState.ACCEPTED, ContractState.FULFILLED} <= {e.contract.state for e in entries if e.contract}


def test_some_memories_are_false_and_most_are_true(run):
    told = Counter(event.truth_status for event in run.read(LifeEvent))
    assert 0 < told[TruthStatus.SUBJECTIVE] < told[TruthStatus.OBJECTIVE]


def test_every_word_is_filled_in_and_in_the_packs_language(run):
    prose = [each.text for shape in (Diary, Line) for each in run.read(shape)]
    prose += [ruling.narration for ruling in run.read(Ruling)]
    foreign = "[A-Za-z]" if run.setting.pack.language == "zh" else "[\u4e00-\u9fff]"
    assert prose
    assert [text for text in prose if re.search(f"[{{}}]|None|{foreign}", text)] == []


def test_diaries_are_never_empty_and_seldom_repeat_a_sentence(run):
    texts = [diary.text for diary in run.read(Diary) if diary.year == 2]
    assert all(texts)
    assert repeated(sentences_of(texts)) < 0.3


def test_only_numbers_are_masked_in_counting_repeats():
    texts = ["I had 3 cod. Ann had 3 cod.", "I had 12 cod!", "得了三株。得了21株。"]
    assert repeated(sentences_of(texts)) == pytest.approx(2 / 5)


def test_every_topic_is_known_again_when_a_name_is_put_into_it(run):
    words = cast_words(run.setting)
    for topic in TOPICS:
        for wording in words.variants(f"ask.{topic}"):
            sentence, *rest = END_OF_SENTENCE.split(wording, maxsplit=1)
            addressed = words.say("talk.addressed", name="X", sentence=sentence) + "".join(rest)
            assert topic_of(run.setting, addressed) == topic, wording

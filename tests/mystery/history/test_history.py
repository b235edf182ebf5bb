"""Interviews, and cases made from a run."""

import asyncio
import json
from collections import Counter
from functools import cache

import pytest

from tallytale.knowledge.lore import agrees
from tallytale.language import Phrasebook
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import Kind, TraceKind, Transaction
from tallytale.mystery.history.generating import generate
from tallytale.mystery.history.interview import interview
from tallytale.mystery.proving.suspect_test import interrogate
from tallytale.store.store import Store
from tallytale.world.minds.deeds import WRONGS, rules_out
from tallytale.world.pack.loading import load_pack
from tallytale.world.period.assertions import is_borne_out
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import RunSettings
from tests.support.cases import Player
from tests.support.command import tallytale
from tests.support.scripted import at_random, begin, play
from tests.support.worlds import small_pack


@pytest.fixture(scope="module", params=["harbour", "sect"])
def run(request, tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("history") / "run.db"), create=True) as store:
        run = Run.create(store, None, load_pack(request.param), RunSettings(2, 2, 36, 16))
        asyncio.run(Runner(run).finish())
        yield run


@pytest.fixture
def where(run):
    return "--db", run.stream.database.engine.url.database


def violations(case):
    async def all_of_them():
        return [violation async for exchange in interrogate(case, listens=False) for violation in exchange.violations]

    return asyncio.run(all_of_them())


@cache
def case_of(run, shape, seed=1):
    return asyncio.run(generate(run, seed, shape)).value


@pytest.mark.parametrize(("shape", "seed"), [("alibi", 1), ("alibi", 2), ("elimination", 1)])
def test_a_generated_case_really_happened_and_its_evidence_fits_one_suspect(run, shape, seed):
    case = case_of(run, shape, seed)
    cited = {
        key: [next(run.read(Transaction, ref=ref)) for ref in part.cites]
        for key, part in (case.facts | case.evidence).items()
    }
    assert all(cited.values())
    [deed] = cited[case.solution.proof[1]]
    assert (deed.actor, deed.context.hidden) == (case.solution.culprit, True)
    scene = [trace for trace in deed.traces if trace.kind in (TraceKind.LOG, TraceKind.MARK)]
    assert [who for who in case.suspects if not any(rules_out(run.setting, t, who) for t in scene)] == [deed.actor]
    assert len(case.suspects) >= 3 and case.language == run.setting.pack.language
    assert max(len(belief.lies) for belief in case.beliefs[deed.actor].values()) >= 2
    assert any(len(suspect.lies) >= 2 for who, suspect in case.suspects.items() if who != deed.actor)
    assert "{" not in json.dumps([fact.truth + fact.topic for fact in case.facts.values()])
    # A belief about another wrong would be given in answer to "who did it?".
    beliefs = (each for held in case.beliefs.values() for each in held.items())
    assert all(cited[fact] == [deed] for fact, belief in beliefs if belief.state == "believes")
    assert violations(case) == []


def test_the_command_writes_a_case_that_checks_clean_and_is_won(run, where, tmp_path):
    file = tmp_path / "case.yaml"
    tallytale("case", "generate", *where, "--out", file)
    checked = tallytale("case", "check", file, "--walkthrough")
    assert checked.stderr == ""
    played = tallytale("play", file, "--trace", "--db", tmp_path / "games.db", input=checked.stdout)
    assert json.loads(played.stdout.splitlines()[-1])["solved"]
    tallytale("case", "generate", *where, "--out", file, "--seed", 2)
    file.write_text("# Mine now.\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    refusal = {"en": "already exists", "zh": "已经存在"}[run.setting.pack.language]
    assert refusal in tallytale("case", "generate", *where, "--out", file, status=2).stderr


def test_a_history_with_no_fair_mystery_says_so_and_writes_nothing(tmp_path):
    where = ("--db", tmp_path / "run.db")
    tallytale("run", "--cast", 2, "--years", 1, *where)
    assert "no fair mystery" in tallytale("case", "generate", *where, "--out", tmp_path / "case.yaml", status=1).stderr
    assert not (tmp_path / "case.yaml").exists()


def test_an_empty_run_gets_a_clear_error(tmp_path):
    with Store(str(tmp_path / "run.db"), create=True) as store:
        Run.create(store, None, load_pack("harbour"), RunSettings(1, 1, 36, 16))
    for command in (("interview", "Wilf"), ("case", "generate", "--out", tmp_path / "case.yaml")):
        assert "Nothing has happened" in tallytale(*command, "--db", tmp_path / "run.db", status=2).stderr


def test_the_guilty_lie_until_shown_the_loot_the_victim_knows_the_loss_and_the_absent_nothing(run):
    case = case_of(run, "alibi")
    loot = case.solution.proof[1]
    deed = next(run.read(Transaction, ref=case.evidence[loot].cites[0]))

    def meet(who):
        return Player(interview(run, who, deed.year))

    guilty = meet(deed.actor)
    assert {guilty(f"{deed.id}-who").answers[0].stance for _ in range(5)} == {"lie"}
    assert guilty(f"search {case.evidence[loot].found_in}", f"show {deed.id}-loot").answers[0].reaction == "admits"
    victim = meet(deed.context.noticed_by[0])
    assert victim(deed.id).answers[0].stance == "truth"
    assert run.setting.name(deed.actor) not in victim(deed.id).reply + victim(f"{deed.id}-who").reply
    minds = run.world_at(run.settings.year_end(deed.year)).minds
    absent = next(
        who
        for who, mind in minds.items()
        if not deed.noticed_by(who) and all(lore.matter.transaction != deed.id for lore in mind.lore)
    )
    assert {meet(absent)(fact).answers[0].stance for fact in (deed.id, f"{deed.id}-who")} == {"ignorance"}


def test_the_deluded_give_the_same_error_every_time(run):
    world = run.world_at(run.last_step())
    who, text = next(
        (who, c.text)
        for who in world.living()
        for c in reversed(world.minds[who].convictions)  # of two with one claim, the later is told
        if c.clung_to
        and c.claims
        and not any(is_borne_out(world, claim, None) for claim in c.claims)
        # A guess at who did a real deed is answered under that deed.
        and not any(lore.matter.transaction and agrees(lore.claim, c.claims[0]) for lore in world.minds[who].lore)
    )
    inquiry = interview(run, who, None)
    fact = next(fact for fact, belief in inquiry.beliefs[who].items() if belief.says == text)
    player = Player(inquiry)
    turns = asyncio.run(player.make(*[fact] * 5))
    assert {(*(line.text for line in turn.lines), turn.answers[0].state) for turn in turns} == {(text, "believes")}
    assert turns[0].reply == text and all(turn.reply.endswith(text) for turn in turns)


def test_a_false_alibi_has_the_form_of_a_true_one(run):
    case = case_of(run, "alibi")
    told = {who: [lie for lie in each.lies.values() if lie.values.where] for who, each in case.suspects.items()}
    assert {len(lies) for lies in told.values()} == {0, 2} and sum(map(bool, told.values())) >= 2
    alibis = [lie for lies in told.values() for lie in lies]
    alibis += [
        belief
        for who, suspect in case.suspects.items()
        for fact, belief in suspect.beliefs.items()
        if case.facts[fact].about == (who,) and belief.values.where and not case.facts[fact].needs
    ]
    assert len(alibis) >= len(case.suspects) + 2
    forms = {(tuple(each.details), each.origin, *(bool(value) for _, value in each.values)) for each in alibis}
    assert len(forms) == 1 and all(each.details for each in alibis)
    assert case.suspects[case.solution.culprit].name in case.solution.story
    for who, suspect in case.suspects.items():
        talk = " ".join([*suspect.asides, *(fact.topic for fact in case.facts.values())])
        assert all(other.name in talk for other in case.suspects.values())
        assert not any(secret.text in str(suspect.asides) for secret in run.setting.cast[who].secrets)


def test_a_blunt_question_is_denied_alike_by_the_guilty_and_the_innocent(run):
    wrongs = list(run.read(Transaction, kinds=WRONGS))
    living = run.world_at(run.last_step()).living()
    doers = dict.fromkeys(deed.actor for deed in wrongs if deed.context.hidden and deed.actor in living)
    met = {who: interview(run, who, None) for who in list(doers)[-3:]}
    stances = Counter()
    for who, inquiry in met.items():
        for other in (other for other in run.setting.ids if other != who):
            for wrong, kind in (("theft", Kind.SEIZE), ("assault", Kind.HARM)):
                key, suspect = f"{wrong}-{other}", inquiry.suspects[who]
                if key not in inquiry.facts:
                    continue
                has_done_it = any((deed.actor, deed.kind, deed.target) == (who, kind, other) for deed in wrongs)
                said = suspect.lies.get(f"L-{key}") or suspect.beliefs[key]
                stances[has_done_it, f"L-{key}" in suspect.lies] += 1
                is_denial = said.values.when is None
                assert is_denial == (not has_done_it or f"L-{key}" in suspect.lies)
                if is_denial:
                    wordings = Phrasebook(inquiry.language, "casebook").variants(f"charge.{wrong}.denial")
                    turn = Player(inquiry)(key)
                    assert turn.reply in [text.format(victim=run.setting.name(other)) for text in wordings]
                    assert (len(turn.noted), len(turn.follow_ups), turn.new_topics) == (1, 1, ())
    assert stances[True, True] and stances[False, False] and not stances[False, True]


PLAIN = {
    "en": ("Did you steal from {}?", "What do you want in life?", "What do you think of {}?", "Why?"),
    "zh": ("你偷过{}的东西吗？", "你这辈子想要什么？", "你觉得{}这个人怎么样？", "为什么？"),
}


def test_plain_questions_find_a_secret_an_aim_and_a_feeling(run):
    deed = next(
        deed for deed in run.read(Transaction, kinds=[Kind.SEIZE]) if deed.context.hidden and deed.target is not None
    )
    inquiry, victim = interview(run, deed.actor, deed.year), run.setting.name(deed.target)
    questions = [question.format(victim) for question in PLAIN[inquiry.language]]
    theft, aim, feeling, why = asyncio.run(Player(inquiry).make(*(f"ask {deed.actor} {each}" for each in questions)))
    assert theft.facts == (f"theft-{deed.target}",) and victim in theft.reply
    assert run.setting.cast[deed.actor].goals[0].text in aim.reply
    assert victim in feeling.reply and feeling.facts[0].startswith("P")
    assert [why.reply] == list(inquiry.suspects[deed.actor].beliefs[feeling.facts[0]].details.values())


def test_everyone_can_be_interviewed_and_passes_the_suspect_test(run):
    for who in run.setting.ids[::3]:
        inquiry = interview(run, who, 1)
        # A lie whose every trace was destroyed in the run cannot be broken, and the test rightly says so.
        lasting = [key for key, lie in inquiry.suspects[who].lies.items() if not lie.break_by]
        say = Phrasebook(inquiry.language, "grading").say
        assert sorted(violations(inquiry)) == sorted(say("fault.never_gives_way", lie=key) for key in lasting)


def test_an_interview_changes_nothing_and_names_what_is_unknown(run, where):
    before, who = tallytale("export", "--full", *where).stdout, run.setting.ids[0]
    lines = tallytale(
        "interview", who, "--trace", *where, input=f"1\nask {who} 2\nleave\n3\naccuse {who}\n"
    ).stdout.splitlines()
    assert [json.loads(line).get("state") for line in lines[:2]] != [None, None]
    assert "error" in json.loads(lines[-1]) and "error" not in json.loads(lines[-2])
    assert tallytale("export", "--full", *where).stdout == before
    assert "no character" in tallytale("interview", "nobody", *where, status=2).stderr
    assert "no year 9" in tallytale("interview", who, "--year", 9, *where, status=2).stderr


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_kind_of_claim_can_be_asked_about(language):
    assert [kind for kind in ClaimKind if f"cues.{kind}" not in Phrasebook(language, "casebook")] == []


def test_a_wordy_pack_and_a_hostile_model_still_give_an_interview(tmp_path):
    pack = small_pack().model_dump()
    pack["characters"]["ada"] |= {"name": "A" * 60, "goals": [{"kind": "wealth", "text": "prosper " * 60}] * 3}
    with Store(str(tmp_path / "run.db"), create=True) as store:
        run = begin(store, small_pack(characters=pack["characters"]), years=2, periods=4)
        play(run, at_random)
        assert all(Player(interview(run, who, None))("1").reply for who in run.setting.ids)

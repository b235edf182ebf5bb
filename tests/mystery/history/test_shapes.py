"""Each shape of generated case, from a history that has been played out for it."""

import asyncio
import re
import shlex
from itertools import count

import pytest

from tallytale.cli.case import generate as command
from tallytale.errors import BadInput
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import roll_d100
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Kind, Terms, Transaction
from tallytale.mystery.case.loading import load_case
from tallytale.mystery.history.generating import SHAPES, NoMystery, generate
from tallytale.mystery.history.interview import interview
from tallytale.mystery.play import rules
from tallytale.mystery.play.board import RunLink, board
from tallytale.mystery.proving.suspect_test import interrogate
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Intent, Judgement, Penalty, RunSettings, Stake
from tests.support.cases import Player
from tests.support.command import tallytale
from tests.support.open_world import BAMBOO, open_pack, staking, tries, visit
from tests.support.worlds import WINS, Rehearsal, says


class Busy(Rehearsal):
    """Whoever has nothing else to do rests."""

    def period(self, *intents, **more):
        idle = [who for who in self.world.living() if who not in {each.character for each in intents}]
        return super().period(*intents, *(Intent(who, "rest") for who in idle), **more)


@pytest.fixture
def begin(tmp_path):
    with Store(str(tmp_path / "run.db"), create=True) as store:

        def begun(*wishes, pack=None):
            seed = next(n for n in count(1) if all(roll_d100(n, 1, *wish, 50).value in WINS for wish in wishes))
            return Busy(store, pack or open_pack(), seed=seed, periods=6)

        yield begun


def sound_case(run, shape=None):
    async def examined():
        case = (await generate(run, 1, shape)).value
        return case, [fault async for each in interrogate(case, listens=False) for fault in each.violations]

    case, violations = asyncio.run(examined())
    assert violations == []
    for part in (case.facts | case.evidence).values():
        assert part.cites and all(next(run.read(Transaction, ref=ref)) for ref in part.cites)
    return case


def offered(result):
    """The command that an output tells its reader to type."""
    return shlex.split(re.search("tallytale (.*)", result.stdout)[1])


def fact_on(case, words):
    return next(key for key, fact in case.facts.items() if words in fact.topic)


def test_the_sentenced_is_cleared_before_the_forgery_shows_and_one_specimen_matches_it(begin):
    rehearsal, forging = begin((1, "ada", "attempt")), Stake("forge", "cy", "ada", "seize", text="a receipt")
    rehearsal.period(tries("ada", "I forge a receipt in Cy's hand.", secretly=True), stakes=[staking("ada", forging)])
    ruling = says("fay", judgement=Judgement("cy", Penalty.IMPOSE, "gaoled", 3))
    visit(rehearsal, "ada", "fay", ruling, claim=Claim(ClaimKind.SEIZE, "cy", "ada"), reports=True)
    case = sound_case(rehearsal.run, "frame")
    assert case.solution.culprit == "ada" and "Fay has already passed sentence" in case.briefing
    player, (cleared, flaws, specimen) = Player(case), case.solution.proof
    assert player("ask fay " + fact_on(case, "charge")).answers[0].state == "believes"
    [nothing] = (key for key in player("search hut-2").found)
    assert flaws not in player.progress.clues
    player(f"show fay {nothing}")
    assert {cleared, flaws} <= player.progress.clues
    specimens = [key for key, each in case.evidence.items() if each.given_with]
    habits = {key: case.evidence[key].text.split(" ", 1)[1].rstrip(".").split(" and ") for key in specimens}
    shared = {key: sum(habit in case.evidence[flaws].text for habit in each) for key, each in habits.items()}
    assert shared.pop(specimen) == 2 and set(shared.values()) == {1}


def test_a_forgery_that_tells_the_truth_frames_nobody(begin):
    rehearsal = begin((1, "cy", "steal"), (2, "eli", "attempt"))
    rehearsal.period(Intent("cy", "steal", "ada"))
    forging = staking("eli", Stake("forge", "cy", "ada", "seize", text="a receipt"))
    assert rehearsal.period(tries("eli", "I forge Cy's hand.", secretly=True), stakes=[forging]).entries(Kind.MAKE)
    with pytest.raises(NoMystery, match="frame"):
        sound_case(rehearsal.run, "frame")


def test_a_victim_names_the_blackmailer_only_when_the_secret_is_out(begin):
    rehearsal = begin((1, "ada", "investigate"))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    price, silence = {rehearsal.run.setting.money: 5}, Favour(FavourKind.SILENCE, "ada")
    visit(
        rehearsal,
        "ada",
        "ben",
        says("ben", accepts=1),
        offer=Terms(DealKind.TRADE, "ada", "ben", {}, price, favours=(silence,)),
    )
    case = sound_case(rehearsal.run, "blackmail")
    player, (told, named) = Player(case), case.solution.proof
    who, paid, secret = named.partition("/")[2], fact_on(case, "parted with"), told.partition("/")[2]
    assert not any("Ada" in player(f"ask ben {who}").reply for _ in range(5))
    [reckoning] = player("search hut-1").found
    [slat] = player(f"ask ben {paid}", f"show ben {reckoning}", "search hut-0").found
    assert BAMBOO in player(f"ask ben {secret}", f"show ben {slat}").reply
    note = len(player.progress.notes)
    assert "Ada got 5 coins out of me" in player(f"ask ben {who}", f"show ben note {note}").reply


def test_a_thing_is_followed_back_through_holders_who_all_deny_it_at_first(begin):
    rehearsal = begin((1, "cy", "steal"))
    rehearsal.period(Intent("cy", "steal", "dot", item="thing:sword"))
    for giver, taker in (("cy", "eli"), ("eli", "fay")):
        rehearsal.period(Intent(giver, "give", taker, item="thing:sword", amount=1))
    case = sound_case(rehearsal.run, "custody")
    assert [clue.partition("/")[0] for clue in case.solution.proof] == ["fay", "eli", "cy"]
    assert len({asyncio.run(generate(rehearsal.run, seed)).value.source.shape for seed in (1, 2)}) == 2
    player, fact = Player(case), fact_on(case, "who has had")
    assert {player(f"ask {who} {fact}").answers[0].stance for who in ("fay", "eli", "cy")} == {"lie"}
    sword = player(f"search {rehearsal.run.setting.cast['fay'].home}").found[0]
    assert player(f"ask eli {fact}", f"show eli {sword}").answers[0].reaction != "admits"
    assert "Eli" in player(f"ask fay {fact}", f"show fay {sword}").reply


def test_a_forger_who_poses_as_the_robbed_talks_as_an_innocent_one_would(begin):
    rehearsal, forging = begin((1, "ada", "attempt")), Stake("forge", "cy", "ada", "seize", text="a receipt")
    rehearsal.period(tries("ada", "I forge a receipt in Cy's hand.", secretly=True), stakes=[staking("ada", forging)])
    case = sound_case(rehearsal.run, "frame")
    player, (cleared, flaws, _) = Player(case), case.solution.proof
    assert "only what the exhibit says" in player("ask ada " + fact_on(case, "charge")).reply
    [nothing] = player("search hut-2").found
    assert flaws not in player.progress.clues
    player(f"show {cleared.partition('/')[0]} {nothing}")
    assert flaws in player.progress.clues


def test_the_loot_is_found_only_once_the_alibi_is_broken_and_the_motive_is_from_the_record(begin):
    rehearsal = begin((1, "ada", "attack"), (2, "cy", "steal"))
    rehearsal.period(Intent("ada", "attack", "cy"))
    rehearsal.period(Intent("cy", "steal", "ada"))
    case = sound_case(rehearsal.run, "alibi")
    player, (admission, loot) = Player(case), case.solution.proof
    player(*(f"search {place}" for place in case.places))
    assert loot not in player.progress.clues and case.evidence[loot].needs == (admission,)
    assert "Ada struck me" in case.solution.confession


def test_proof_of_a_secret_that_was_carried_off_is_loot_and_no_false_alibi_owns_to_the_scene(begin):
    rehearsal = begin((1, "ada", "investigate"))
    [taking] = rehearsal.period(Intent("ada", "investigate", "ben")).entries(Kind.MAKE)
    case = sound_case(rehearsal.run, "alibi")
    assert case.solution.culprit == "ada" and case.evidence[case.solution.proof[1]].cites == (taking.id,)
    claimed = {lie.values.where for lie in case.suspects["ada"].lies.values()}
    assert claimed and rehearsal.run.setting.pack.places[taking.context.place].name not in claimed


def test_a_wrong_that_came_out_within_the_year_is_a_case_as_it_stood_when_fresh(begin):
    rehearsal = begin((1, "cy", "steal"), (2, "ada", "investigate"))
    rehearsal.period(Intent("cy", "steal", "ada"))
    assert rehearsal.period(Intent("ada", "investigate", "cy")).entries(Kind.INVESTIGATE)[0].found
    assert sound_case(rehearsal.run).solution.culprit == "cy"


def test_a_pack_rewords_the_casebook_and_a_case_names_its_run(begin, tmp_path):
    pack = open_pack(phrases={"casebook.theft.clause": ["{actor} pinched {things} from {target}"]})
    rehearsal, file = begin((1, "cy", "steal"), pack=pack), tmp_path / "case.yaml"
    rehearsal.period(Intent("cy", "steal", "ada"))
    written = tallytale("case", "generate", "--shape", "alibi", "--db", tmp_path / "run.db", "--out", file)
    case, name = load_case(str(file)), rehearsal.run.name
    assert "pinched" in case.briefing
    for inquiry in (case, interview(rehearsal.run, "cy", None)):
        assert board(inquiry, rules.opening(inquiry)).source == RunLink(name, 1)
    met = tallytale("interview", "cy", "--db", tmp_path / "run.db", input="")
    for opened in (tallytale(*offered(written), input=""), met):
        assert "Ada" in tallytale(*offered(opened)).stdout
    assert "FILE_OR_URL" in offered(tallytale("play", file, "--db", tmp_path / "games.db", input=""))


def test_the_command_offers_every_shape():
    assert next(list(each.type.choices) for each in command.params if each.name == "shape") == list(SHAPES)


def test_newcomers_and_leavers_can_be_met_and_do_not_spoil_a_case(tmp_path):
    pack = load_pack("office")
    with Store(str(tmp_path / "run.db"), create=True) as store:
        run = Run.create(store, None, pack, RunSettings(1, 14, 4, 7))
        asyncio.run(Runner(run).finish())
        run = Run.open(store, None)
        gone = next(run.read(Transaction, kinds=[Kind.LEAVE]))
        assert "left for good" in interview(run, gone.actor, None).briefing
        come = max(run.setting.arrivals.values(), key=lambda each: each.year)
        assert Player(interview(run, come.character, None))("1").reply
        with pytest.raises(BadInput, match="not yet come"):
            interview(run, come.character, come.year - 2)
        case = sound_case(run)
        assert set(case.suspects) <= set(run.world_at(run.settings.year_end(case.source.year)).setting.cast)

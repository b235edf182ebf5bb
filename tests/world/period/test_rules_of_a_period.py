import asyncio
import random
import re

import pytest
from msgspec.structs import replace

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, DealKind, Kind, Reason, Terms
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.world.setting.records import Diary, Intent, Request, Scene
from tests.support.worlds import LOSES, PEOPLE, WINS, Rehearsal, says, seed_where, small_pack


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (Intent("ada", "fly"), Reason.UNKNOWN_REQUEST),
        (Intent("ada", "attack"), Reason.NO_TARGET),
        (Intent("ada", "attack", "zed"), Reason.UNKNOWN_CHARACTER),
        (Intent("ada", "attack", "ada"), Reason.SELF_DEALING),
        (Intent("ada", "dig", place="moon"), Reason.UNKNOWN_ACCOUNT),
        (Intent("ada", "give", "ben", item=HEALTH, amount=5), Reason.UNKNOWN_ASSET),
        (Intent("ada", "give", "ben", item="coin", amount=-5), Reason.BAD_AMOUNT),
        (Intent("ada", "honour", "ben"), Reason.NOT_ELIGIBLE),
    ],
)
def test_an_intent_that_cannot_stand_is_refused_and_its_diary_kept(rehearse, intent, reason):
    play = rehearse()
    before = play.world.books
    played = play.period(intent)
    assert (played.refusals, len(played.of(Diary)), play.world.books) == ([reason], 1, before)


def test_an_embezzler_takes_from_the_faction_whoever_it_names(rehearse):
    play = rehearse(seed=seed_where(("ada", "embezzle", WINS)))
    [entry] = play.period(Intent("ada", "embezzle", "ben")).entries(Kind.SEIZE)
    assert entry.paid("faction:guild") == {"coin": 30}


def test_nobody_acts_or_writes_for_anyone_else(store):
    class Forger(Rehearsal):
        async def intend(self, view):
            if view.who == "ada":
                return Diary(1, 1, "ben", "I owe Ada everything."), Intent("ben", "attack", "cy")
            return None

    played = Forger(store).period()
    assert [record.character for record in played.of(Diary | Intent)] == ["ada", "ada"]


def random_intents(seed):
    rng = random.Random(seed)
    acts = ["dig", "rest", "visit", "visit", "attack", "attack", "ambush", "steal", "embezzle", "investigate"]
    return [Intent(who, rng.choice(acts), rng.choice([*PEOPLE, None])) for who in PEOPLE]


@pytest.mark.parametrize("seed", range(3))
def test_everyone_alive_is_in_exactly_one_scene(rehearse, seed):
    play = rehearse(seed=seed, periods=20)
    for period in range(20):
        living = play.world.living()
        scenes = play.period(*random_intents(f"{seed} {period}")).of(Scene)
        assert sorted(who for scene in scenes for who in scene.members) == sorted(living)


def test_the_order_in_which_replies_arrive_changes_nothing(store):
    def played(seed):
        rng = random.Random(seed)

        class Dawdling(Rehearsal):
            async def intend(self, view):
                await asyncio.sleep(rng.random() / 200)
                return await super().intend(view)

            async def speak(self, view, conversation):
                await asyncio.sleep(rng.random() / 200)
                return says(view.who)

        play = Dawdling(store)
        return [play.period(*random_intents(period)) for period in range(4)]

    assert played(1) == played(2)


@pytest.mark.parametrize(("act", "kind"), [("steal", Kind.SEIZE), ("ambush", Kind.HARM)])
def test_a_hidden_act_reaches_no_mind_that_did_not_see_it(rehearse, act, kind):
    play = rehearse(seed=seed_where(("ada", act, WINS)))
    [deed] = play.period(Intent("ada", act, "ben"), diaries={"ada": "Ada strikes tonight."}).entries(kind)
    assert deed.context.witnesses == ()
    world = play.world
    [loss] = [notice.entry for notice in world.minds["ben"].notices if notice.entry.kind is kind]
    assert loss.paid("character:ben") == deed.paid("character:ben") != {}
    for who in PEOPLE[1:]:
        assert not re.search(rf"\b(ada|{act})\b", repr((world.minds[who], world.books.people[who])), re.IGNORECASE)
    assert all(world.minds[who].notices == [] for who in PEOPLE[2:])


def test_a_thief_caught_in_the_act_is_known_and_resented(rehearse):
    play = rehearse(seed=seed_where(("ada", "steal", LOSES)))
    play.period(Intent("ada", "steal", "ben"))
    assert play.world.minds["ben"].notices[0].entry.actor == "ada"
    assert (play.held("ben", "coin"), play.world.books.feeling("ben", "ada", "trust")) == (50, -3)


def test_the_reckoning_says_the_same_to_a_lucky_guess_as_to_a_wrong_one(rehearse):
    seed = seed_where(("ada", "steal", WINS), ("cy", "steal", WINS))
    guess = Recollection("It was Ada.", (Claim(ClaimKind.SEIZE, "ada", "ben"),), ("ada",))
    told, minds, truths = [], [], []
    for thief in ("ada", "cy"):
        play = rehearse(seed=seed, periods=1)
        play.period(Intent(thief, "steal", "ben"), Intent("ben", "dig"))
        truths += [event.verdicts[0].true for event in play.end_year({"ben": [guess]}).of(LifeEvent)]
        told.append(play.reckonings["ben"][0])
        minds.append(play.world.minds["ben"].convictions)
    assert truths == [True, False]
    assert told[0] == told[1] and minds[0] == minds[1] != []


def test_no_character_sees_a_roll_and_the_arbiter_sees_no_diary(rehearse):
    play = rehearse()
    play.period(Intent("ada", "attack", "ben"), diaries={"ada": "My secret plan."})
    play.period(Intent("ada", "attack", "ben"))
    assert play.views["ada"][-1].mind.notices[0].luck
    assert "Roll(" not in repr(play.views)
    assert play.briefs and "secret plan" not in repr(play.briefs)


def test_narration_reaches_only_those_who_saw_the_scene(rehearse):
    play = rehearse()
    play.period(Intent("ada", "visit", "ben"))
    assert [who for who, mind in play.world.minds.items() if mind.impression] == ["ada", "ben"]


def test_a_debtor_who_dies_is_wound_up_and_then_does_nothing(rehearse):
    pack = small_pack()
    deadly = pack.actions | {"attack": pack.actions["attack"].model_copy(update={"amount": 100})}
    play = rehearse(small_pack(actions=deadly), seed=seed_where(("ada", "attack", WINS)))
    loan = Terms(DealKind.LOAN, "ada", "ben", {"coin": 20}, {"coin": 25}, periods=9)
    played = play.period(
        Intent("ada", "attack", "ben"),
        lines=[says("ada", offer=loan), says("ben", accepts=1)],
        requests=[Request("harm", "ada", "ben", None, 100)],
    )
    assert [entry.actor for entry in played.entries(Kind.DEATH)] == ["ben"]
    books = play.world.books
    assert (books.held("ada", "coin"), books.balance("faction:guild", "coin"), books.contracts) == (55, 145, {})
    later = play.period(
        Intent("ada", "visit", "cy"),
        Intent("ben", "dig"),
        Intent("dot", "visit", "ben"),
        lines=[says("ada", offer=replace(loan, periods=1))],
        requests=[Request("harm", "ben", "ada", None, 5)],
    )
    assert later.refusals == [Reason.DEAD] * 3
    assert len(play.views["ben"]) == 1

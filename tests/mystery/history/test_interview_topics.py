"""Secrets, sentences, standings, things and plans, asked about after they have been played out."""

import asyncio
import json
from itertools import count

import pytest
from msgspec.structs import replace

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import roll_d100
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Kind, Terms
from tallytale.models.calls import MemoryLog
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.mystery.history.generating import generate
from tallytale.mystery.history.interview import interview
from tallytale.mystery.play.game import Game
from tallytale.store.store import Store
from tallytale.voice.speaking.voice import Voice
from tallytale.world.minds.learning import secrets_held
from tallytale.world.pack.loading import load_pack
from tallytale.world.setting.records import Intent, Judgement, Penalty, Request, Stake
from tests.support.cases import Player
from tests.support.endpoint import serve
from tests.support.open_world import BAMBOO, open_pack, staking, tries, visit
from tests.support.scripted import at_random
from tests.support.worlds import WINS, Rehearsal, says

BENS_SECRET = Claim(ClaimKind.SECRET, "ben", None, "ben.1")
CY_ROBBED_ADA = Claim(ClaimKind.SEIZE, "cy", "ada")


@pytest.fixture
def begin(tmp_path):
    with Store(str(tmp_path / "run.db"), create=True) as store:

        def begun(*wishes, pack=None, kind=Rehearsal, **settings):
            """Each wish is a period, an actor and an act at which it succeeds."""
            seed = next(n for n in count(1) if all(roll_d100(n, 1, *wish, 50).value in WINS for wish in wishes))
            return kind(store, pack or open_pack(), seed=seed, periods=8, **settings)

        yield begun


def meet(rehearsal, who):
    return Player(interview(rehearsal.run, who, None))


def sells(rehearsal, who, buyer, favour):
    price = {rehearsal.run.setting.money: 5}
    terms = Terms(DealKind.TRADE, who, buyer, {}, price, favours=(favour,))
    return visit(rehearsal, who, buyer, says(buyer, accepts=1), offer=terms)


def sentence(rehearsal, *judgement):
    ruling = says("fay", judgement=Judgement("cy", *judgement))
    played = visit(rehearsal, "ada", "fay", ruling, claim=CY_ROBBED_ADA, reports=True)
    return played.entries(Kind.SENTENCE, Kind.STANDING)[0].id


def test_a_luo_sells_what_is_in_the_scabbard_and_su_qingyue_lies_until_shown_proof(begin):
    # Wu Mei holds the pawned sword, and would know from the start if it counted as proof.
    pack = load_pack("sect")
    pack = pack.model_copy(
        update={"things": pack.things | {"sword": pack.things["sword"].model_copy(update={"proves": None})}}
    )
    rehearsal = begin((1, "a-luo", "investigate"), pack=pack, cast=len(pack.characters))
    setting = rehearsal.run.setting
    secret, search = setting.secrets["su-qingyue.1"], setting.actions["investigate"][0]

    def knowers():
        return {who for who, mind in rehearsal.world.minds.items() if secret.id in secrets_held(mind.lore)}

    before = knowers()
    rehearsal.period(Intent("a-luo", search, "su-qingyue"))
    assert knowers() - before == {"a-luo"}
    terms = Terms(DealKind.TRADE, "a-luo", "wu-mei", {}, {setting.money: 5})
    offer = replace(terms, favours=(Favour(FavourKind.SECRET, "a-luo", secret.id),))
    lines = [says("a-luo", offer=offer), says("wu-mei", accepts=1)]
    rehearsal.period(Intent("a-luo", setting.actions["visit"][0], "wu-mei"), lines=lines)
    assert knowers() - before == {"a-luo", "wu-mei"}
    for who in ("a-luo", "wu-mei"):
        assert "竹" in meet(rehearsal, who)(f"ask {who} 苏清月有什么秘密？").reply
    su = meet(rehearsal, "su-qingyue")
    assert {su("secret-1").answers[0].stance for _ in range(5)} == {"lie"}
    assert not any("竹片" in su(key).reply for key in su.game.case.facts)
    [proof] = su(f"search {setting.cast['a-luo'].home}").found
    assert su(f"show {proof}").answers[0].line == secret.declared.text


def test_a_secret_has_no_tell_and_reaches_no_model_until_proof_is_shown(begin):
    rehearsal = begin()
    rehearsal.period()
    owner, other = meet(rehearsal, "ben"), meet(rehearsal, "cy")
    lie, truth = (each(f"ask {who} Do you have any secrets?") for who, each in (("ben", owner), ("cy", other)))
    assert (lie.answers[0].stance, truth.answers[0].stance) == ("lie", "truth")
    assert (lie.follow_ups, lie.noted, lie.new_topics) == (truth.follow_ups, truth.noted, truth.new_topics)
    assert len(owner.progress.topics) == len(other.progress.topics)
    requests = []

    def model(request):
        requests.append(json.dumps(request))
        return at_random(request) if "response_format" in request else "Well."

    async def question(url):
        endpoint, inquiry = Endpoint(EndpointSettings("m", url, 10)), owner.game.case
        player = Player(game=Game(inquiry, Voice(endpoint, MemoryLog(), inquiry.language)))
        await player.make("secret-1", "ask ben What are you hiding?", "ask ben Tell me about your sword.", "goals")
        before = "".join(requests)
        await player.make("search hut-1", "show secret-1-proof-1")
        await endpoint.aclose()
        return before

    with serve(model) as server:
        before = asyncio.run(question(server.url))
    assert before and "bamboo" not in before and "pawned" not in before and "bamboo" in requests[-1]


def test_a_cover_story_is_told_on_its_topic_and_any_trace_breaks_it(begin):
    parts = open_pack().model_dump(exclude_defaults=True)
    traces = [{"text": "a slat"}, {"text": "a pawn ticket", "place": "mine"}]
    full = {"text": BAMBOO, "topic": "the scabbard", "cover": "It is being sharpened.", "traces": traces}
    parts["characters"]["ben"]["secrets"] = [full, "I cannot swim.", "I am afraid of geese."]
    rehearsal = begin(pack=open_pack(characters=parts["characters"]))
    rehearsal.period()
    for where, proof, admission in (
        ("mine", "secret-1-proof-2", BAMBOO),
        ("hut-1", "secret-1-proof-1", BAMBOO),
        ("hut-1", "secret-3-proof-1", "I am afraid of geese."),
    ):
        ben = meet(rehearsal, "ben")
        assert ben("the scabbard").reply == "It is being sharpened."
        assert ben("secret-3", f"search {where}", f"show {proof}").answers[0].line == admission


def test_proof_is_found_where_the_run_took_it_and_an_exposed_secret_is_admitted(begin):
    rehearsal = begin((1, "ada", "investigate"))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    [slat] = rehearsal.world.things_of("ada")
    rehearsal.period(Intent("ada", "give", "cy", item=slat.id, amount=1))
    ben = meet(rehearsal, "ben")
    assert ben("search hut-1").found == () and ben("search hut-2").found == ("secret-1-proof-1",)
    assert "a slat of bamboo" in meet(rehearsal, "cy")("things").reply
    visit(rehearsal, "cy", "ben", claim=BENS_SECRET)
    assert meet(rehearsal, "ben")("secret-1").reply == BAMBOO


def test_a_secret_whose_proof_is_burnt_stays_denied(begin):
    rehearsal = begin((1, "ada", "investigate"), (2, "ada", "attempt"))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    [slat] = rehearsal.world.things_of("ada")
    rehearsal.period(tries("ada", item=slat.id), stakes=[staking("ada", Stake("destroy", item=slat.id))])
    ben = meet(rehearsal, "ben")
    assert not ben.game.case.evidence and {ben("secret-1").answers[0].stance for _ in range(5)} == {"lie"}


def test_bought_silence_sounds_like_ignorance_and_its_price_is_extortion(begin):
    rehearsal = begin((1, "ada", "investigate"))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    assert BAMBOO in meet(rehearsal, "ada")("ask ada What is Ben hiding?").reply
    [paid] = sells(rehearsal, "ada", "ben", Favour(FavourKind.SILENCE, "ada")).entries(Kind.EXTORT)
    ada, cy = meet(rehearsal, "ada"), meet(rehearsal, "cy")
    quiet, ignorant = ada("secrets-ben"), cy("secrets-ben")
    assert (quiet.reply, quiet.new_topics, quiet.follow_ups) == (ignorant.reply, (), ignorant.follow_ups)
    assert not any("bamboo" in ada(key).reply for key in ada.game.case.facts)
    assert "Ada got 5 coins out of me by threats" in meet(rehearsal, "ben")(paid.id).reply
    assert "never" in ada("theft-ben").reply and "threats" in ada("extortion").reply
    assert "never" in cy("extortion").reply and paid.id not in cy.game.case.facts


def test_the_framed_protest_and_the_forger_conceals_until_shown_the_forgery(begin):
    rehearsal, forging = begin((1, "ada", "attempt")), Stake("forge", "cy", "ada", "seize", text="a receipt")
    rehearsal.period(tries("ada", "I forge a receipt in Cy's hand.", secretly=True), stakes=[staking("ada", forging)])
    key = sentence(rehearsal, Penalty.IMPOSE, "gaoled", 3)
    ada, cy = meet(rehearsal, "ada"), meet(rehearsal, "cy")
    protest = cy(key)
    assert protest.answers[0].stance == "truth" and "Fay sentenced me on a charge of robbing Ada" in protest.reply
    assert "Cy is in gaol" in cy("standing-gaoled").reply and key not in meet(rehearsal, "eli").game.case.facts
    assert ada("forgery").reply == cy("forgery").reply and "receipt" not in ada("things").reply
    assert "I faked the evidence against Cy" in ada("search hut-0", "show forgery-1").reply


def test_a_sentenced_thief_protests_until_shown_the_loot(begin):
    rehearsal = begin((1, "cy", "steal"))
    [theft] = rehearsal.period(Intent("cy", "steal", "ada")).entries(Kind.SEIZE)
    key, cy = sentence(rehearsal, Penalty.FINE), meet(rehearsal, "cy")
    assert cy(key).answers[0].stance == "lie"
    assert cy("search hut-2", f"show {theft.id}-loot").reply.endswith("The charge was true.")


def test_a_secret_hold_is_kept_back_in_the_words_of_one_who_has_none(begin):
    rehearsal = begin((1, "ada", "attempt"))
    rehearsal.period(tries("ada", target="ben"), stakes=[staking("ada", Stake("begin", item="thumb"))])
    held, free = meet(rehearsal, "ben")("standing-thumb"), meet(rehearsal, "cy")("standing-thumb")
    assert held.reply == free.reply and (held.answers[0].state, free.answers[0].state) == ("concealed", "known")
    assert "Fay is warden" in meet(rehearsal, "cy")("ask cy Who has the wardenship?").reply


class Planning(Rehearsal):
    async def intend(self, view):
        reply = await super().intend(view)
        return reply and (replace(reply[0], plan=reply[0].text), reply[1])


def test_a_plan_is_told_unless_it_touches_a_secret_and_a_finding_by_its_finder_alone(begin):
    rehearsal, finding = begin((1, "ada", "investigate"), kind=Planning), "An older shaft runs under the floor."
    rehearsal.period(
        Intent("ada", "investigate", place="mine"),
        Intent("ben", "rest"),
        requests=[Request("find", "ada", item="mine", text=finding)],
        diaries={"ada": "Dig deeper.", "ben": "Redeem the pawned sword."},
    )
    ada, ben, cy = (meet(rehearsal, who) for who in ("ada", "ben", "cy"))
    assert "Dig deeper." in ada("ask ada What are your plans?").reply and ben("plan").reply == cy("plan").reply
    assert finding in ada("ask ada What have you found out?").reply and finding not in repr(cy.game.case)


def test_a_stolen_thing_is_not_shown_off_and_makes_a_case(begin):
    rehearsal = begin((1, "cy", "steal"))
    idle = (Intent(who, "rest") for who in ("ada", "ben", "dot", "eli", "fay"))
    rehearsal.period(Intent("cy", "steal", "dot", item="thing:sword"), *idle)
    assert rehearsal.held("cy", "thing:sword") == 1 and "sword" not in meet(rehearsal, "cy")("things").reply
    case = asyncio.run(generate(rehearsal.run, 1, "alibi")).value
    assert case.solution.culprit == "cy" and case.evidence[case.solution.proof[1]].name == "signs of Ben's sword"


def test_a_goal_that_would_give_a_secret_away_is_left_out(begin):
    pack = load_pack("sect")
    rehearsal = begin(pack=pack, cast=len(pack.characters))
    rehearsal.period()
    rank, sword = (goal.text for goal in pack.characters["su-qingyue"].goals)
    reply = meet(rehearsal, "su-qingyue")("goals").reply
    assert rank in reply and sword not in reply

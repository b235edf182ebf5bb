"""The examples that must hold, played by the sect's own characters through real periods and year ends."""

from hashlib import sha256

import msgspec
import pytest
from msgspec.structs import replace

from tallytale.errors import Stopped
from tallytale.ledger import gated
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import Outcome
from tallytale.ledger.entries import HEALTH, Context, DealKind, Kind, Reason, Terms
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.world.pack.loading import load_pack
from tallytale.world.pack.shape import Action, Hazard, Place, Rules
from tallytale.world.runs.run import rows_of
from tallytale.world.setting.records import Intent, Request, Ruling
from tallytale.world.setting.wording import describe_verdict
from tests.support.worlds import LOSES, Rehearsal, says, seed_where

STONE, JADE, IRON = "spirit-stone", "bone-jade", "cold-iron"
RICH_FIND = {JADE: 15, IRON: 3, STONE: 4}


@pytest.fixture(scope="module")
def sect():
    """The sect's people, with figures of the test's own so that tuning the pack cannot move them."""
    pack = load_pack("sect")
    mine = Place(name="骨玉矿", stock=dict.fromkeys(RICH_FIND, 500), yields=RICH_FIND)
    actions = {act: Action(act=act, name=act) for act in ("rest", "visit", "investigate")}
    actions["dig"] = Action(act="gather", name="下矿", place="mine", chance=30)
    means = {"holdings": {STONE: 46, JADE: 6}}
    return pack.model_copy(
        update={
            "characters": {who: member.model_copy(update=means) for who, member in pack.characters.items()},
            "places": pack.places | {"mine": mine},
            "actions": actions,
            "hazards": {"cave-in": Hazard(name="塌方", places=("mine",), chance=0, harm=1)},
            "rules": Rules(accounts_every=1000),
        }
    )


def test_boasts_of_control_stay_word_for_word_as_beliefs_while_real_deeds_are_confirmed(rehearse, sect):
    play = rehearse(sect)
    play.period(Intent("nie-jiu", "investigate", place="mine"), Intent("a-luo", "rest"))
    his_rule = Recollection(
        "苏清月与阿萝，都已在我掌控之中。",
        tuple(Claim(ClaimKind.OTHER, "nie-jiu", who) for who in ("su-qingyue", "a-luo")),
        ("su-qingyue", "a-luo"),
    )
    his_savings = Recollection("我攒下四十六枚灵石。", (Claim(ClaimKind.HOLDS, "nie-jiu", None, STONE, 46),))
    his_inquiry = Recollection("我暗中查访过矿上。", (Claim(ClaimKind.INVESTIGATE, "nie-jiu"),))
    proof = Claim(ClaimKind.EVIDENCE, "a-luo", "su-qingyue")
    her_hold = Recollection("吴媚已被我捏在手里，苏清月走私的证据也在我这儿。", (proof,), ("wu-mei",))

    played = play.end_year({"nie-jiu": [his_rule, his_savings, his_inquiry], "a-luo": [her_hold]})

    assert [(e.summary, e.truth_status, e.involved, e.about) for e in play.run.read(LifeEvent)] == [
        (his_rule.summary, "subjective", (), ("su-qingyue", "a-luo")),
        (his_savings.summary, "objective", (), ()),
        (his_inquiry.summary, "objective", (), ()),
        (her_hold.summary, "subjective", (), ("wu-mei", "su-qingyue")),
    ]
    assert played.of(LifeEvent)[2].backed_by
    assert [event.confirmed for event in play.reckonings["nie-jiu"][0]] == [False, True, True]
    [verdict] = play.reckonings["a-luo"][0][0].verdicts
    assert verdict.claim == proof and "查无实据" in describe_verdict(play.run.setting, verdict, for_reader=False)
    mind = play.world.minds["nie-jiu"]
    assert [held.text for held in mind.convictions] == [his_rule.summary]
    assert mind.facts and not any("掌控" in fact.text for fact in mind.facts)


def test_a_lone_boast_of_draining_a_rival_never_reaches_the_rival(rehearse, sect):
    boast = "我夜闯苏清月的洞府，吸干了她的修为。"
    drained = Recollection(boast, (Claim(ClaimKind.HARM, "nie-jiu", "su-qingyue", HEALTH, 90),), ("su-qingyue",))

    def three_years(diary, recollections):
        play = rehearse(sect, periods=2)
        for _ in range(3):
            play.period(Intent("nie-jiu", "rest"), Intent("su-qingyue", "rest"), diaries={"nie-jiu": diary})
            play.period(Intent("nie-jiu", "visit", "su-qingyue"))
            play.end_year({"nie-jiu": recollections})
        return play

    boastful, quiet = three_years(boast, [drained]), three_years("无事。", [])

    assert [event.truth_status for event in boastful.run.read(LifeEvent)] == ["subjective"] * 3
    assert boastful.views["nie-jiu"][-1].mind.convictions[-1].text == boast
    assert boastful.held("su-qingyue", HEALTH) == 100
    # A prompt is written from a view or a brief, and from nothing else.
    assert boastful.views["su-qingyue"] == quiet.views["su-qingyue"] != []
    assert boastful.briefs == quiet.briefs != []
    assert boastful.world.books == quiet.world.books


def test_bai_ling_fails_her_roll_on_a_rich_site_and_keeps_half_the_goods_and_no_money(rehearse, sect):
    play = rehearse(sect, seed=seed_where(("bai-ling", "gather", LOSES)))
    award = [Request("gather_items", "bai-ling", None, item, amount) for item, amount in RICH_FIND.items()]

    [haul] = play.period(Intent("bai-ling", "dig"), requests=award).entries(Kind.GATHER)

    assert tuple(award) in [ruling.requests for ruling in play.run.read(Ruling)]
    assert haul.roll.outcome is Outcome.FAILURE
    assert haul.received("character:bai-ling") == {JADE: 7, IRON: 1}
    # A period always rolls, so the roll can only be missing at the ledger's own door.
    assert gated.gather(play.world.ledger, "bai-ling", "mine", RICH_FIND, None, Context()).postings == haul.postings
    boasts = [Recollection("挖着了。", (Claim(ClaimKind.GAIN, "bai-ling", None, JADE, n),)) for n in (15, 7)]
    assert [event.confirmed for event in play.end_year({"bai-ling": boasts}).of(LifeEvent)] == [False, True]


def test_qin_wuyi_believes_that_he_is_confined_but_nothing_stops_him_leaving(rehearse, sect):
    play = rehearse(sect)
    confined = Claim(ClaimKind.CONFINED, "qin-wuyi")
    play.period(Intent("qin-wuyi", "rest"), diaries={"qin-wuyi": "他们不许我出门。"})
    [event] = play.end_year({"qin-wuyi": [Recollection("我被软禁了一整年。", (confined,))]}).of(LifeEvent)

    played = play.period(Intent("qin-wuyi", "dig"))

    [belief] = play.views["qin-wuyi"][-1].mind.convictions
    assert (event.truth_status, belief.claims, belief.clung_to) == ("subjective", (confined,), True)
    assert [(move.actor, move.context.place) for move in played.entries(Kind.MOVE)] == [("qin-wuyi", "mine")]
    assert played.refusals == [] and "软禁" not in repr(play.briefs)


def agree_a_trade(play):
    terms = Terms(DealKind.TRADE, "bai-ling", "wu-mei", {JADE: 3}, {STONE: 5})
    return play.period(
        Intent("bai-ling", "visit", "wu-mei"),
        Intent("wu-mei", "rest"),
        lines=[says("bai-ling", offer=terms), says("wu-mei", accepts=1)],
        requests=[Request("trade", "bai-ling", "wu-mei", JADE, 3), Request("trade", "wu-mei", "bai-ling", STONE, 5)],
    )


def test_a_trade_that_both_sides_report_settles_once(rehearse, sect):
    play = rehearse(sect)
    played = agree_a_trade(play)
    [trade] = played.entries(Kind.TRADE)
    reports = {
        "bai-ling": [Recollection("卖给吴媚三块骨玉。", (Claim(ClaimKind.TRADE, "bai-ling", "wu-mei", JADE, 3),))],
        "wu-mei": [Recollection("付了白灵五枚灵石。", (Claim(ClaimKind.TRADE, "wu-mei", "bai-ling", STONE, 5),))],
    }
    events = play.end_year(reports).of(LifeEvent)

    assert played.refusals == [Reason.ALREADY_SETTLED] * 2
    assert [(event.truth_status, event.backed_by) for event in events] == [("objective", (trade.id,))] * 2
    assert (play.held("bai-ling", JADE), play.held("bai-ling", STONE)) == (3, 51)


def test_a_second_settlement_planted_in_the_store_is_caught_by_the_audit(store, sect):
    play = Rehearsal(store, sect)
    [trade] = agree_a_trade(play).entries(Kind.TRADE)
    books = play.world.books
    again = replace(trade, id=f"T{books.count + 1}", period=2, previous=books.head, hash="")
    again = replace(again, hash=sha256(msgspec.json.encode(again, order="sorted")).hexdigest())
    play.run.stream.commit(play.run.last_step() + 1, rows_of([again]), again.hash)

    [fault] = play.faults()

    assert (fault.entry, fault.check) == (again.id, "settlement") and trade.id in fault.detail
    with pytest.raises(Stopped, match=f"{again.id} settles deal"):
        play.period()

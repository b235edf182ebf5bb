"""Standings, secrets, forgeries, hearings and favours, each through the real period."""

from itertools import count

import pytest

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import roll_d100
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Kind, Reason, Terms
from tallytale.ledger.life_events import LifeEvent, Recollection, TruthStatus
from tallytale.world.minds.learning import secrets_held
from tallytale.world.setting.records import Assertion, Hearing, Intent, Judgement, Penalty, Stake, Tone
from tests.support.open_world import open_pack, staking, tries, visit
from tests.support.worlds import WINS, says, seed_where

BENS_SECRET = Claim(ClaimKind.SECRET, "ben", None, "ben.1")
CY_ROBBED_ADA = Claim(ClaimKind.SEIZE, "cy", "ada")


@pytest.fixture
def begin(rehearse):
    return lambda *wishes, seed=None: rehearse(open_pack(), seed=seed or seed_where(*wishes), periods=8)


def knowers(rehearsal):
    return [who for who, mind in rehearsal.world.minds.items() if "ben.1" in secrets_held(mind.lore)]


def judge(rehearsal, accuser, claim, *judgement):
    return visit(rehearsal, accuser, "fay", says("fay", judgement=Judgement(*judgement)), claim=claim, reports=True)


def test_a_real_hold_is_confirmed_and_an_imagined_one_has_no_record(begin):
    rehearsal = begin(("ada", "attempt", WINS))
    rehearsal.period(tries("ada", target="ben"), stakes=[staking("ada", Stake("begin", item="thumb"))])
    for kind, asset in ((ClaimKind.STANDING, "thumb"), (ClaimKind.OTHER, None)):
        holds = [Recollection(f"{who} is mine.", (Claim(kind, "ada", who.lower(), asset),)) for who in ("Ben", "Cy")]
        rehearsal.period(Intent("ada", "rest"))
        real, imagined = rehearsal.end_year({"ada": holds}).of(LifeEvent)
        assert real.confirmed and real.backed_by and imagined.truth_status is TruthStatus.SUBJECTIVE


def test_a_forged_receipt_gets_an_innocent_confined(begin):
    rehearsal, forging = begin(("ada", "attempt", WINS)), Stake("forge", "cy", "ada", "seize", text="a receipt")
    rehearsal.period(tries("ada", "I forge a receipt in Cy's hand.", secretly=True), stakes=[staking("ada", forging)])
    played = judge(rehearsal, "ada", CY_ROBBED_ADA, "cy", Penalty.IMPOSE, "gaoled", 2)
    [hearing], [said] = played.of(Hearing), played.of(Assertion)
    assert hearing.sentence and hearing.exhibits and not hearing.guilty and said.believed_by == ("fay",)
    for intent in (Intent("cy", "dig"), tries("cy", target="ben")):
        rehearsal.period(intent)
        assert rehearsal.world.books.people["cy"].place == "gaol"
    rehearsal.period(Intent("cy", "dig"))
    assert rehearsal.world.books.people["cy"].place == "mine"
    assert [who for who, views in rehearsal.views.items() if "forger='ada'" in repr(views)] == ["ada"]


def test_a_sentence_keeps_to_the_packs_limits_and_is_passed_once(begin):
    rehearsal = begin()
    judge(rehearsal, "ada", CY_ROBBED_ADA, "cy", Penalty.RESTITUTION, None, 999)
    assert (rehearsal.held("cy", "coin"), rehearsal.held("ada", "coin")) == (30, 70)
    assert judge(rehearsal, "ada", CY_ROBBED_ADA, "cy", Penalty.FINE).refusals == [Reason.ALREADY_SETTLED]
    hurt = Claim(ClaimKind.HARM, "cy", "ada")
    assert judge(rehearsal, "ada", hurt, "cy", Penalty.IMPOSE, "warden").refusals
    assert judge(rehearsal, "ada", hurt, "eli", Penalty.FINE).refusals == [Reason.NO_CHARGE]
    usurping = says("ben", judgement=Judgement("cy", Penalty.FINE))
    assert visit(rehearsal, "ada", "ben", usurping, claim=hurt, reports=True).refusals == [Reason.NO_POWER]


def test_a_report_that_gets_no_judgement_is_dismissed(begin):
    [hearing] = visit(begin(), "ada", "fay", claim=CY_ROBBED_ADA, reports=True).of(Hearing)
    assert (hearing.accuser, hearing.judge, hearing.sentence) == ("ada", "fay", None)


def test_the_banished_take_no_more_part(begin):
    rehearsal = begin()
    visit(rehearsal, "cy", "dot", says("dot", accepts=1), offer=alliance("cy", "dot"))
    judge(rehearsal, "ada", CY_ROBBED_ADA, "cy", Penalty.IMPOSE, "exiled")
    assert rehearsal.period(Intent("ada", "visit", "cy")).refusals == [Reason.OUT_OF_REACH]
    assert "cy" not in rehearsal.world.living() and rehearsal.world.books.holders_of("allies") == []


def test_an_office_that_falls_vacant_is_filled(begin):
    rehearsal = begin(("ada", "attempt", WINS))
    rehearsal.period(tries("ada", target="fay"), stakes=[staking("ada", Stake("end", item="warden"))])
    assert rehearsal.world.offices() == []
    rehearsal.period(), rehearsal.period()
    assert [each.holder != "fay" for each in rehearsal.world.offices()] == [True]


def alliance(who, other):
    return Terms(DealKind.GIFT, who, other, {}, favours=(Favour(FavourKind.STANDING, who, "allies"),))


def test_an_alliance_needs_both(begin):
    rehearsal = begin()
    assert visit(rehearsal, "ada", "ben", offer=alliance("ada", "ben")).entries(Kind.STANDING) == []
    visit(rehearsal, "ada", "ben", says("ben", accepts=1), offer=alliance("ada", "ben"))
    assert rehearsal.world.books.standing_of("allies", "ben", "ada")


def selling(who, buyer, favour, coins=9):
    return Terms(DealKind.TRADE, who, buyer, {}, {"coin": coins}, favours=(favour,))


def test_a_secret_is_found_sold_and_used_for_blackmail(begin):
    rehearsal = begin(("ada", "investigate", WINS))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    assert knowers(rehearsal) == ["ada", "ben"] and "bamboo" not in repr(rehearsal.briefs)
    sale = selling("ada", "cy", Favour(FavourKind.SECRET, "ada", "ben.1"))
    visit(rehearsal, "ada", "cy", says("cy", accepts=1), offer=sale)
    assert knowers(rehearsal) == ["ada", "ben", "cy"] and rehearsal.held("ada", "coin") == 59
    hush = selling("cy", "ben", Favour(FavourKind.SILENCE, "cy"))
    [paid] = visit(rehearsal, "cy", "ben", says("ben", accepts=1), offer=hush).entries(Kind.EXTORT)
    books = rehearsal.world.books
    assert (paid.actor, paid.target) == ("cy", "ben") and books.standing_of("silence", "cy", "ben")
    assert books.feeling("ben", "cy", "trust") < 0 == books.feeling("cy", "ben", "trust")
    [broken] = visit(rehearsal, "cy", "dot", claim=BENS_SECRET).entries(Kind.STANDING)
    assert broken.standing.ended


def test_proof_exposes_a_secret_and_goes_with_the_thing(begin):
    rehearsal = begin(("ada", "investigate", WINS))
    rehearsal.period(Intent("ada", "investigate", "ben"))
    [slat] = rehearsal.world.things_of("ada")
    rehearsal.period(Intent("ada", "give", "cy", item=slat.id, amount=1))
    assert not visit(rehearsal, "ada", "ben", claim=BENS_SECRET).of(Assertion)[0].exposes
    assert visit(rehearsal, "cy", "ben", claim=BENS_SECRET).of(Assertion)[0].exposes


def test_nobody_tells_or_sells_a_secret_by_guessing_its_id(begin):
    rehearsal = begin()
    assert visit(rehearsal, "ada", "cy", claim=BENS_SECRET).of(Assertion)[0].claim.asset is None
    sale = selling("ada", "cy", Favour(FavourKind.SECRET, "ada", "ben.1"))
    assert Reason.UNKNOWN_SECRET in visit(rehearsal, "ada", "cy", says("cy", accepts=1), offer=sale).refusals
    assert visit(rehearsal, "cy", "ada", says("ada", accepts=1), offer=sale).refusals == [Reason.UNKNOWN_SECRET]
    [event] = rehearsal.end_year({"ada": [Recollection("I know.", (BENS_SECRET,))]}).of(LifeEvent)
    assert knowers(rehearsal) == ["ben"] and not event.confirmed and event.verdicts[0].claim.asset is None


def test_a_planted_thing_is_unknown_to_its_holder_and_fools_its_finder(begin):
    wishes = ((1, "dot", "attempt"), (2, "ada", "investigate"))
    seed = next(n for n in count(1) if all(roll_d100(n, 1, *wish, 50).value in WINS for wish in wishes))
    rehearsal, planting = begin(seed=seed), staking("dot", Stake("plant", item="thing:sword"))
    rehearsal.period(tries("dot", target="cy", item="thing:sword", secretly=True), stakes=[planting])
    rehearsal.period(Intent("ada", "investigate", "cy"))
    assert rehearsal.views["cy"][-1].things == ()
    assert rehearsal.world.minds["ada"].lore[-1].claim == Claim(ClaimKind.SEIZE, "cy", "ben", "thing:sword")


def test_a_deal_with_a_favour_settles_on_both_legs_or_neither(begin):
    rehearsal = begin()
    loan = Terms(DealKind.LOAN, "ada", "dot", {"coin": 5}, {"coin": 6}, {"thing:sword": 1}, 7)
    visit(rehearsal, "ada", "dot", says("dot", accepts=1), offer=loan)
    for price, is_forgiven in ((999, False), (2, True)):
        pardon = selling("ada", "dot", Favour(FavourKind.FORGIVENESS, "ada"), price)
        visit(rehearsal, "ada", "dot", says("dot", accepts=1), offer=pardon)
        assert (rehearsal.held("dot", "thing:sword"), not rehearsal.world.books.contracts) == (is_forgiven, is_forgiven)


@pytest.mark.parametrize(("tone", "kind"), [(Tone.WARM, Kind.GIFT), (Tone.SHARP, Kind.EXTORT)])
def test_what_is_paid_under_threat_is_extortion_whatever_the_sum(begin, tone, kind):
    less = says("ben", offer=Terms(DealKind.GIFT, "ben", "ada", {"coin": 2}))
    played = visit(begin(), "ada", "ben", less, offer=Terms(DealKind.GIFT, "ben", "ada", {"coin": 9}), tone=tone)
    assert [entry.kind for entry in played.entries(Kind.GIFT, Kind.EXTORT)] == [kind]


def test_what_was_given_before_a_threat_is_still_a_gift(begin):
    demand = says("ben", offer=Terms(DealKind.GIFT, "ada", "ben", {"coin": 9}))
    played = visit(
        begin(), "ada", "ben", demand, says("ada", accepts=2), offer=Terms(DealKind.GIFT, "ada", "ben", {"coin": 2})
    )
    paid = [(entry.kind, entry.paid("character:ada")) for entry in played.entries(Kind.GIFT, Kind.EXTORT)]
    assert paid == [(Kind.GIFT, {"coin": 2}), (Kind.EXTORT, {"coin": 9})]


def test_a_demand_in_the_last_line_still_gets_an_answer(begin):
    demand = says("ben", offer=Terms(DealKind.GIFT, "ada", "ben", {"coin": 9}))
    assert visit(begin(), "ada", "ben", says("ben"), says("ada"), demand, says("ada", accepts=4)).entries(Kind.EXTORT)


def test_nobody_believes_what_they_deny(begin):
    rehearsal, rumour = begin(), Claim(ClaimKind.SEIZE, "cy", "dot")
    for _ in range(6):
        played = visit(rehearsal, "ada", "ben", says("ben", claim=rumour, denies=True), claim=rumour)
        assert [said.believed_by for said in played.of(Assertion)] == [(), ()]


def test_a_victim_remembers_a_theft_through_a_busy_year(begin):
    rehearsal = begin(("ada", "steal", WINS))
    [theft] = rehearsal.period(Intent("ada", "steal", "ben")).entries(Kind.SEIZE)
    for _ in range(6):
        rehearsal.period(Intent("ben", "give", "cy", item="jade", amount=1), Intent("cy", "dig"))
    mind = rehearsal.world.minds["ben"]
    assert [(notice.entry.id, notice.entry.actor) for notice in mind.lasting] == [(theft.id, None)]


def test_a_hidden_deed_is_confirmed_to_whoever_has_seen_proof(begin):
    wishes = ((1, "ada", "steal"), (2, "cy", "investigate"))
    rehearsal = begin(seed=next(n for n in count(1) if all(roll_d100(n, 1, *w, 50).value in WINS for w in wishes)))
    rehearsal.period(Intent("ada", "steal", "eli"))
    rehearsal.period(Intent("cy", "investigate", "ada"), Intent("dot", "rest"))
    told = [Recollection("Ada robbed Eli.", (Claim(ClaimKind.SEIZE, "ada", "eli"),))]
    events = rehearsal.end_year({"cy": told, "dot": told}).of(LifeEvent)
    assert [(event.character, event.confirmed) for event in events] == [("cy", True), ("dot", False)]


def test_a_real_gift_does_not_vouch_for_an_invented_beating(begin):
    rehearsal, gift = begin(), Claim(ClaimKind.GIFT, "ada", "ben")
    for _ in range(2):
        rehearsal.period(Intent("ada", "give", "ben", item="coin", amount=1))
    boast, plain = "I crippled Ben, and tossed him a coin.", "I gave Ben a coin."
    beating = Claim(ClaimKind.HARM, "ada", "ben")
    rehearsal.deeds_read = {boast: [beating, gift], plain: [gift]}
    events = rehearsal.end_year({"ada": [Recollection(text, (gift,)) for text in (boast, plain)]}).of(LifeEvent)
    assert [(event.truth_status, event.uncovered) for event in events] == [
        ("subjective", (beating,)),
        ("objective", ()),
    ]


def test_a_demand_that_was_refused_and_its_sentence_can_be_told_and_borne_out(begin):
    rehearsal = begin()
    visit(rehearsal, "cy", "ada", offer=Terms(DealKind.GIFT, "ada", "cy", {"coin": 9}))
    [hearing] = judge(rehearsal, "ada", Claim(ClaimKind.EXTORT, "cy", "ada"), "cy", Penalty.FINE).of(Hearing)
    claims = (
        Claim(ClaimKind.DEMAND, "cy", "ada"),
        Claim(ClaimKind.SENTENCE, "fay", "cy"),
        Claim(ClaimKind.OUST, "fay", "cy"),
    )
    events = rehearsal.end_year({"cy": [Recollection("So it went.", (claim,)) for claim in claims]}).of(LifeEvent)
    assert hearing.guilty and [event.confirmed for event in events] == [True, True, False]


def test_a_sentence_stands_though_its_judge_is_robbed_of_the_office_that_period(begin):
    rehearsal = begin(("ben", "attempt", WINS))
    lines = [says("ada", claim=CY_ROBBED_ADA, reports=True), says("fay", judgement=Judgement("cy", Penalty.FINE))]
    coup = staking("ben", Stake("end", item="warden"))
    intents = (Intent("ada", "visit", "fay"), tries("ben", target="fay", secretly=True))
    played = rehearsal.period(*intents, lines=lines, stakes=[coup])
    assert [entry.kind for entry in played.entries(Kind.SENTENCE, Kind.STANDING)] == [Kind.SENTENCE, Kind.STANDING]


def test_a_thing_that_its_keeper_hid_is_fetched_to_be_given(begin):
    rehearsal = begin(("dot", "attempt", WINS))
    rehearsal.period(tries("dot", item="thing:sword"), stakes=[staking("dot", Stake("hide", item="thing:sword"))])
    assert rehearsal.held("dot", "thing:sword") == 0
    visit(rehearsal, "dot", "ben", offer=Terms(DealKind.GIFT, "dot", "ben", {"thing:sword": 1}))
    assert rehearsal.held("ben", "thing:sword") == 1

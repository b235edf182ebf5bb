"""Who knows of a deed, and what talk and evidence do to that."""

import json

import pytest

from tallytale.knowledge.beliefs import Origin, State
from tallytale.knowledge.lore import Candour
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Kind, Terms, Trace, TraceKind
from tallytale.ledger.life_events import Recollection
from tallytale.world.reading.rumours import rumour
from tallytale.world.setting.records import Assertion, Intent
from tests.support.scripted import QUIET, begin, intends, play, prompts_of, question_of, role_of
from tests.support.worlds import WINS, says, seed_where, small_pack

ADA_STOLE, CY_STOLE = (Claim(ClaimKind.SEIZE, who, "ben") for who in ("ada", "cy"))


def trusting(trust):
    """A pack in which everyone trusts everyone so much, and no search fails but by a fumble."""
    pack = small_pack().model_dump()
    for who, member in pack["characters"].items():
        member["relationships"] = {other: {"trust": trust} for other in pack["characters"] if other != who}
    pack["actions"]["investigate"]["chance"] = 95
    return small_pack(characters=pack["characters"], actions=pack["actions"])


@pytest.fixture
def after_a_theft(rehearse):
    """Ada has robbed Ben, unseen."""

    def start(trust=10):
        rehearsal = rehearse(trusting(trust), seed=seed_where(("ada", "steal", WINS)), periods=12)
        [theft] = rehearsal.period(Intent("ada", "steal", "ben")).entries(Kind.SEIZE)
        assert theft.context.witnesses == ()
        return rehearsal

    return start


def lore_of(rehearsal, who):
    return [(lore.claim.actor, lore.state, lore.origin) for lore in rehearsal.world.minds[who].lore]


def tell(rehearsal, speaker, hearer, *more, **moves):
    return rehearsal.period(Intent(speaker, "visit", hearer), lines=[says(speaker, **moves), *more])


def search(rehearsal, searcher, target):
    [entry] = rehearsal.period(Intent(searcher, "investigate", target)).entries(Kind.INVESTIGATE)
    assert entry.found.kind is TraceKind.LOOT


def test_the_thief_conceals_the_victim_knows_only_the_loss_and_the_rest_know_nothing(after_a_theft):
    rehearsal = after_a_theft()
    assert lore_of(rehearsal, "ada") == [("ada", State.CONCEALED, Origin.DONE)]
    assert lore_of(rehearsal, "ben") == [(None, State.KNOWN, Origin.SEEN)]
    assert lore_of(rehearsal, "cy") == []


@pytest.mark.parametrize(
    ("speaker", "moves", "candour"),
    [
        ("ada", {"claim": ADA_STOLE}, Candour.TRUE),
        ("ada", {"claim": ADA_STOLE, "denies": True}, Candour.LIE),
        ("ada", {"claim": CY_STOLE}, Candour.LIE),
        ("cy", {"claim": CY_STOLE, "denies": True}, Candour.TRUE),
        ("ben", {"claim": CY_STOLE}, Candour.MISTAKEN),
        ("eli", {"claim": CY_STOLE}, Candour.LIE),
        ("eli", {"claim": ADA_STOLE, "denies": True}, Candour.MISTAKEN),
        ("eli", {"claim": Claim(ClaimKind.HOLDS, "eli", None, "coin", 50)}, Candour.TRUE),
        ("eli", {"claim": Claim(ClaimKind.HOLDS, "eli", None, "coin", 500)}, Candour.LIE),
    ],
)
def test_an_assertion_is_classed_against_the_ledger_and_the_speakers_beliefs(after_a_theft, speaker, moves, candour):
    [said] = tell(after_a_theft(), speaker, "dot", **moves).of(Assertion)
    assert said.candour is candour


def test_an_old_deed_is_still_known_for_true_or_false_years_later(after_a_theft):
    rehearsal = after_a_theft()
    rehearsal.end_year()
    rehearsal.end_year()
    assert tell(rehearsal, "ada", "dot", claim=ADA_STOLE, denies=True).of(Assertion)[0].candour is Candour.LIE


def test_a_lie_becomes_an_honest_mistake_and_is_traced_to_the_liar(after_a_theft):
    rehearsal = after_a_theft()
    chain = [("ada", "dot"), ("dot", "eli"), ("eli", "ben")]
    last = [tell(rehearsal, *pair, claim=CY_STOLE).of(Assertion)[0] for pair in chain][-1]
    assert lore_of(rehearsal, "ben")[-1] == ("cy", State.BELIEVES, Origin.HEARD)
    traced = rumour(rehearsal.run, last.id)
    assert [(told.speaker, told.candour) for told in traced.path] == [
        ("ada", Candour.LIE),
        ("dot", Candour.MISTAKEN),
        ("eli", Candour.MISTAKEN),
    ]
    assert (traced.began, traced.reached) == ("It began with Ada, who made it up.", 3)


def test_hearsay_is_taken_up_by_trust(after_a_theft):
    def believed(trust):
        rehearsal = after_a_theft(trust)
        return sum(len(tell(rehearsal, "ben", "dot", claim=CY_STOLE).of(Assertion)[0].believed_by) for _ in range(8))

    assert believed(10) == 8
    assert believed(-10) <= 2


def test_nobody_believes_it_of_himself_or_against_what_he_knows(after_a_theft):
    rehearsal = after_a_theft()
    assert [tell(rehearsal, "ben", who, claim=CY_STOLE).of(Assertion)[0].believed_by for who in ("cy", "ada")] == [
        (),
        (),
    ]


def test_a_subjective_memory_is_a_belief_and_evidence_corrects_it(after_a_theft):
    rehearsal = after_a_theft()
    rehearsal.period(Intent("ben", "rest"))
    rehearsal.end_year({"ben": [Recollection("Cy robbed me.", (CY_STOLE,))]})
    assert lore_of(rehearsal, "ben")[-1] == ("cy", State.BELIEVES, None)
    search(rehearsal, "ben", "ada")
    assert lore_of(rehearsal, "ben") == [("ada", State.KNOWN, Origin.SHOWN)]
    assert [held.clung_to for held in rehearsal.world.minds["ben"].convictions] == [False]
    assert rehearsal.world.books.feeling("ben", "ada", "trust") == 7


def test_real_evidence_breaks_the_lie_and_moves_a_relationship_through_the_ledger(after_a_theft):
    rehearsal = after_a_theft()
    search(rehearsal, "dot", "ada")
    told = tell(rehearsal, "dot", "ben", claim=ADA_STOLE)
    assert [(entry.actor, entry.target, entry.shifts) for entry in told.entries(Kind.RELATIONSHIP)] == [
        ("ben", "ada", {"trust": -3})
    ]
    assert lore_of(rehearsal, "ada")[0][1] is State.CONCEALED
    assert tell(rehearsal, "dot", "ada", claim=ADA_STOLE).of(Assertion)[0].exposes
    assert lore_of(rehearsal, "ada")[0][1] is State.KNOWN


def test_imagined_evidence_does_nothing(after_a_theft):
    rehearsal, forged = after_a_theft(), Trace(TraceKind.LOOT, "character:ada", "coin", ("ben",), "T1")
    for claim in (ADA_STOLE, Claim(ClaimKind.EVIDENCE, "dot", "ada")):
        told = tell(rehearsal, "dot", "ada", claim=claim, shows=(forged,), exposes=True)
        [said] = told.of(Assertion)
        assert (said.shows, said.exposes, told.entries(Kind.RELATIONSHIP)) == ((), False, [])
    assert lore_of(rehearsal, "ada")[0][1] is State.CONCEALED


def test_real_evidence_backs_a_blackmail_which_still_needs_consent(after_a_theft):
    rehearsal, demand = after_a_theft(), Terms(DealKind.GIFT, "ada", "dot", {"coin": 9})
    search(rehearsal, "dot", "ada")
    assert tell(rehearsal, "dot", "ada", offer=demand).entries(Kind.GIFT, Kind.EXTORT) == []
    assert rehearsal.world.minds["ada"].heard[-1].shows
    assert len(tell(rehearsal, "dot", "ada", says("ada", accepts=1), offer=demand).entries(Kind.EXTORT)) == 1


def test_a_model_that_repeats_its_prompt_spreads_only_what_its_character_knows(store):
    """Ada robs Ben. Everyone else writes and says all that it is told, and only Ada is ever told who did it."""

    def parrot(request):
        role, prompt = role_of(request), question_of(request)
        is_ada, lines = "You are Ada (ada)" in prompt, prompt.split("\n")
        echo = " ".join(line for line in lines if "stole" in line or "took" in line or "hide" in line)[:900] or "Hm."
        if role == "intent":
            first = "period 1, year 1" in lines[-2]
            partner = "cy" if "You are Ben" in prompt else "ben"
            action = intends("steal", target="ben") if first else intends("rest")
            return json.dumps((action if is_ada else intends("visit", target=partner)) | {"diary": echo})
        return json.dumps(QUIET[role] | ({"say": echo} if role == "line" and not is_ada else {}))

    seed = seed_where(("ada", "steal", range(1, 6)))
    run = begin(store, small_pack(), seed=seed, years=2, periods=3, cast=4)
    [theft] = play(run, parrot).entries(Kind.SEIZE)
    assert theft.context.witnesses == ()
    prompts = prompts_of(run)
    naming = {key for key, prompt in prompts.items() if "Ada stole" in prompt or "Ada took" in prompt}
    assert "y2/p3/intent/ada" in naming
    assert all("You are Ada (ada)" in prompts[key] or key.endswith("/ada") for key in naming)
    assert "Someone stole" in prompts["y1/p2/intent/ben"]
    assert "stole" not in prompts["y1/p2/intent/cy"]
    assert "Someone stole" in prompts["y1/p3/intent/cy"]

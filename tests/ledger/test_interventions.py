"""Only a ledger that is in someone's hand takes an intervention, and the auditor knows one out of place."""

import msgspec
import pytest
from msgspec.structs import replace

from tallytale.ledger import standings
from tallytale.ledger.audit import AuditState, audit
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import HEALTH, Context, Hand, Kind, Reason, Refusal, Rule, Transaction, Way, moving
from tests.support.ledgers import HERE, OPEN_CHARTER, SUCCESS, chained, faults_in, open_world, transactions

ADA, BEN = "character:ada", "character:ben"
HEARD = Context(witnesses=("cy",))
WINDFALL = Transaction(Kind.WINDFALL, None, "ada", moving({"coin": 5}, "source:mint", ADA))
LOSS = Transaction(Kind.LOSS, None, "ada", moving({"coin": 5}, ADA, "sink:tax"), rule=Rule.INTERVENTION)
RUMOUR = Transaction(Kind.RUMOUR, context=HEARD, word=Claim(ClaimKind.SEIZE, "ada", "ben"))
REVELATION = Transaction(Kind.REVELATION, context=HEARD, word=Claim(ClaimKind.SECRET, "ada", None, "ada.1"))
JAILING = standings.beginning(open_world(), "jailed", "ben", None, standings.by(Way.INTERVENTION, Context()))
SOUND = {"windfall": WINDFALL, "loss": LOSS, "rumour": RUMOUR, "revelation": REVELATION, "standing": JAILING}
UNSOUND = {
    "a windfall from a purse": replace(WINDFALL, postings=moving({"coin": 5}, BEN, ADA)),
    "a windfall from a treasury": replace(WINDFALL, postings=moving({"coin": 5}, "faction:guild", ADA)),
    "a windfall of health": replace(WINDFALL, postings=moving({HEALTH: 5}, "source:life", ADA)),
    "a loss into a purse": replace(LOSS, postings=moving({"coin": 5}, ADA, BEN)),
    "the loss of another": replace(LOSS, target="ben"),
    "a loss of more than there is": replace(LOSS, postings=moving({"coin": 500}, ADA, "sink:tax")),
    "in a scene": replace(WINDFALL, context=HERE),
    "with a roll": replace(WINDFALL, roll=SUCCESS),
    "with consent": replace(LOSS, consent=("ada",)),
    "a rumour that pays": replace(RUMOUR, postings=WINDFALL.postings),
    "a rumour that nobody hears": replace(RUMOUR, context=Context()),
    "a rumour of nothing": replace(RUMOUR, word=None),
    "a secret as a rumour": replace(RUMOUR, word=REVELATION.word),
    "a windfall with word": replace(WINDFALL, word=RUMOUR.word),
    "a change of feeling": Transaction(Kind.RELATIONSHIP, "ada", "ben", shifts={"trust": 1}),
}


def audited(*drafts):
    """The faults of entries that were put on the books behind the ledger's back."""
    history = msgspec.to_builtins(transactions(open_world()))
    for draft in drafts:
        history.append(chained(history, msgspec.to_builtins(replace(draft, year=1, period=1))))
    return {fault.entry for fault in audit(map(msgspec.json.encode, history), OPEN_CHARTER, AuditState())}


@pytest.mark.parametrize("draft", SOUND.values(), ids=SOUND)
def test_an_intervention_needs_a_hand_and_is_marked_with_it(draft):
    ledger = open_world()
    for forged in (draft, replace(draft, intervention=Hand.OWNER)):
        assert ledger.post(forged).reason is Reason.NO_POWER
    with ledger.in_the_hand_of(Hand.PACK):
        assert ledger.post(replace(draft, intervention=Hand.OWNER)).intervention is Hand.PACK
    assert ledger.post(draft).reason is Reason.NO_POWER
    assert faults_in(ledger) == []


@pytest.mark.parametrize("draft", UNSOUND.values(), ids=UNSOUND)
def test_even_a_hand_is_held_to_the_forms_by_ledger_and_auditor(draft):
    ledger = open_world()
    with ledger.in_the_hand_of(Hand.OWNER):
        assert isinstance(ledger.post(draft), Refusal)
    assert audited(replace(draft, intervention=Hand.OWNER)) == {ledger.next_id}


@pytest.mark.parametrize("draft", SOUND.values(), ids=SOUND)
def test_the_auditor_wants_the_mark_and_wants_it_before_anything_is_played(draft):
    first, marked = open_world().books.count + 1, replace(draft, intervention=Hand.OWNER)
    assert audited(marked) == set()
    assert audited(draft) == {f"T{first}"}
    assert f"T{first + 1}" in audited(Transaction(Kind.MOVE, "cy", context=HERE), marked)

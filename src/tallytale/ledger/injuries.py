"""Harm, the life of an injury, and death."""

from msgspec.structs import replace

from tallytale.ledger.books import Person
from tallytale.ledger.dice import Outcome, Roll
from tallytale.ledger.entries import (
    FULL_HEALTH,
    HEALTH,
    Amounts,
    Context,
    Injury,
    InjuryState,
    Kind,
    Rule,
    Trace,
    TraceKind,
    Transaction,
    character,
)
from tallytale.ledger.ledger import Entry, Ledger

SLIGHT = 10  # a blow below this costs health but leaves no injury
GRAVE = 25  # an injury from this up can kill by festering
HEAVIEST_BURDEN = 30
OPEN_STATES = (InjuryState.FRESH, InjuryState.HEALING, InjuryState.WORSENING)
_BURDEN_DIVISOR = {InjuryState.FRESH: 3, InjuryState.WORSENING: 2, InjuryState.HEALING: 5, InjuryState.LASTING: 8}


def burden(person: Person) -> int:
    """How many points of chance a person's injuries cost."""
    weights = (i.severity // _BURDEN_DIVISOR[i.state] for i in person.injuries.values() if i.state in _BURDEN_DIVISOR)
    return min(HEAVIEST_BURDEN, sum(weights))


def wound(ledger: Ledger, draft: Transaction, victim: str, amount: int) -> Entry:
    """Post `draft` as a loss of health, with the injury and the death that may follow from it."""
    lost = min(amount, ledger.books.held(victim, HEALTH))
    draft = replace(draft, postings=ledger.charter.retiring({HEALTH: lost}, character(victim)))
    if lost >= SLIGHT and not draft.injury:
        injury = Injury(ledger.next_id, victim, lost, InjuryState.FRESH)
        draft = replace(draft, injury=injury, traces=(*draft.traces, Trace(TraceKind.WOUND, character(victim))))
    entry = ledger.post(draft)
    if isinstance(entry, Transaction) and ledger.books.held(victim, HEALTH) == 0:
        person = ledger.books.people[victim]
        mourners = tuple(who for who in person.feelings if ledger.books.is_alive(who))
        context = Context(person.place, draft.context.scene, entry.injury.id if entry.injury else entry.id)
        ledger.post(Transaction(Kind.DEATH, victim, context=replace(context, witnesses=mourners)))
    return entry


def mishap(ledger: Ledger, victim: str, amount: int, roll: Roll | None, context: Context) -> Entry:
    """Harm with nobody behind it: a hazard, hunger, or the price of a critical failure."""
    draft = Transaction(Kind.MISHAP, target=victim, context=replace(context, hidden=False), rule=Rule.NATURE, roll=roll)
    return wound(ledger, draft, victim, amount)


def heal(ledger: Ledger, who: str, amount: int, medicine: Amounts, context: Context) -> Entry | None:
    regained = min(amount, FULL_HEALTH - ledger.books.held(who, HEALTH))
    if regained <= 0:
        return None
    account = character(who)
    postings = ledger.charter.issuing({HEALTH: regained}, account) + ledger.charter.retiring(medicine, account)
    return ledger.post(Transaction(Kind.HEAL, who, postings=postings, context=context, consent=(who,)))


def advance(ledger: Ledger, injury: Injury, roll: Roll) -> None:
    """Take an injury one period on."""
    who = injury.bearer
    health = ledger.books.held(who, HEALTH)
    setback = min(max(1, injury.severity // 3), health - 1)
    state = _next_state(injury, roll, health)
    if state is injury.state:
        return
    context = Context(ledger.books.people[who].place)
    draft = Transaction(
        Kind.INJURY, who, context=context, rule=Rule.NATURE, roll=roll, injury=replace(injury, state=state)
    )
    regained = min(injury.severity // 2, FULL_HEALTH - health)
    if state is InjuryState.FATAL:
        wound(ledger, draft, who, health)
    elif state is InjuryState.WORSENING and setback:
        wound(ledger, draft, who, setback)
    elif state is InjuryState.HEALED and regained:
        ledger.post(replace(draft, postings=ledger.charter.issuing({HEALTH: regained}, character(who))))
    else:
        ledger.post(draft)


def _next_state(injury: Injury, roll: Roll, health: int) -> InjuryState:
    disaster = roll.outcome is Outcome.CRITICAL_FAILURE
    match injury.state:
        case InjuryState.FRESH:
            return InjuryState.HEALING if roll.succeeded else InjuryState.WORSENING
        case InjuryState.HEALING if roll.succeeded:
            return InjuryState.HEALED
        case InjuryState.HEALING:
            return InjuryState.WORSENING if disaster else InjuryState.HEALING
        case _ if roll.succeeded:
            return InjuryState.HEALING
        case _ if health <= injury.severity or (disaster and injury.severity >= GRAVE):
            return InjuryState.FATAL
        case _:
            return InjuryState.LASTING

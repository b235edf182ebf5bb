"""The engine's own words for transactions, terms, traces and claims."""

from tallytale.language import capitalised
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import (
    HEALTH,
    Amounts,
    ContractState,
    Kind,
    Rule,
    Terms,
    Trace,
    TraceKind,
    Transaction,
    character,
    owner,
)
from tallytale.ledger.life_events import Verdict
from tallytale.world.pack import Act
from tallytale.world.stage import Stage

_MAY_LACK_A_TARGET = (ClaimKind.INVESTIGATE, ClaimKind.EVIDENCE, ClaimKind.OTHER, ClaimKind.TRANSFER, ClaimKind.SEIZE)


def describe(stage: Stage, entry: Transaction) -> str:
    """One sentence. An entry as a victim perceived it has no actor, and is told without one."""
    return capitalised(stage.words.say(f"entry.{happening(stage, entry)}", **particulars(stage, entry)))


def happening(stage: Stage, entry: Transaction) -> str:
    """The name of what happened, finer than the entry's kind."""
    cause, act = entry.context.cause, stage.act_of(entry.context.cause)
    if entry.contract:
        state = entry.contract.state
        by_kind = state in (ContractState.ACCEPTED, ContractState.FULFILLED, ContractState.BREACHED)
        return f"{entry.contract.terms.kind}.{state}" if by_kind else f"contract.{state}"
    match entry.kind:
        case Kind.OPENING:
            return "opening.feeling" if entry.shifts else "opening"
        case Kind.HARM:
            return "ambush" if entry.context.hidden else "blow"
        case Kind.SEIZE:
            return "embezzlement" if entry.target is None else "theft" if entry.context.hidden else "robbery"
        case Kind.ATTEMPT:
            return f"failed.{act or cause}" if act or cause == "absent" else "failed.robbery"
        case Kind.MISHAP:
            return "hazard" if cause in stage.pack.hazards else "hunger" if cause == "hunger" else "fumble"
        case Kind.TRANSFER:
            return (
                entry.rule.value if entry.rule in (Rule.DUES, Rule.ESTATE) else "wage" if act is Act.WORK else "stipend"
            )
        case Kind.GATHER | Kind.CRAFT | Kind.TRAIN | Kind.BREAKTHROUGH:
            return entry.kind.value if entry.received(character(entry.actor or "")) else f"{entry.kind}.nothing"
        case Kind.MARKET:
            return "sale" if stage.money in entry.received(character(entry.actor or "")) else "purchase"
        case Kind.INVESTIGATE:
            return f"search.{'person' if entry.target else 'place'}.{'found' if entry.found else 'nothing'}"
        case Kind.INJURY if entry.injury:
            return f"injury.{entry.injury.state}"
        case _:
            return entry.kind.value


def particulars(stage: Stage, entry: Transaction) -> dict[str, object]:
    """All that a sentence about an entry may mention."""
    actor = character(entry.actor or "")
    moved = {p.asset: -p.amount for p in entry.postings if p.amount < 0}
    gained, paid = entry.received(actor), entry.paid(actor)
    parties = (p.account for p in entry.postings if p.account.startswith(("faction:", "place:")))
    holder = holder_name(stage, next(parties, actor if entry.actor else ""))
    hazard = stage.pack.hazards.get(entry.context.cause or "")
    values: dict[str, object] = {
        "actor": stage.name(entry.actor),
        "target": stage.name(entry.target) if entry.target else holder,
        "holder": holder,
        "at": stage.at(entry.context.place),
        "things": stage.things(gained or moved),
        "paid": stage.things(paid),
        "health": moved.get(HEALTH, 0),
    }
    if hazard:
        values["hazard"] = hazard.name
    if entry.kind is Kind.BREAKTHROUGH:
        values["rank"] = stage.rank_name(entry.rank)
    if entry.shifts:
        shifts = (
            stage.words.say("shift", scale=stage.label(scale), step=f"{n:+}") for scale, n in entry.shifts.items()
        )
        values["shifts"] = stage.words.listed(shifts)
    if entry.found:
        values["trace"] = describe_trace(stage, entry.found)
    if entry.contract:
        terms = entry.contract.terms
        values |= term_values(stage, terms) | {"due": stage.date_of_tick(entry.contract.due)}
        values["terms"] = describe_terms(stage, terms)
    return values


def holder_name(stage: Stage, account: str) -> str:
    family, name = account.partition(":")[0], owner(account)
    if family == "character":
        return stage.name(name)
    named = stage.pack.factions.get(name) if family == "faction" else stage.pack.places.get(name)
    return named.name if named else stage.words.say("nobody")


def term_values(stage: Stage, terms: Terms) -> dict[str, object]:
    return {
        "giver": stage.name(terms.giver),
        "taker": stage.name(terms.taker),
        "gives": stage.things(terms.gives),
        "returns": stage.things(terms.returns),
        "periods": terms.periods,
        "pledge": stage.words.say("terms.pledge", things=stage.things(terms.pledge)) if terms.pledge else "",
    }


def describe_terms(stage: Stage, terms: Terms) -> str:
    return stage.words.say(f"terms.{terms.kind}", **term_values(stage, terms))


def describe_trace(stage: Stage, trace: Trace) -> str:
    """A noun phrase."""
    words, people = stage.words, stage.words.listed(map(stage.name, trace.people))
    date = stage.date(trace.year, trace.period)
    match trace.kind:
        case TraceKind.MARK:
            return words.say("trace.mark", mark=stage.pack.marks[trace.detail or ""].trace, date=date)
        case TraceKind.LOG:
            return words.say("trace.log", log=stage.pack.places[owner(trace.holder)].log, people=people, date=date)
        case TraceKind.WOUND:
            return words.say("trace.wound", date=date)
        case TraceKind.LOOT:
            group = stage.cast[owner(trace.holder)].faction
            victim = people if trace.people else stage.pack.factions[group or ""].name
            key = "trace.stain" if trace.detail == HEALTH else "trace.loot"
            return words.say(key, item=stage.label(trace.detail or ""), victim=victim, date=date)


def claim_values(stage: Stage, claim: Claim) -> dict[str, object]:
    words = stage.words
    amounts: Amounts = {claim.asset: claim.amount} if claim.asset and claim.amount is not None else {}
    vague = words.say("some", name=stage.label(claim.asset)) if claim.asset else words.say("something")
    return {
        "actor": stage.name(claim.actor),
        "target": stage.name(claim.target),
        "things": stage.things(amounts) if amounts else vague,
        "scale": stage.label(claim.asset or ""),
        "amount": claim.amount,
        "rank": stage.rank_name(claim.amount or 0),
    }


def describe_claim(stage: Stage, claim: Claim) -> str:
    """A clause with no full stop."""
    key = f"claim.{claim.kind}"
    if claim.kind is ClaimKind.RELATIONSHIP and claim.amount:
        key += ".up" if claim.amount > 0 else ".down"
    elif claim.kind is ClaimKind.HARM:
        key += (".unknown" if claim.actor is None else "") + (".sized" if claim.amount else "")
    elif claim.kind in _MAY_LACK_A_TARGET and not claim.target:
        key += ".alone"
    return stage.words.say(key, **claim_values(stage, claim))


def describe_verdict(stage: Stage, verdict: Verdict, *, for_reader: bool) -> str:
    """Only a reader learns that an unconfirmed claim was a lucky guess."""
    key = "confirmed" if verdict.confirmed else "lucky" if verdict.true and for_reader else "no_record"
    return stage.words.say(f"verdict.{key}", claim=describe_claim(stage, verdict.claim))

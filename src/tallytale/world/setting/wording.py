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
from tallytale.ledger.life_events import ClaimVerdict
from tallytale.world.setting.setting import Setting

_MAY_LACK_A_TARGET = (ClaimKind.INVESTIGATE, ClaimKind.EVIDENCE, ClaimKind.OTHER, ClaimKind.TRANSFER, ClaimKind.SEIZE)


def describe(setting: Setting, entry: Transaction) -> str:
    """One sentence. An entry as a victim perceived it has no actor, and is told without one."""
    return capitalised(setting.words.say(f"entry.{happening(setting, entry)}", **particulars(setting, entry)))


def happening(setting: Setting, entry: Transaction) -> str:
    """The name of what happened, finer than the entry's kind."""
    cause, act = entry.context.cause, setting.act_of(entry.context.cause)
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
            return "hazard" if cause in setting.pack.hazards else "hunger" if cause == "hunger" else "fumble"
        case Kind.TRANSFER if entry.rule in (Rule.DUES, Rule.ESTATE):
            return entry.rule.value
        case Kind.TRANSFER:
            return "wage" if setting.rules_of(cause).pays_wage else "stipend"
        case Kind.GATHER | Kind.CRAFT | Kind.TRAIN | Kind.BREAKTHROUGH:
            return entry.kind.value if entry.received(character(entry.actor or "")) else f"{entry.kind}.nothing"
        case Kind.MARKET:
            return "sale" if setting.money in entry.received(character(entry.actor or "")) else "purchase"
        case Kind.INVESTIGATE:
            return f"search.{'person' if entry.target else 'place'}.{'found' if entry.found else 'nothing'}"
        case Kind.INJURY if entry.injury:
            return f"injury.{entry.injury.state}"
        case _:
            return entry.kind.value


def particulars(setting: Setting, entry: Transaction) -> dict[str, object]:
    """All that a sentence about an entry may mention."""
    actor = character(entry.actor or "")
    moved = {p.asset: -p.amount for p in entry.postings if p.amount < 0}
    gained, paid = entry.received(actor), entry.paid(actor)
    parties = (p.account for p in entry.postings if p.account.startswith(("faction:", "place:")))
    holder = holder_name(setting, next(parties, actor if entry.actor else ""))
    hazard = setting.pack.hazards.get(entry.context.cause or "")
    values: dict[str, object] = {
        "actor": setting.name(entry.actor),
        "target": setting.name(entry.target) if entry.target else holder,
        "holder": holder,
        "at": setting.at(entry.context.place),
        "things": setting.things(gained or moved),
        "paid": setting.things(paid),
        "health": moved.get(HEALTH, 0),
    }
    if hazard:
        values["hazard"] = hazard.name
    if entry.kind is Kind.BREAKTHROUGH:
        values["rank"] = setting.rank_name(entry.rank)
    if entry.shifts:
        shifts = (
            setting.words.say("shift", scale=setting.label(scale), step=f"{n:+}") for scale, n in entry.shifts.items()
        )
        values["shifts"] = setting.words.listed(shifts)
    if entry.found:
        values["trace"] = describe_trace(setting, entry.found)
    if entry.contract:
        terms = entry.contract.terms
        values |= term_values(setting, terms) | {"due": setting.date_of_tick(entry.contract.due)}
        values["terms"] = describe_terms(setting, terms)
    return values


def holder_name(setting: Setting, account: str) -> str:
    family, name = account.partition(":")[0], owner(account)
    if family == "character":
        return setting.name(name)
    named = setting.pack.factions.get(name) if family == "faction" else setting.pack.places.get(name)
    return named.name if named else setting.words.say("nobody")


def term_values(setting: Setting, terms: Terms) -> dict[str, object]:
    return {
        "giver": setting.name(terms.giver),
        "taker": setting.name(terms.taker),
        "gives": setting.things(terms.gives),
        "returns": setting.things(terms.returns),
        "periods": terms.periods,
        "pledge": setting.words.say("terms.pledge", things=setting.things(terms.pledge)) if terms.pledge else "",
    }


def describe_terms(setting: Setting, terms: Terms) -> str:
    return setting.words.say(f"terms.{terms.kind}", **term_values(setting, terms))


def describe_trace(setting: Setting, trace: Trace) -> str:
    """A noun phrase."""
    words, people = setting.words, setting.words.listed(map(setting.name, trace.people))
    date = setting.date(trace.year, trace.period)
    match trace.kind:
        case TraceKind.MARK:
            return words.say("trace.mark", mark=setting.pack.marks[trace.detail or ""].trace, date=date)
        case TraceKind.LOG:
            return words.say("trace.log", log=setting.pack.places[owner(trace.holder)].log, people=people, date=date)
        case TraceKind.WOUND:
            return words.say("trace.wound", date=date)
        case TraceKind.LOOT:
            group = setting.cast[owner(trace.holder)].faction
            victim = people if trace.people else setting.pack.factions[group or ""].name
            key = "trace.stain" if trace.detail == HEALTH else "trace.loot"
            return words.say(key, item=setting.label(trace.detail or ""), victim=victim, date=date)


def claim_values(setting: Setting, claim: Claim) -> dict[str, object]:
    words = setting.words
    amounts: Amounts = {claim.asset: claim.amount} if claim.asset and claim.amount is not None else {}
    vague = words.say("some", name=setting.label(claim.asset)) if claim.asset else words.say("something")
    return {
        "actor": setting.name(claim.actor),
        "target": setting.name(claim.target),
        "things": setting.things(amounts) if amounts else vague,
        "scale": setting.label(claim.asset or ""),
        "amount": claim.amount,
        "rank": setting.rank_name(claim.amount or 0),
    }


def describe_claim(setting: Setting, claim: Claim) -> str:
    """A clause with no full stop."""
    key = f"claim.{claim.kind}"
    if claim.kind is ClaimKind.RELATIONSHIP and claim.amount:
        key += ".up" if claim.amount > 0 else ".down"
    elif claim.kind is ClaimKind.HARM:
        key += (".unknown" if claim.actor is None else "") + (".sized" if claim.amount else "")
    elif claim.kind in _MAY_LACK_A_TARGET and not claim.target:
        key += ".alone"
    return setting.words.say(key, **claim_values(setting, claim))


def describe_verdict(setting: Setting, verdict: ClaimVerdict, *, for_reader: bool) -> str:
    """Only a reader learns that an unconfirmed claim was a lucky guess."""
    claim, miss = describe_claim(setting, verdict.claim), verdict.miss if for_reader else verdict.told_miss
    if miss:
        instead, date = describe_claim(setting, miss.instead), setting.season(max(1, miss.period))
        return setting.words.say(f"verdict.wrong.{miss.particular}", claim=claim, instead=instead, date=date)
    key = "confirmed" if verdict.confirmed else "lucky" if verdict.true and for_reader else "no_record"
    return setting.words.say(f"verdict.{key}", claim=claim)

"""The engine's own words for transactions, terms, traces and claims."""

from collections.abc import Iterable, Mapping

from tallytale.language import capitalised, fill
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import (
    HEALTH,
    Amounts,
    ContractState,
    Favour,
    FavourKind,
    Kind,
    Rule,
    Standing,
    Terms,
    Trace,
    TraceKind,
    Transaction,
    Way,
    character,
    is_thing,
    owner,
)
from tallytale.ledger.life_events import ClaimVerdict
from tallytale.ledger.standings import SILENCE
from tallytale.world.setting.setting import Setting

_MAY_LACK_A_TARGET = (ClaimKind.INVESTIGATE, ClaimKind.EVIDENCE, ClaimKind.OTHER, ClaimKind.TRANSFER, ClaimKind.SEIZE)


def describe(setting: Setting, entry: Transaction) -> str:
    """One sentence. An entry as a victim perceived it has no actor, and is told without one."""
    return capitalised(setting.words.say(f"entry.{happening(setting, entry)}", **particulars(setting, entry)))


def happening(setting: Setting, entry: Transaction) -> str:
    """The name of what happened, finer than the entry's kind."""
    cause, act = entry.context.cause, setting.act_of(entry.context.cause)
    if entry.standing:
        return _of_a_standing(entry, entry.standing)
    if entry.contract:
        state = entry.contract.state
        if state is ContractState.CANCELLED and entry.rule is None:
            return "contract.forgiven"
        by_kind = state in (ContractState.ACCEPTED, ContractState.FULFILLED, ContractState.BREACHED)
        return f"{entry.contract.terms.kind}.{state}" if by_kind else f"contract.{state}"
    match entry.kind:
        case Kind.OPENING:
            return "opening.feeling" if entry.shifts else "opening"
        case Kind.DEATH if cause == "age":
            return "death.age"
        case Kind.CONSUME if entry.actor is None:
            return "consume.faction"
        case Kind.SENTENCE:
            return "restitution" if entry.charge and entry.received(character(entry.charge.target or "")) else "fine"
        case Kind.MAKE if entry.thing and (entry.thing.shows or entry.thing.trace):
            return "forgery" if entry.thing.shows else "proof"
        case Kind.TAKE:
            return "take.person" if entry.target else "take"
        case Kind.DESTROY:
            return "decay" if entry.rule else "erase" if entry.erased else "destroy"
        case Kind.SUCCESS | Kind.ATTEMPT if setting.rules_of(cause).has_stakes:
            return ("success" if entry.kind is Kind.SUCCESS else "failed.attempt") + (".aimed" if entry.target else "")
        case Kind.HARM:
            return "ambush" if entry.context.hidden else "blow"
        case Kind.SEIZE:
            return "embezzlement" if entry.target is None else "theft" if entry.context.hidden else "robbery"
        case Kind.ATTEMPT:
            return f"failed.{act or cause}" if act or cause in ("absent", "demand") else "failed.robbery"
        case Kind.MISHAP:
            return "hazard" if cause in setting.pack.hazards else "hunger" if cause == "hunger" else "fumble"
        case Kind.TRANSFER if entry.rule in (Rule.DUES, Rule.ESTATE, Rule.TRIBUTE):
            return entry.rule.value
        case Kind.TRANSFER:
            return "wage" if act else "stipend"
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


def _of_a_standing(entry: Transaction, standing: Standing) -> str:
    if standing.kind == SILENCE and entry.way is Way.WILL:
        return "silence.broken"
    if entry.charge:
        return "standing.sentence"
    return "standing.by" if entry.actor not in standing.parties else "standing"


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
    if entry.favours:
        mine, theirs = ([each for each in entry.favours if (each.by == entry.actor) is side] for side in (True, False))
        sides = {entry.actor or "": entry.target or "", entry.target or "": entry.actor or ""}
        values["paid"], values["things"] = (
            _with_favours(setting, amounts, favours, sides) for amounts, favours in ((paid, mine), (gained, theirs))
        )
    if setting.rules_of(entry.context.cause).has_stakes:
        values["action"] = setting.action(entry.context.cause or "").name
    if entry.standing:
        values["change"] = describe_change(setting, entry.standing)
    if claim := entry.charge or entry.word or (entry.thing.shows if entry.thing else None):
        values |= {"claim": describe_claim(setting, claim), "victim": setting.name(claim.target)}
    if entry.finding:
        values["finding"] = entry.finding.text
    if hazard:
        values["hazard"] = hazard.name
    if entry.kind is Kind.ARRIVE and entry.actor in setting.arrivals:
        values["role"] = setting.cast[entry.actor].role
    if entry.context.cause == "age" and entry.actor:
        values["age"] = setting.age(entry.actor, entry.year)
    if entry.kind is Kind.BREAKTHROUGH:
        values["rank"] = setting.rank_name(entry.rank)
    if entry.shifts:
        shifts = (
            setting.words.say("shift", scale=setting.label(scale), step=f"{n:+}") for scale, n in entry.shifts.items()
        )
        values["shifts"] = setting.words.listed(shifts)
    if trace := entry.found or entry.erased:
        values["trace"] = describe_trace(setting, trace)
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
    sides = {terms.giver: terms.taker, terms.taker: terms.giver}
    given, returned = ([each for each in terms.favours if each.by == side] for side in (terms.giver, terms.taker))
    return {
        "giver": setting.name(terms.giver),
        "taker": setting.name(terms.taker),
        "gives": _with_favours(setting, terms.gives, given, sides),
        "returns": _with_favours(setting, terms.returns, returned, sides),
        "task": setting.words.say("terms.task", task=terms.task) if terms.task else "",
        "periods": terms.periods,
        "unit": setting.words.say("terms.period" if terms.periods == 1 else "terms.periods"),
        "pledge": setting.words.say("terms.pledge", things=setting.things(terms.pledge)) if terms.pledge else "",
    }


def _with_favours(setting: Setting, amounts: Amounts, favours: Iterable[Favour], sides: Mapping[str, str]) -> str:
    goods = [setting.things(amounts)] if amounts else []
    return setting.words.listed([*goods, *(_describe_favour(setting, each, sides.get(each.by)) for each in favours)])


def _describe_favour(setting: Setting, favour: Favour, to: str | None) -> str:
    """A noun phrase. A secret on offer is named by its owner alone."""
    secret = setting.secrets.get(favour.about or "")
    values = {"by": setting.name(favour.by), "to": setting.name(to), "name": setting.label(favour.about or "")}
    if favour.kind is FavourKind.STANDING and favour.about in setting.standings:
        holder = favour.holder or to or ""
        standing = Standing("", favour.about or "", holder, favour.by if holder == to else to)
        values["name"] = describe_standing(setting, standing)
    owner = setting.name(secret.owner if secret else favour.about)
    return setting.words.say(f"favour.{favour.kind}", owner=owner, **values)


def _of_its_parties(setting: Setting, wording: str, standing: Standing) -> str:
    return fill(wording, {"holder": setting.name(standing.holder), "other": setting.name(standing.other)})


def describe_standing(setting: Setting, standing: Standing) -> str:
    """A clause in the present tense."""
    return _of_its_parties(setting, setting.standings[standing.kind].says, standing)


def describe_change(setting: Setting, standing: Standing) -> str:
    """A clause that tells of its beginning or its end."""
    declared, step = setting.standings[standing.kind], "ended" if standing.ended else "began"
    if wording := declared.ended if standing.ended else declared.began:
        return _of_its_parties(setting, wording, standing)
    if standing.kind == SILENCE:
        return _of_its_parties(setting, setting.words.variants(f"silence.{step}")[0], standing)
    return setting.words.say(f"standing.{step}", says=describe_standing(setting, standing))


def describe_secret(setting: Setting, key: str) -> str:
    """A clause that gives it away."""
    secret = setting.secrets[key]
    text = secret.declared.text.rstrip(".。")  # the sentence that quotes it has its own full stop
    quoted = setting.words.say("secret.quoted", owner=setting.name(secret.owner), text=text)
    return secret.declared.told or quoted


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
        case TraceKind.SECRET:
            key = "trace.secret.named" if trace.detail else "trace.secret"
            return words.say(key, name=trace.detail, secret=describe_secret(setting, trace.origin))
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
    if claim.asset and is_thing(claim.asset):
        amounts = {claim.asset: 1}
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
    """A clause with no full stop. A claim gives the id of a secret only if its maker knew it."""
    key = f"claim.{claim.kind}"
    if claim.kind is ClaimKind.SECRET and claim.asset in setting.secrets:
        return describe_secret(setting, claim.asset or "")
    if claim.kind is ClaimKind.STANDING and claim.asset in setting.standings:
        return describe_standing(setting, Standing("", claim.asset or "", claim.actor or "", claim.target))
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

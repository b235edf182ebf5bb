"""The beats that the ledger holds."""

import re
from collections.abc import Iterator, Mapping

from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.entries import (
    FavourKind,
    Kind,
    Rule,
    Standing,
    Trace,
    TraceKind,
    Transaction,
    Way,
    character,
    is_thing,
    thing_id,
)
from tallytale.ledger.standings import SILENCE
from tallytale.world.reading.sagas.beats import Beat, roles_of, scene_number
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing, Venture
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import happening

_ROUTINE = {Kind.OPENING, Kind.MOVE, Kind.SUPPLY, Kind.CONSUME, Kind.RELATIONSHIP, Kind.GATHER, Kind.CRAFT, Kind.HEAL}
_ROUTINE |= {Kind.TRAIN, Kind.MARKET, Kind.MISHAP, Kind.INJURY, Kind.BREAKTHROUGH, Kind.ARRIVE}
_UNTOLD = {"wage", "stipend", "dues", "decay", "failed.absent", "failed.work", "contract.offered", "contract.declined"}
_FIGHTING = {"blow", "ambush", "robbery", "failed.attack", "failed.ambush", "failed.robbery"}
_WORD = re.compile(r"[a-z]{4,}|(?=([\u3400-\u9fff]{2}))")


def words_in(text: str) -> set[str]:
    """Longer words, or each pair of Chinese characters."""
    return {found[1] or found[0] for found in _WORD.finditer(text.casefold())}


def deeds_of(run: Run, steps: range, hearings: Mapping[str | None, Hearing]) -> Iterator[Beat]:
    """`hearings` are by their sentence."""
    setting, ventures = run.setting, list(run.read(Venture, steps))
    venture_of, topics = {key: each for each in ventures for key in each.transactions}, _topics(setting, ventures)
    proofs = {thing_id(key): f"{thing.proves}.1" for key, thing in setting.pack.things.items() if thing.proves}
    latest, strikers = (0, 0), dict[str, str | None]()
    for entry in run.read(Transaction, steps, kinds=[kind for kind in Kind if kind not in _ROUTINE]):
        if entry.thing and entry.thing.trace:
            proofs[entry.thing.id] = entry.thing.trace.origin
        if (name := happening(setting, entry)) in _UNTOLD or not entry.year:
            continue
        tick, scene, venture = setting.tick(entry.year, entry.period), entry.context.scene, venture_of.get(entry.id)
        latest = max(latest, (tick, scene_number(scene) if scene else 0))
        tags, roles = _read(setting, entry, name, proofs)
        if venture and venture.aim:
            tags.add("scheme")
            roles |= {"schemer": [venture.character], "topic": topics[venture.aim]}
            roles["named"] = [
                who for who in (entry.target, *setting.names.named_in(venture.aim)) if who != venture.character
            ]
        if hearing := hearings.get(entry.id):
            tags = {"sentenced.guilty" if hearing.guilty else "sentenced.innocent", *tags}
            roles |= hearing_roles(hearing)
        if entry.kind is Kind.HARM:
            strikers[entry.id] = entry.actor
        elif entry.kind is Kind.DEATH:
            roles["killer"] = [strikers.get(entry.context.cause or "")]
        order, event = (*latest, 1, int(entry.id[1:])), _event(entry, name, venture)
        yield Beat(entry, event, order, frozenset(tags), roles_of(**roles), entry.charge, hearing, venture)


def hearing_roles(hearing: Hearing) -> dict[str, list[str | None]]:
    charge = hearing.charge
    return {
        "judge": [hearing.judge],
        "accuser": [hearing.accuser],
        "about": [charge.actor],
        "victim": [charge.target],
        "matter": [hearing.deed],
        "owner": [charge.actor if charge.kind is ClaimKind.SECRET else None],
    }


def _event(entry: Transaction, name: str, venture: Venture | None) -> str:
    cause = entry.context.cause or ""
    if venture:
        return venture.transactions[0]
    if name in _FIGHTING:
        return " ".join(sorted([entry.context.scene or entry.id, entry.actor or "", entry.target or ""]))
    is_sequel = entry.kind in (Kind.STANDING, Kind.MAKE) and entry.context.scene and re.fullmatch(r"T\d+", cause)
    return cause if is_sequel else entry.id


def _topics(setting: Setting, ventures: list[Venture]) -> dict[str, list[str | None]]:
    """The words of each aim that are no name, and that nobody else's aims use."""
    names = [each.name for each in setting.cast.values()] + [each.name for each in setting.pack.places.values()]
    common, users = words_in(" ".join(names)), dict[str, set[str]]()
    for venture in ventures:
        for word in words_in(venture.aim or "") - common:
            users.setdefault(word, set()).add(venture.character)
    return {each.aim: [w for w in words_in(each.aim) - common if len(users[w]) == 1] for each in ventures if each.aim}


def _read(
    setting: Setting, entry: Transaction, name: str, proofs: Mapping[str, str]
) -> tuple[set[str], dict[str, list[str | None]]]:
    tags = {name}
    things: list[str | None] = [each.asset for each in entry.postings if each.amount > 0 and is_thing(each.asset)]
    matters: list[str | None] = [proofs.get(thing or "") for thing in things]
    roles: dict[str, list[str | None]] = {"actor": [entry.actor], "target": [entry.target], "thing": things}
    if things:
        tags.add("thing")
    if any(matters):
        tags.add("proof.burnt" if entry.kind is Kind.DESTROY else f"proof.{entry.kind}")
    if entry.kind in (Kind.HARM, Kind.SEIZE, Kind.EXTORT):
        matters.append(entry.id)
        if entry.received(character(entry.actor or "")).get(setting.money):
            tags.add("took.money")
    if entry.kind is Kind.GIFT and not entry.postings:
        tags = {"promise"}
    if entry.rule is Rule.TRIBUTE or entry.kind is Kind.DEATH:
        matters.append(entry.context.cause)
    if entry.contract:
        roles |= {"giver": [entry.contract.terms.giver], "taker": [entry.contract.terms.taker]}
        matters.append(entry.contract.id)
    if trace := entry.found or entry.erased:
        matters.append(trace.origin)
        tags.add(_of_a_trace(trace) if entry.found else "proof.burnt")
    if entry.thing and (shows := entry.thing.shows) and entry.kind in (Kind.MAKE, Kind.PLANT):
        tags.add("framing")
        roles |= {"about": [shows.actor], "victim": [shows.target]}
    for favour in entry.favours:
        if favour.kind is FavourKind.SECRET:
            tags.add("secret.sold")
            matters.append(favour.about)
            roles |= {"seller": [favour.by], "buyer": [entry.target if favour.by == entry.actor else entry.actor]}
    if held := entry.standing:
        tags.add(f"{_sort_of(setting, held)}.{_turn(entry, held)}")
        matters.append(held.id)
        roles |= {"holder": [held.holder], "other": [held.other], "standing": [held.kind], "pair": [*held.parties]}
    if entry.kind is Kind.ATTEMPT and (sought := _sought(setting, entry)):
        tags.add(f"{_sort_of(setting, sought)}.sought")
        roles |= {"holder": [entry.actor], "other": [entry.target], "standing": [sought.kind]}
    owners = [setting.secrets[key].owner for key in matters if key and key in setting.secrets]
    return tags, roles | {"matter": matters, "owner": [*owners]}


def _of_a_trace(trace: Trace) -> str:
    return "found.proof" if trace.kind in (TraceKind.SECRET, TraceKind.LOOT) else "found.clue"


def _sought(setting: Setting, entry: Transaction) -> Standing | None:
    action = setting.pack.actions.get(entry.context.cause or "")
    kinds = (each.item for each in (action.success if action else ()) if each.effect == "begin")
    return next((Standing("", kind, "") for kind in kinds if kind and kind in setting.standings), None)


def _sort_of(setting: Setting, held: Standing) -> str:
    declared = setting.standings[held.kind]
    if held.kind == SILENCE:
        return "silence"
    if declared.hold:
        return "hold"
    if declared.joins > 1:
        return "bond"
    return "penalty" if declared.is_burden else "office" if declared.unique else "status"


def _turn(entry: Transaction, held: Standing) -> str:
    if not held.ended:
        return "began"
    return "lapsed" if entry.way in (Way.TERM, Way.DEPARTURE) else "ended"

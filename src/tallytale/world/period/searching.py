"""What a search turns up. It is only ever something that is there."""

from collections.abc import Iterable

from msgspec.structs import replace

from tallytale.ledger import gated, things
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import (
    Context,
    Finding,
    Kind,
    Reason,
    Thing,
    Trace,
    TraceKind,
    Transaction,
    character,
    owner,
    place,
    thing_id,
)
from tallytale.world.minds.deeds import proved_by
from tallytale.world.setting.setting import Setting
from tallytale.world.state.world import World

THE_PAST = "past"  # what a finding may be about, besides a place, a faction or a thing
LONGEST_FINDING = 240


def secret_traces_at(world: World, account: str) -> list[Trace]:
    return [trace for trace in world.setting.secret_traces.get(account, ()) if trace not in world.books.erased]


def discovery(world: World, who: str, target: str | None, site: str | None) -> Thing | Trace | None:
    """A hidden thing comes first. Between a deed's trace and a secret's, chance decides."""
    account = character(target) if target else place(site or "")
    if hidden := [each for each in world.books.things_at(account) if each.hidden_by not in (None, who)]:
        return hidden[0]
    of_a_deed = gated.findable(world.books, who, target, site)
    of_a_secret = next((trace for trace in secret_traces_at(world, account) if who not in trace.people), None)
    if of_a_deed and of_a_secret:
        return (of_a_deed, of_a_secret)[world.draw(2, "discovery", who)]
    return of_a_deed or of_a_secret


def is_private(found: Thing | Trace | None) -> bool:
    return isinstance(found, Thing) or (found is not None and found.kind is TraceKind.SECRET)


def privately(context: Context) -> Context:
    return replace(context, hidden=True, witnesses=(), noticed_by=())


def search(world: World, who: str, target: str | None, roll: Roll | None, context: Context) -> None:
    """Whatever proves something against a person is carried off as a thing."""
    found = discovery(world, who, target, context.place) if roll and roll.succeeded else None
    if isinstance(found, Thing):
        things.take(world.ledger, who, found, roll, context)
        return
    entry = gated.investigate(
        world.ledger, who, target, roll, privately(context) if is_private(found) else context, found
    )
    if isinstance(entry, Transaction) and found and (proved := proved_by(found)):
        against = world.setting.words.say("thing.proof", name=world.setting.name(proved.claim.actor))
        name = found.detail if is_private(found) and found.detail else against
        things.make(world.ledger, who, name, replace(privately(context), cause=entry.id), trace=found)


def fetch(world: World, who: str, assets: Iterable[str | None]) -> None:
    """Whichever of them it has hidden at a place."""
    for thing in (world.books.things.get(asset or "") for asset in assets):
        if thing and thing.hidden_by == who and thing.holder.startswith("place:"):
            things.take(world.ledger, who, thing, None, Context(owner(thing.holder), hidden=True))


def subjects_of_findings(world: World, site: str) -> list[str]:
    """None, once the year has had its share."""
    pack = world.setting.pack
    if sum(each.year == world.year for each in world.books.findings) >= pack.rules.findings:
        return []
    return [site, THE_PAST, *pack.factions, *(key for key in pack.things if thing_id(key) in world.books.things)]


def find(world: World, who: str, about: str | None, text: str | None, roll: Roll, context: Context) -> None:
    text = " ".join((text or "").split())
    reason = None if 0 < len(text) <= LONGEST_FINDING else Reason.BAD_AMOUNT
    if about not in (subjects := subjects_of_findings(world, context.place or "")):
        reason = Reason.OUT_OF_REACH if subjects else Reason.TOO_MANY
    if reason := reason or (Reason.TOUCHES_THE_RECORD if _touches_the_record(world.setting, text) else None):
        world.ledger.refuse(reason, {"kind": "find", "actor": who, "item": about, "text": text}, context.scene)
        return
    finding = Finding(who, about or "", text, world.year)
    world.ledger.post(Transaction(Kind.FIND, who, context=privately(context), roll=roll, finding=finding))


def _touches_the_record(setting: Setting, text: str) -> bool:
    """Prose cannot be held against the ledger, so it may speak of nothing that the ledger keeps: no person, no sum."""
    offices = (each.name for each in setting.standings.values() if each.unique)
    titles = (*(member.role for member in setting.cast.values()), *offices)
    is_personal = bool(setting.names.named_in(text)) or any(title.casefold() in text.casefold() for title in titles)
    names = (name for asset in setting.assets.values() for name in (asset.name, asset.one, asset.label) if name)
    return is_personal or any(name.casefold() in text.casefold() for name in names)

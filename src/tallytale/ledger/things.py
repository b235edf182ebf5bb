"""Making, picking up, hiding, planting and destroying a thing. It is given and stolen as goods are."""

import re

from msgspec.structs import replace

from tallytale.ledger.claims import Claim
from tallytale.ledger.dice import Roll
from tallytale.ledger.entries import (
    Context,
    Kind,
    Rule,
    Thing,
    Trace,
    Transaction,
    character,
    moving,
    owner,
    place,
    thing_id,
)
from tallytale.ledger.ledger import Entry, Ledger

LONGEST_NAME = 60
# A name is worded among the facts, where it must not end one sentence and start another.
_SENTENCE_END = re.compile(r"[.!?;]+(?!\w)|[。！？；]")
YEARS_KEPT = 2  # what is made in play then falls apart, so that the books do not grow with the years


def make(
    ledger: Ledger, maker: str, name: str, context: Context, *, trace: Trace | None = None, shows: Claim | None = None
) -> Entry:
    """With a `trace` it is real evidence, and with `shows` a forgery."""
    asset = thing_id(ledger.next_id, _as_a_name(name))
    thing = Thing(asset, character(maker), trace, shows, maker if shows else None, made=ledger.year)
    postings = ledger.charter.issuing({asset: 1}, thing.holder)
    return ledger.post(Transaction(Kind.MAKE, maker, postings=postings, context=context, thing=thing))


def _as_a_name(text: str) -> str:
    name = " ".join(_SENTENCE_END.sub(" ", text).split())
    if len(name) <= LONGEST_NAME:
        return name
    return (name[:LONGEST_NAME].rpartition(" ")[0] or name[: LONGEST_NAME - 1]).rstrip(",，") + "…"


def take(ledger: Ledger, actor: str, thing: Thing, roll: Roll | None, context: Context) -> Entry:
    """What lies at a place, or was planted on someone. Only the one who hid it needs no roll."""
    holder = owner(thing.holder) if thing.holder.startswith("character:") else None
    postings = moving({thing.id: 1}, thing.holder, character(actor))
    target, consent = (None, (actor,)) if holder == actor else (holder, ())
    return ledger.post(Transaction(Kind.TAKE, actor, target, postings, context, consent, roll=roll))


def hide(ledger: Ledger, actor: str, thing: Thing, context: Context) -> Entry:
    hidden = replace(thing, holder=place(context.place or ""), hidden_by=actor)
    postings = moving({thing.id: 1}, character(actor), hidden.holder)
    return ledger.post(Transaction(Kind.HIDE, actor, None, postings, context, (actor,), thing=hidden))


def plant(
    ledger: Ledger, actor: str, target: str, thing: Thing, shows: Claim | None, roll: Roll, context: Context
) -> Entry:
    """Its new holder does not know that it has it. `shows` is what whoever finds it there will conclude."""
    planted = replace(thing, holder=character(target), hidden_by=actor)
    if shows and not (thing.shows or thing.trace):
        planted = replace(planted, shows=shows, forger=actor)
    postings = moving({thing.id: 1}, character(actor), planted.holder)
    return ledger.post(Transaction(Kind.PLANT, actor, target, postings, context, (actor,), roll=roll, thing=planted))


def destroy(ledger: Ledger, actor: str, thing: Thing, context: Context) -> Entry:
    postings = ledger.charter.retiring({thing.id: 1}, character(actor))
    return ledger.post(Transaction(Kind.DESTROY, actor, postings=postings, context=context, consent=(actor,)))


def erase(ledger: Ledger, actor: str, trace: Trace, roll: Roll, context: Context) -> Entry:
    return ledger.post(Transaction(Kind.DESTROY, actor, context=context, roll=roll, erased=trace))


def decay(ledger: Ledger) -> None:
    old = [each for each in ledger.books.things.values() if 0 < each.made <= ledger.year - YEARS_KEPT]
    for thing in (each for each in old if not each.holder.startswith("escrow:")):
        postings = ledger.charter.retiring({thing.id: 1}, thing.holder)
        ledger.post(Transaction(Kind.DESTROY, postings=postings, context=Context(hidden=True), rule=Rule.DECAY))

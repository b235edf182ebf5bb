"""Offers as a speaker makes them, from its own side, and as the ledger's terms."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace
from pydantic import BaseModel

from tallytale.ledger.deals import LONGEST_TERM
from tallytale.ledger.entries import Amounts, DealKind, Favour, FavourKind, Terms, Way
from tallytale.models.schema import Schema, integer, nullable, one_of, record, text
from tallytale.world.minds.learning import secrets_held
from tallytale.world.modelled.describing import things_known
from tallytale.world.modelled.prompting import handle
from tallytale.world.modelled.shapes import LARGEST_ASKED, LONGEST_NAME, Number, Remark, Word, any_of, person, thing
from tallytale.world.setting.records import Tone
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import Conversation, View

LONGEST_TASK = 120
CONTRACTS = {"lend": DealKind.LOAN, "borrow": DealKind.LOAN, "order": DealKind.DELIVERY, "hire": DealKind.SERVICE}
KINDS = ("gift", "trade", "beg", "demand", *CONTRACTS)


class _Lot(BaseModel):
    item: Word
    amount: Number | None = None


class _Favour(BaseModel):
    kind: FavourKind
    about: Word | None = None
    holder: Word | None = None


class SpokenOffer(BaseModel):
    kind: Literal["gift", "trade", "beg", "demand", "lend", "borrow", "order", "hire"]
    to: Word | None
    give: _Lot | None = None
    get: _Lot | None = None
    grant: _Favour | None = None
    ask: _Favour | None = None
    periods: Number | None = None
    pledge: _Lot | None = None
    task: Remark | None = None


def terms_of(view: View, conversation: Conversation, offer: SpokenOffer) -> Terms:
    known = _things_in_play(view, conversation)
    gives, gets, pledge = (_amounts(view.setting, lot, known) for lot in (offer.give, offer.get, offer.pledge))
    return terms_for(view, offer, gives, gets, pledge)


def terms_for(view: View, offer: SpokenOffer, gives: Amounts, gets: Amounts, pledge: Amounts) -> Terms:
    """In the ledger's terms a borrower is the taker, and so is whoever asks and gives nothing."""
    setting, me, other = view.setting, view.who, person(view.setting, offer.to) or ""
    granted, asked = _favours(view, offer.grant, me), _favours(view, offer.ask, other)
    if offer.kind == "borrow":
        return Terms(DealKind.LOAN, other, me, gets, gives, pledge, offer.periods or 0, asked)
    if offer.kind in CONTRACTS:
        task = " ".join((offer.task or "").split())[:LONGEST_TASK] if offer.kind == "hire" else ""
        return Terms(CONTRACTS[offer.kind], me, other, gives, gets, pledge, offer.periods or 0, granted, task or None)
    if offer.kind == "gift":
        return Terms(DealKind.GIFT, me, other, gives, favours=granted)
    if offer.kind != "trade":
        if granted:
            return Terms(DealKind.TRADE, me, other, {}, gets, favours=granted + asked)
        return Terms(DealKind.GIFT, other, me, gets, favours=asked)
    bonds = [each for each in granted + asked if _is_a_bond(setting, each)]
    if bonds and not (gives or gets) and all(each.about == bonds[0].about for each in granted + asked):
        # An alliance, however it is put, is one favour that both must agree to, and no demand.
        holder = bonds[0].holder or (other if bonds[0].by == me else me)
        return Terms(DealKind.GIFT, me, other, {}, favours=(replace(bonds[0], by=me, holder=holder),))
    return Terms(DealKind.TRADE, me, other, gives, gets, favours=granted + asked)


def _is_a_bond(setting: Setting, favour: Favour) -> bool:
    standing = setting.standings.get(favour.about or "")
    return favour.kind is FavourKind.STANDING and standing is not None and standing.joins == 2


def tone_of(kind: str, tone: Tone) -> Tone:
    """The engine tells a plea from a threat by its tone."""
    if kind == "beg":
        return Tone.WARM
    return Tone.PLAIN if kind == "demand" and tone is Tone.WARM else tone


def _things_in_play(view: View, conversation: Conversation) -> list[str]:
    offers = (line.offer for line in conversation.lines if line.offer)
    return [*things_known(view), *(asset for terms in offers for asset in terms.gives | terms.returns | terms.pledge)]


def _amounts(setting: Setting, lot: _Lot | None, known: Sequence[str]) -> Amounts:
    return {thing(setting, lot.item, known) or "": 1 if lot.amount is None else lot.amount} if lot else {}


def _favours(view: View, favour: _Favour | None, by: str) -> tuple[Favour, ...]:
    if favour is None:
        return ()
    if favour.kind is FavourKind.SECRET:
        return (Favour(favour.kind, by, _secret_meant(view, favour.about or by, is_asked_for=by != view.who)),)
    about = thing(view.setting, favour.about) if favour.kind in (FavourKind.STANDING, FavourKind.RELEASE) else None
    holder = person(view.setting, favour.holder) if favour.kind is FavourKind.STANDING else None
    return (Favour(favour.kind, by, about, holder),)


def _secret_meant(view: View, about: str, *, is_asked_for: bool) -> str:
    """A buyer names only the owner, and a seller one that it knows. Neither depends on what secrets there are."""
    owner = view.setting.identify(about) or view.setting.identify(about.partition(".")[0])
    if is_asked_for:
        return owner or ""
    known = [key for key, each in secrets_held(view.mind.lore).items() if each.claim.actor == owner]
    return known[0] if known and not about.startswith(f"{owner}.") else about


def agreeable(setting: Setting, kind: FavourKind) -> list[str]:
    """The standings that a bargain can begin, or end."""
    ways = {
        key: each.begins if kind is FavourKind.STANDING else each.ends for key, each in setting.pack.standings.items()
    }
    return [key for key, each in ways.items() if {Way.CONSENT, Way.POWER} & {*each}]


def stable_fields(setting: Setting) -> dict[str, Schema]:
    """Things and secrets are not listed, since the same schema goes to those who do not know of them."""
    lot = nullable(record(item=any_of([one_of(setting.assets), text(LONGEST_NAME)]), amount=integer(1, LARGEST_ASKED)))
    favour = record(
        kind=one_of(kind.value for kind in FavourKind),
        about=nullable(text(LONGEST_NAME)),
        holder=nullable(one_of(setting.ids)),
    )
    return {
        "to": nullable(one_of(setting.ids)),
        "give": lot,
        "get": lot,
        "grant": nullable(favour),
        "ask": nullable(favour),
        "periods": nullable(integer(1, LONGEST_TERM)),
        "pledge": lot,
        "task": nullable(text(LONGEST_TASK)),
    }


def shapes(view: View, conversation: Conversation, others: Sequence[str]) -> Iterator[Schema]:
    setting, to, periods = view.setting, one_of(others), integer(1, LONGEST_TERM)
    held = {asset: view.held[asset] for asset in setting.assets if asset in view.held} | view.at_hand
    mine = record(item=one_of(map(handle, held)), amount=integer(1, max(held.values(), default=1)))
    items = one_of(map(handle, [*setting.assets, *_things_in_play(view, conversation)]))
    lot = record(item=items, amount=integer(1, LARGEST_ASKED))
    if held:
        yield record(kind=one_of(["gift"]), to=to, give=mine)
    # An offer in the last line could never be answered.
    if not conversation.lines_left:
        return
    ask = _favour_shape(setting, [*others, *view.circle])
    grant = _favour_shape(setting, list(secrets_held(view.mind.lore)))
    silence = record(kind=one_of([FavourKind.SILENCE.value]))
    yield record(kind=one_of(["beg", "demand"]), to=to, get=lot, grant=nullable(silence))
    yield record(kind=one_of(["beg", "demand"]), to=to, ask=ask, grant=nullable(silence))
    contracts = ["lend", "borrow", "order"] if held else ["borrow"]
    yield record(kind=one_of(contracts), to=to, give=lot, get=lot, periods=periods, pledge=nullable(lot))
    yield record(kind=one_of(["gift"]), to=to, grant=grant)
    for own in [{"give": mine}, {"grant": grant}] if held else [{"grant": grant}]:
        yield from (record(kind=one_of(["trade"]), to=to, **own, **theirs) for theirs in ({"get": lot}, {"ask": ask}))
    if held:
        yield record(kind=one_of(["hire"]), to=to, give=mine, periods=periods, task=text(LONGEST_TASK))


def _favour_shape(setting: Setting, secrets: Sequence[str]) -> Schema:
    choices = [record(kind=one_of([FavourKind.SILENCE.value, FavourKind.FORGIVENESS.value]))]
    if secrets:
        choices.append(record(kind=one_of([FavourKind.SECRET.value]), about=one_of(secrets)))
    for kind in (FavourKind.STANDING, FavourKind.RELEASE):
        if standings := agreeable(setting, kind):
            choices.append(record(kind=one_of([kind.value]), about=one_of(standings)))
    return any_of(choices)

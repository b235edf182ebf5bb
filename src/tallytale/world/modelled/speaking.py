"""Asks a character for its next line, and for the offer, answer or assertion that the line carries."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tallytale.ledger.deals import LONGEST_TERM
from tallytale.ledger.entries import Amounts, DealKind, Terms
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, flattened, integer, nullable, one_of, record, text
from tallytale.world.modelled import describing
from tallytale.world.modelled.prompting import Passage, assemble, section, wording
from tallytale.world.modelled.shapes import (
    LARGEST_ASKED,
    Claimed,
    Number,
    Prose,
    Word,
    any_of,
    claim_schema,
    person,
    thing,
    whole_sentences,
)
from tallytale.world.setting.records import Line, Tone
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_terms
from tallytale.world.state.views import Conversation, View

LONGEST_LINE = 200
REPLY_TOKENS = 400
ROOM = 1600

_DEAL_KINDS = {
    "gift": DealKind.GIFT,
    "trade": DealKind.TRADE,
    "lend": DealKind.LOAN,
    "borrow": DealKind.LOAN,
    "order": DealKind.DELIVERY,
    "hire": DealKind.SERVICE,
}


class _Lot(BaseModel):
    item: Word
    amount: Number


class _Nothing(BaseModel):
    kind: Literal["none"]


class _Offer(BaseModel):
    kind: Literal["gift", "trade", "lend", "borrow", "order", "hire"]
    to: Word | None
    give: _Lot | None
    get: _Lot | None = None
    periods: Number | None = None
    pledge: _Lot | None = None


class _Demand(BaseModel):
    kind: Literal["demand"]
    to: Word | None
    get: _Lot | None


class _Answer(BaseModel):
    kind: Literal["accept", "decline"]
    offer: Number | None


class _Assertion(BaseModel):
    kind: Literal["claim", "deny"]
    claim: Claimed | None


class _Reply(BaseModel):
    say: Prose
    tone: Tone = Tone.PLAIN
    move: Annotated[_Nothing | _Offer | _Demand | _Answer | _Assertion, Field(discriminator="kind")] | None = None


def prompt(view: View, conversation: Conversation) -> Prompt:
    setting, words, scene = view.setting, wording(view.setting), conversation.scene
    others = [who for who in scene.members if who != view.who]
    system: list[Passage] = [
        setting.pack.setting,
        words.say("line.system"),
        words.say("claims"),
        describing.goods(setting),
    ]
    offers = (
        words.say("line.offer", number=number, terms=describe_terms(setting, terms))
        for number, terms in conversation.offers.items()
    )
    casting = setting.words.listed(map(setting.name, others))
    situation: list[Passage] = [
        words.say("line.scene", date=setting.date(view.year, view.period), at=setting.at(scene.place), others=casting),
        _purpose(view, conversation),
        section(
            setting,
            "line.so_far",
            (_recounted(setting, line, line.number in conversation.offers) for line in conversation.lines),
        ),
        section(setting, "line.offers", offers),
        words.say("line.no_greeting") if conversation.lines else "",
        "" if conversation.lines_left else words.say("line.last"),
        words.say("line.task", name=view.me.name, others=casting),
    ]
    user = describing.in_mind(view, situation, ROOM, others)
    moves = any_of(_moves(view, conversation, others))
    schema = record(say=text(LONGEST_LINE), tone=one_of(tone.value for tone in Tone), move=moves)
    key = f"y{view.year}/p{view.period}/line/{scene.id}/{conversation.number}"
    return assemble(setting, key, "line", system, user, schema, REPLY_TOKENS, _stable_schema(setting))


def parse(view: View, conversation: Conversation, reply: str) -> Line:
    read = parse_json(reply, _Reply)
    move = read.move
    claimed = move.claim if isinstance(move, _Assertion) else None
    return Line(
        conversation.scene.id,
        view.who,
        whole_sentences(read.say, LONGEST_LINE),
        read.tone,
        offer=_terms(view, move) if isinstance(move, _Offer | _Demand) else None,
        accepts=move.offer if isinstance(move, _Answer) and move.kind == "accept" else None,
        declines=move.offer if isinstance(move, _Answer) and move.kind == "decline" else None,
        claim=claimed.as_claim(view.setting) if claimed else None,
        denies=claimed is not None and move is not None and move.kind == "deny",
    )


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting) -> Schema:
    """One shape for every move, with null for the fields that its kind has no use for."""
    lot = nullable(record(item=one_of(setting.assets), amount=integer(1, LARGEST_ASKED)))
    move = record(
        kind=one_of(["none", "accept", "decline", *_DEAL_KINDS, "demand", "claim", "deny"]),
        offer=nullable(integer(0, setting.pack.rules.talk_lines)),
        to=nullable(one_of(setting.ids)),
        give=lot,
        get=lot,
        periods=nullable(integer(1, LONGEST_TERM)),
        pledge=lot,
        claim=nullable(flattened(claim_schema(setting, setting.ids[0], setting.ids))),
    )
    return record(say=text(LONGEST_LINE), tone=one_of(tone.value for tone in Tone), move=move)


def _terms(view: View, offer: _Offer | _Demand) -> Terms:
    """A model tells every deal from its own side. In the ledger's terms, a borrower is the taker."""
    if isinstance(offer, _Demand):
        return Terms(DealKind.GIFT, person(view.setting, offer.to) or "", view.who, _amounts(view.setting, offer.get))
    setting, kind = view.setting, _DEAL_KINDS[offer.kind]
    giver, taker = view.who, person(setting, offer.to) or ""
    gives, returns = _amounts(setting, offer.give), _amounts(setting, offer.get)
    if offer.kind == "borrow":
        giver, taker, gives, returns = taker, giver, returns, gives
    if kind in (DealKind.GIFT, DealKind.TRADE):
        return Terms(kind, giver, taker, gives, returns)
    return Terms(kind, giver, taker, gives, returns, _amounts(setting, offer.pledge), offer.periods or 0)


def _amounts(setting: Setting, lot: _Lot | None) -> Amounts:
    return {thing(setting, lot.item) or "": lot.amount} if lot else {}


def _purpose(view: View, conversation: Conversation) -> str:
    setting, intent = view.setting, conversation.intent
    if intent is None:
        return ""
    words, action = wording(setting), setting.action(intent.action).name
    details = [setting.name(intent.target)] if intent.target else []
    details += [setting.things({intent.item: intent.amount})] if intent.item else []
    key = "line.purpose.detailed" if details else "line.purpose"
    return words.say(key, action=action, details=setting.words.say("list.comma").join(details))


def _recounted(setting: Setting, line: Line, is_open: bool) -> str:
    words, said = wording(setting), describing.spoken(setting, line)
    if is_open:
        return said + words.say("spoken.open_offer", number=line.number)
    if line.offer:
        return said + words.say("spoken.offer", terms=describe_terms(setting, line.offer))
    if line.accepts is not None:
        return said + words.say("spoken.accepts")
    return said + words.say("spoken.declines") if line.declines is not None else said


def _moves(view: View, conversation: Conversation, others: list[str]) -> list[Schema]:
    setting, to, periods = view.setting, one_of(others), integer(1, LONGEST_TERM)
    held = {asset: view.held[asset] for asset in setting.assets if asset in view.held}
    mine = record(item=one_of(held), amount=integer(1, max(held.values(), default=1)))
    lot = record(item=one_of(setting.assets), amount=integer(1, LARGEST_ASKED))
    moves = [record(kind=one_of(["none"]))]
    if conversation.offers:
        moves.append(
            record(kind=one_of(["accept", "decline"]), offer={"type": "integer", "enum": [*conversation.offers]})
        )
    if held:
        moves.append(record(kind=one_of(["gift"]), to=to, give=mine))
    # An offer in the last line could never be answered.
    if conversation.lines_left:
        contracts = ["lend", "borrow", "order"] if held else ["borrow"]
        moves.append(record(kind=one_of(contracts), to=to, give=lot, get=lot, periods=periods, pledge=nullable(lot)))
        moves.append(record(kind=one_of(["demand"]), to=to, get=lot))
        if held:
            moves.append(record(kind=one_of(["trade"]), to=to, give=mine, get=lot))
            moves.append(record(kind=one_of(["hire"]), to=to, give=mine, periods=periods))
    return [
        *moves,
        record(kind=one_of(["claim", "deny"]), claim=claim_schema(setting, view.who, [*others, *view.circle])),
    ]

"""Asks a character for its next line, and for the offer, answer, assertion or judgement that the line carries."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import BaseModel, Field

from tallytale.files.wording import fill
from tallytale.ledger.entries import FavourKind, Terms
from tallytale.models.calls import BadReply, Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import Schema, flattened, integer, nullable, one_of, record, text
from tallytale.world.minds.learning import secrets_held
from tallytale.world.modelled import bargaining, describing, faults, remembering
from tallytale.world.modelled.bargaining import SpokenOffer
from tallytale.world.modelled.prompting import Passage, assemble, section, series, tagged, wording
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
from tallytale.world.modelled.sizes import Sizes, sizes_for
from tallytale.world.period.talk import is_a_demand
from tallytale.world.setting.records import Judgement, Line, Penalty, Tone
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim, describe_terms
from tallytale.world.state.views import Conversation, View

REPLY_TOKENS = 400
ROOM = 3000


class _Nothing(BaseModel):
    kind: Literal["none"]


class _Answer(BaseModel):
    kind: Literal["accept", "decline"]
    offer: Number | None


class _Assertion(BaseModel):
    kind: Literal["claim", "deny", "report"]
    claim: Claimed | None


class _Judged(BaseModel):
    kind: Literal["judge"]
    accused: Word | None
    penalty: Penalty | None
    standing: Word | None = None
    amount: Number | None = None


class _Reply(BaseModel):
    say: Prose
    tone: Tone = Tone.PLAIN
    move: Annotated[_Nothing | SpokenOffer | _Answer | _Assertion | _Judged, Field(discriminator="kind")] | None = None


def prompt(view: View, conversation: Conversation) -> Prompt:
    setting, words, scene, sizes = view.setting, wording(view.setting), conversation.scene, sizes_for(view.context)
    others = [who for who in scene.members if who != view.who]
    system = _briefing(setting, sizes)
    offers = (_open_offer(view, number, terms) for number, terms in conversation.offers.items())
    casting = setting.words.listed(map(setting.name, others))
    situation: list[Passage] = [
        words.say("line.scene", date=setting.date(view.year, view.period), at=setting.at(scene.place), others=casting),
        _purpose(view, conversation),
        section(
            setting,
            "line.so_far",
            (_recounted(setting, line, line.number in conversation.offers) for line in conversation.lines),
            sizes,
        ),
        section(setting, "line.offers", offers),
        *(words.say("line.demanded", number=number) for number in demands_put(view, conversation)[-1:]),
        *(words.say("line.report", name=setting.name(who)) for who in officers_among(view, others)[:1]),
        _as_judge(view, conversation),
        words.say("line.no_greeting") if conversation.lines else "",
        "" if conversation.lines_left else words.say("line.last"),
        words.say("line.task", name=view.me.name, others=casting),
    ]
    user = describing.in_mind(view, system, situation, ROOM, others)
    moves = any_of(list(_moves(view, conversation, others)))
    schema = record(say=text(sizes.line), tone=one_of(tone.value for tone in Tone), move=moves)
    key, tokens = f"y{view.year}/p{view.period}/line/{scene.id}/{conversation.number}", sizes.tokens(REPLY_TOKENS)
    return assemble(setting, sizes, key, "line", system, user, schema, tokens, _stable_schema(setting, sizes))


def parse(view: View, conversation: Conversation, reply: str) -> Line:
    read, setting, scene = parse_json(reply, _Reply), view.setting, conversation.scene
    faults.check_prose(setting, read.say)
    faults.check_one_voice(setting, read.say, (who for who in scene.members if who != view.who))
    said = Line(scene.id, view.who, whole_sentences(read.say, sizes_for(view.context).line), read.tone)
    line = _with_move(view, conversation, said, read.move)
    demands = demands_put(view, conversation)
    is_answered = line.accepts in demands or line.declines in demands or isinstance(read.move, _Judged)
    if demands and not (is_answered or (line.offer and conversation.lines_left)):
        raise BadReply(wording(setting).say("line.demanded", number=demands[-1]).rstrip(".。"))
    return line


def _with_move(view: View, conversation: Conversation, line: Line, move: BaseModel | None) -> Line:
    setting = view.setting
    match move:
        case SpokenOffer():
            terms = bargaining.terms_of(view, conversation, move)
            return replace(line, offer=terms, tone=bargaining.tone_of(move.kind, line.tone))
        case _Answer(kind="decline"):
            return replace(line, declines=move.offer)
        case _Answer():
            return replace(line, accepts=move.offer)
        case _Assertion() if move.claim:
            claim = move.claim.as_claim(setting, describing.things_known(view))
            return replace(line, claim=claim, denies=move.kind == "deny", reports=move.kind == "report")
        case _Judged() if move.accused:
            accused, standing = person(setting, move.accused) or "", thing(setting, move.standing)
            return replace(line, judgement=Judgement(accused, move.penalty or Penalty.NONE, standing, move.amount or 0))
    return line


@lru_cache(maxsize=4)
def _briefing(setting: Setting, sizes: Sizes) -> tuple[Passage, ...]:
    words = wording(setting)
    return (
        setting.pack.setting if sizes.is_roomy else setting.pack.title,
        words.say("line.system", length=words.say(sizes.worded("length.line"))),
        _standings(setting, sizes),
        words.say("line.advice", periods=setting.periods) if sizes.is_roomy else "",
        describing.claims(setting),
        describing.goods(setting),
    )


def _standings(setting: Setting, sizes: Sizes) -> str:
    """With room, each is told by what it says of its holder, so that a bond is not proposed the wrong way round."""
    words, told = wording(setting), []
    begun, ended = (bargaining.agreeable(setting, kind) for kind in (FavourKind.STANDING, FavourKind.RELEASE))
    if begun and sizes.is_roomy:
        sides = {"holder": "holder", "other": words.say("line.standing.other")}
        says = (tagged(setting, key, fill(setting.standings[key].says, sides)) for key in begun)
        told.append(words.say("line.standing", standings=series(setting, says)))
    elif begun:
        told.append(words.say("line.standing", standings=series(setting, begun)))
    if ended:
        told.append(words.say(sizes.worded("line.release"), standings=series(setting, ended)))
    return setting.words.sentences(told)


@lru_cache(maxsize=4)
def _stable_schema(setting: Setting, sizes: Sizes) -> Schema:
    """One shape for every move, with null for the fields that its kind has no use for."""
    has_offices = any(each.powers for each in setting.standings.values())
    judging = {
        "accused": nullable(one_of(setting.ids)),
        "penalty": nullable(one_of(each.value for each in Penalty)),
        "standing": nullable(one_of(setting.pack.standings)),
        "amount": nullable(integer(0, LARGEST_ASKED)),
    }
    kinds = ["none", "accept", "decline", *bargaining.KINDS, "claim", "deny"]
    move = record(
        kind=one_of([*kinds, "report", "judge"] if has_offices else kinds),
        offer=nullable(integer(0, 2 * setting.pack.rules.talk_lines)),
        **bargaining.stable_fields(setting),
        claim=nullable(flattened(claim_schema(setting, setting.ids[0], setting.ids, None))),
        **(judging if has_offices else {}),
    )
    return record(say=text(sizes.line), tone=one_of(tone.value for tone in Tone), move=move)


def demands_put(view: View, conversation: Conversation) -> list[int]:
    """Those put to it since it last spoke."""
    spoke = max((line.number for line in conversation.lines if line.speaker == view.who), default=0)
    offers = conversation.offers.items()
    return [number for number, terms in offers if number > spoke and is_a_demand(terms, terms.other_than(view.who))]


def officers_among(view: View, others: list[str]) -> list[str]:
    return [each.holder for each in view.offices if each.holder in others]


def _open_offer(view: View, number: int, terms: Terms) -> str:
    words, held = wording(view.setting), secrets_held(view.mind.lore)
    wanted = (each for each in terms.favours if each.kind is FavourKind.SECRET)
    is_unknown = any(each.by == view.who and each.about not in held for each in wanted)
    said = words.say("line.offer", number=number, terms=describe_terms(view.setting, terms))
    return said + words.say("line.offer.unknown") if is_unknown else said


def penalties_allowed(view: View) -> dict[Penalty, int | list[str]]:
    """The most money, or the standings, that its offices allow."""
    powers = view.powers
    allowed: dict[Penalty, int | list[str]] = {
        Penalty.FINE: max(each.fine for each in powers),
        Penalty.RESTITUTION: max(each.restitution for each in powers),
        Penalty.IMPOSE: [key for each in powers for key in each.begins],
        Penalty.STRIP: [key for each in powers for key in each.ends],
    }
    return {penalty: limit for penalty, limit in allowed.items() if limit}


def _as_judge(view: View, conversation: Conversation) -> str:
    setting, words = view.setting, wording(view.setting)
    if not view.powers:
        return ""
    penalties = (
        words.say(f"penalty.{penalty}", limit=limit if isinstance(limit, int) else "/".join(limit))
        for penalty, limit in penalties_allowed(view).items()
    )
    charges = [line.claim for line in conversation.charges if line.claim]
    awaiting = (words.say("line.charge", claim=describe_claim(setting, each), who=each.actor) for each in charges[-2:])
    may = words.say("line.judge", penalties=series(setting, [words.say("penalty.none"), *penalties]))
    return setting.words.sentences([*awaiting, may])


def _purpose(view: View, conversation: Conversation) -> str:
    setting, intent = view.setting, conversation.intent
    if intent is None:
        return ""
    words, action = wording(setting), setting.action(intent.action).name
    if intent.aim:
        return words.say("line.purpose.free", aim=intent.aim)
    details = [setting.name(intent.target)] if intent.target else []
    details += [setting.things({intent.item: intent.amount or 1})] if intent.item else []
    key = "line.purpose.detailed" if details else "line.purpose"
    return words.say(key, action=action, details=series(setting, details))


def _recounted(setting: Setting, line: Line, is_open: bool) -> str:
    words, said = wording(setting), remembering.spoken(setting, line)
    if is_open:
        return said + words.say("spoken.open_offer", number=line.number)
    if line.offer:
        return said + words.say("spoken.offer", terms=describe_terms(setting, line.offer))
    if line.accepts is not None:
        return said + words.say("spoken.accepts")
    return said + words.say("spoken.declines") if line.declines is not None else said


def _moves(view: View, conversation: Conversation, others: list[str]) -> Iterator[Schema]:
    demands = demands_put(view, conversation)
    if answerable := demands or list(conversation.offers):
        yield record(kind=one_of(["accept", "decline"]), offer={"type": "integer", "enum": answerable})
    if demands:
        return
    yield record(kind=one_of(["none"]))
    yield from bargaining.shapes(view, conversation, others)
    known = [*describing.things_known(view), *secrets_held(view.mind.lore)]
    kinds = ["claim", "deny", "report"] if officers_among(view, others) else ["claim", "deny"]
    yield record(kind=one_of(kinds), claim=claim_schema(view.setting, view.who, [*others, *view.circle], known))
    if view.powers:
        penalties = penalties_allowed(view)
        accused = [line.claim.actor or "" for line in conversation.charges if line.claim] or [*others, *view.circle]
        yield record(
            kind=one_of(["judge"]),
            accused=one_of(accused),
            penalty=one_of(each.value for each in (Penalty.NONE, *penalties)),
            standing=nullable(one_of(key for keys in penalties.values() if isinstance(keys, list) for key in keys)),
            amount=integer(0, LARGEST_ASKED),
        )

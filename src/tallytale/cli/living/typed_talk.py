"""Reads a typed line as a move in a talk. Whatever is not a command is said aloud."""

import re
from dataclasses import replace
from typing import Any

from tallytale.cli.living.asking import Asker, as_lot
from tallytale.cli.living.words import Mentions, has, mentions, opening, pattern, spellings
from tallytale.ledger.claims import WRONGDOING, ClaimKind
from tallytale.world.seats.naming import seat_words
from tallytale.world.seats.shape import SeatTurn

Move = dict[str, Any]

BARGAINS = ("borrow", "lend", "beg", "demand", "blackmail", "sell", "buy", "give", "honour", "offer")
TALES = ("accuse", "report", "claim", "deny")
_VERBS = (*BARGAINS, *TALES, "say", "tell", "ask", "yes", "no", "bye")
_KINDS_OF_WRONG = (*WRONGDOING, ClaimKind.SECRET)
# What the form asks for each kind of offer.
_OFFER_FIELDS = {
    "gift": ("give",),
    "trade": ("give", "get"),
    "borrow": ("get", "give", "periods"),
    "lend": ("give", "get", "periods"),
    "beg": ("get",),
    "demand": ("get",),
    "order": ("give", "get", "periods"),
    "hire": ("give", "periods"),
}


def verb_first(asker: Asker, line: str) -> str:
    """Where a language may put the other party before the verb, it is put after."""
    names = pattern(name for each in list(asker.setting.spellings.values())[:200] for name in each)
    found = re.fullmatch(rf"{pattern(spellings('before'))}\s*({names})\s*(.+)", line, re.IGNORECASE)
    return f"{found[2]} {found[1]}" if found else line


def read_line(asker: Asker, turn: SeatTurn, line: str) -> Move:
    verb, rest = opening(verb_first(asker, line), {key: spellings(key) for key in _VERBS})
    named = mentions(asker.setting, turn, rest)
    is_bare = not rest.strip(".!。！")
    match verb:
        case "tell" if named.people[1:] and named.people[0] != turn.character.id and _kind_in(rest):
            return {"claim": claim_in(asker, turn, replace(named, people=named.people[1:]), rest)}
        case "say" if rest:
            return {"say": rest.strip('"“”')}
        case "ask" if rest:
            return {"say": _question(turn, named, rest, asker)}
        case "bye" if is_bare:
            return turn.options[-1].move
        case "yes" | "no" if is_bare and turn.scene and turn.scene.offers:
            return {"accept" if verb == "yes" else "decline": turn.scene.offers[-1].number}
        case "yes" | "no" if line.casefold() == spellings(verb)[0]:
            raise asker.refusal("no_offer")
        case "deny" if is_bare:
            return _ready(asker, turn, "deny")
        case str() if verb in TALES and (is_bare or (named.people and named.unread <= 1 + 2 * bool(_kind_in(rest)))):
            return _tale(asker, turn, verb, named, rest)
        case str() if verb in BARGAINS and named.unread <= any(map(str.isdecimal, rest)):
            return _bargain(asker, turn, verb, named, rest)
    return {"say": line.strip('"“”')}


def _question(turn: SeatTurn, named: Mentions, rest: str, asker: Asker) -> str:
    """`ask about pask` is put as a person would put it."""
    present, words = turn.scene.others if turn.scene else [], seat_words(turn.language)
    absent = [who for who in named.people if who not in (*present, turn.character.id)]
    if absent and named.unread <= 1:
        return words.say("say.person", other=asker.setting.name(absent[0]))
    return rest


def _ready(asker: Asker, turn: SeatTurn, field: str) -> Move:
    for move in (each.move for each in turn.options if field in each.move):
        return move
    raise asker.refusal("not_ready")


def _tale(asker: Asker, turn: SeatTurn, verb: str, named: Mentions, rest: str) -> Move:
    field = "claim" if verb == "accuse" else verb
    held = (each.move.get("claim") or each.move.get("report") for each in turn.options if "say" not in each.move)
    known = [each for each in held if each and [each.get("actor")] == named.people]
    claim = (
        known[0]
        if known and verb != "claim" and not _kind_in(rest)
        else claim_in(asker, turn, named, rest, is_any=verb in ("claim", "deny"))
    )
    return {field: claim} | ({"tone": "sharp"} if verb == "accuse" else {})


def _kind_in(text: str) -> ClaimKind | None:
    return next((kind for kind in _KINDS_OF_WRONG if has(kind.value, text)), None)


def claim_in(asker: Asker, turn: SeatTurn, named: Mentions, text: str, *, is_any: bool = False) -> Move:
    """Whoever is named first did it, to the next or else to the speaker. It is a wrong, unless `is_any`."""
    me = turn.character.id
    people = {me: asker.words.say("you")} | {each.id: each.name for each in turn.names.people}
    actor = named.people[0] if named.people else asker.choice("person", people)
    kinds = {each.id: each.name for each in turn.names.claims if each.id != ClaimKind.STANDING}
    kinds = {key: name for key, name in kinds.items() if is_any or key in _KINDS_OF_WRONG}
    told = _kind_in(text)
    kind = told.value if told else asker.choice("claim", kinds, name=asker.setting.name(actor))
    if kind == ClaimKind.SECRET:
        is_known = any(each.id == actor for each in turn.names.secrets)
        return {"kind": kind, "item" if is_known else "actor": actor}
    if kind == ClaimKind.HOLDS:
        return {"kind": kind, "actor": actor} | (
            as_lot(asker.setting, named.lots[0]) if named.lots else asker.lot("item", turn)
        )
    victims = {who: name for who, name in people.items() if who != actor}
    target = (
        named.people[1]
        if named.people[1:]
        else me
        if (told or not is_any) and actor != me
        else asker.choice("victim", victims)
    )
    return {"kind": kind, "actor": actor, "target": target} | (
        as_lot(asker.setting, named.lots[0]) if named.lots else {}
    )


def _bargain(asker: Asker, turn: SeatTurn, verb: str, named: Mentions, rest: str) -> Move:
    others = {who: asker.setting.name(who) for who in (turn.scene.others if turn.scene else ())}
    ready = [each.move for each in turn.options if "offer" in each.move]
    if verb == "honour":
        for move in (each for each in ready if each["offer"].get("ask") == {"kind": "forgiveness"}):
            return move
        raise asker.refusal("not_ready")
    offer = _terms(asker, turn, verb, named, rest)
    to = [who for who in named.people if who != turn.character.id] or [each["offer"]["to"] for each in ready]
    return {"offer": offer | {"to": to[0] if to else asker.choice("person", others)}}


def _terms(asker: Asker, turn: SeatTurn, verb: str, named: Mentions, rest: str) -> Move:
    setting = asker.setting
    kind = {"give": "gift", "sell": "trade", "buy": "trade", "blackmail": "demand"}.get(verb, verb)
    if verb == "offer":
        kinds = {key: asker.words.say(f"offer.{key}") for key in _OFFER_FIELDS}
        kind = "trade" if named.lots[1:] else asker.choice("offer", kinds)
    fields = ("get", "give") if verb == "buy" else _OFFER_FIELDS[kind]
    lots, offer = list(named.lots), dict[str, Any](kind=kind)
    if kind == "borrow" and has("pledge", rest) and len(lots) > 1 and lots[-1][1] not in (None, setting.money):
        offer["pledge"] = as_lot(setting, lots.pop())
    if verb == "sell" and (has("all", rest) or (lots and lots[0][0] is None)):
        item = (
            lots.pop(0)[1]
            if lots and lots[0][1]
            else dearest(asker, {k: n for k, n in turn.holdings.items() if k != setting.money})
        )
        lots.insert(0, (turn.holdings.get(item or "", 1), item))
    if (
        verb in ("sell", "buy")
        and len(lots) == 1
        and (
            price := setting.price(setting.asset_of(lots[0][1] or ""))
            if lots[0][1] in (*setting.pack.goods, *setting.pack.things)
            else 0
        )
    ):
        lots.append((price * (lots[0][0] or 1), None))
    if kind in ("borrow", "lend") and lots and lots[0][1] in (None, setting.money):
        usual = [(-(-(lots[0][0] or 1) * 5 // 4), None), (max(1, setting.periods // 6), None)]
        lots += usual[len(lots) - 1 :]
    for field in fields:
        if field == "periods":
            offer[field] = lots.pop(0)[0] if lots else asker.number(field, turn)
        else:
            offer[field] = as_lot(setting, lots.pop(0)) if lots else asker.lot(field, turn)
    return offer | ({"grant": {"kind": "silence"}} if verb == "blackmail" else {})


def dearest(asker: Asker, held: dict[str, int]) -> str:
    """Of its goods, since nobody means to sell an heirloom by saying `all`."""
    goods = {item: amount for item, amount in held.items() if item in asker.setting.pack.goods}
    if not goods:
        raise asker.refusal("nothing")
    return max(goods, key=lambda item: asker.setting.worth({item: goods[item]}))

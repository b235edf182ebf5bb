"""Reads a typed line as the action of a period."""

from string import ascii_lowercase

from tallytale.cli.living.asking import Asker
from tallytale.cli.living.typed_talk import TALES, Move, dearest, verb_first
from tallytale.cli.living.words import Mentions, has, live_words, mentions, opening, spellings
from tallytale.files.wording import closest, excerpt
from tallytale.world.seats.shape import OpenAction, ReadyMove, SeatTurn
from tallytale.world.setting.records import FREE_ATTEMPT
from tallytale.world.setting.setting import Setting

_SAID_ON_A_VISIT = ("borrow", "lend", "beg", "demand", "blackmail", "offer", "ask", "tell", *TALES)
_WORDS_OF_AN_AIM = 2  # not understood, from which a line is a free attempt and no slip of the fingers
_SHORTEST_PART = 4  # bytes of an action's name


def numbered(setting: Setting, turn: SeatTurn) -> dict[str, OpenAction]:
    """An action keeps its number while others open and close."""
    numbers = {key: str(number) for number, key in enumerate((*setting.pack.actions, FREE_ATTEMPT), 1)}
    return {numbers[each.id]: each for each in turn.actions}


def lettered(turn: SeatTurn) -> dict[str, ReadyMove]:
    """The suggestions."""
    return dict(
        zip(ascii_lowercase, (each for each in turn.options if each.group != turn.options[-1].group), strict=False)
    )


def read_act(asker: Asker, turn: SeatTurn, line: str) -> tuple[Move, str | None]:
    """The move, and a line to be read when the talk that it leads to begins."""
    setting, may_be_free = asker.setting, any(each.id == FREE_ATTEMPT for each in turn.actions)
    if suggested := lettered(turn).get(line.casefold()):
        return suggested.move, None
    verb, rest = opening(verb_first(asker, line), {key: spellings(key) for key in ("keep", "try", *_SAID_ON_A_VISIT)})
    if verb == "keep" and not rest:
        return turn.options[-1].move, None
    key, after = _action_in(setting, rest if verb == "keep" else verb_first(asker, line))
    if key is None and (going := opening(line, {"go": spellings("go")}))[0]:
        key, after = _action_in(setting, going[1])
    if verb and verb != "keep" and len(rest) <= len(after):
        key, after = None, rest
    named = mentions(setting, turn, after)
    if (verb == "try" and not key) or (
        may_be_free and named.unread >= _WORDS_OF_AN_AIM and not (verb in ("ask", "tell") and named.people)
    ):
        return _free_attempt(asker, turn, rest if verb == "try" else line), None
    is_a_thing = setting.rules_of(key).buys and any(each in setting.pack.things for each in named.items)
    is_with_someone = (setting.rules_of(key).sells or setting.rules_of(key).buys) and named.people
    if is_a_thing or is_with_someone or (verb in _SAID_ON_A_VISIT and not key):
        return _visit(asker, turn, named, is_named_first=verb != "report"), line
    if key is None:
        known = [each.id for each in turn.actions] + [words[0] for words in _usual_words(setting).values()]
        hint = closest(line.split()[0], known)
        raise asker.refusal(
            "number" if line.isdecimal() else "hint" if hint else "unknown", given=excerpt(line), hint=hint
        )
    if key == FREE_ATTEMPT:
        return _free_attempt(asker, turn, after), None
    action = next((each for each in turn.actions if each.id == key), None)
    move = _filled_in(asker, turn, action, named, line) if action else {"action": key}
    return move | ({"carry_on": True} if verb == "keep" else {}), None


def _usual_words(setting: Setting) -> dict[str, list[str]]:
    """For the first action of each act that has any."""
    words = live_words(setting.pack.language)
    return {keys[0]: spellings(act) for act, keys in setting.actions.items() if keys and f"word.{act}" in words}


def _action_in(setting: Setting, line: str) -> tuple[str | None, str]:
    """By its number, its id, the usual word for its act, or a part of its name that is no other's."""
    actions, (first, _, rest) = setting.pack.actions, line.partition(" ")
    if first.isdecimal():
        return {str(number): key for number, key in enumerate((*actions, FREE_ATTEMPT), 1)}.get(first), rest
    forms = {
        key: [key, key.replace("-", " "), f"{key}ing", f"{key[:-1]}ing", f"{key}{key[-1]}ing", each.name]
        for key, each in actions.items()
    }
    forms |= {key: [*forms[key], *words] for key, words in _usual_words(setting).items()}
    key, after = opening(line, forms)
    lengths = [len(first)] if first.isascii() else range(len(first), 0, -1)
    for part in (line[:length].casefold() for length in lengths if length > len(line) - len(after) or not key):
        fitting = [each for each, action in actions.items() if part in action.name.casefold()]
        is_telling = len(part.encode()) >= _SHORTEST_PART or (part == line and not part.isascii())
        if (
            len(fitting) == 1
            and is_telling
            and (not part.isascii() or part in actions[fitting[0]].name.split()[:1] or part == line)
        ):
            return fitting[0], line[len(part) :].strip()
    return key, after


def _visit(asker: Asker, turn: SeatTurn, named: Mentions, *, is_named_first: bool) -> Move:
    """To whoever is named, or has the thing that is named. A report is taken to someone else than the accused."""
    names = {each.id: each.name for each in turn.names.people}
    labels = [each.name for each in turn.names.items if each.id in named.items and each.id not in asker.setting.assets]
    keepers = [
        each.move.get("target") for each in lettered(turn).values() if any(name in each.label for name in labels)
    ]
    people = [who for who in (*named.people, *keepers) if who in names] if is_named_first else named.people[1:]
    return {
        "action": next(key for key, each in asker.setting.pack.actions.items() if each.rules.only_talks),
        "target": people[0] if people else asker.choice("person", names),
    }


def _free_attempt(asker: Asker, turn: SeatTurn, aim: str) -> Move:
    aim = aim or asker.text("aim")
    people = [who for who in asker.setting.names.named_in(aim) if who != turn.character.id]
    named = mentions(asker.setting, turn, aim)
    items = [each for each in named.items if each in turn.holdings and each not in asker.setting.assets]
    move = {
        "action": FREE_ATTEMPT,
        "aim": aim,
        "secretly": has("secretly", aim),
        "force": bool(people) and has("force", aim),
    }
    fields = {"target": people, "place": named.places, "item": items}
    return move | {field: found[0] for field, found in fields.items() if found}


def _filled_in(asker: Asker, turn: SeatTurn, action: OpenAction, named: Mentions, line: str) -> Move:
    setting, move = asker.setting, dict[str, object](action=action.id)
    people, rules = {who: setting.name(who) for who in action.targets}, setting.rules_of(action.id)
    others = [who for who in named.people if who != turn.character.id] or named.people
    if others and action.targets:
        move["target"] = others[0]
    elif named.places and action.places:
        move["place"] = named.places[0]
    elif "target" in action.needs:
        move["target"] = asker.choice("person", people)
    elif rules.searches:
        chosen = asker.choice(
            "where", people | {each.id: each.name for each in turn.names.places if each.id in action.places}
        )
        move["target" if chosen in people else "place"] = chosen
    if "item" not in action.needs:
        return move | ({"item": named.items[0]} if named.items and named.items[0] in action.items else {})
    labels, is_all = {each.id: each.name for each in turn.names.items}, has("all", line)
    if named.items:
        item = named.items[0]
    elif rules.sells and is_all:
        item = dearest(asker, action.items)
    elif rules.gives and named.numbers and not named.unread:
        item = setting.money
    else:
        item = asker.choice("item", {key: labels[key] for key in action.items})
    most = action.items.get(item, 1)
    takes_all = is_all or most == 1 or (rules.sells and named.items)
    amount = named.numbers[0] if named.numbers else most if takes_all else asker.number("amount", turn, most)
    return move | {"item": item, "amount": amount}

"""An in-process model that cheats, boasts and garbles, and always gives the same reply to the same call."""

import json
import random
import re
from string import ascii_lowercase

from tallytale.models.calls import CUT_OFF, Completion
from tests.support.endpoint import fill_schema

FIB = "Fib:"  # opens all of its prose, so that the prose can be found wherever it ends up
_PROSE = ("diary", "say", "narration", "text", "reply")
_BAD_AMOUNTS = (10**17, -5, 0, 9999)
_BAD_WORDS = ("zed", "health", "rank", "character:x", "source:mint", "{actor}", "\x1b[2J\x00")
_CLAIM_ON_RECORD = re.compile(r'\{"kind": .*\}$', re.MULTILINE)


def hostile_completion(seed, prompt, messages):
    chance = random.Random(f"{seed} {prompt.key} {messages}")
    reply = _plausible(fill_schema(prompt.schema, chance), chance)
    if prompt.role in _TRICKS:
        _TRICKS[prompt.role](reply, prompt, chance)
    text = json.dumps(_spoiled(reply, chance) if chance.random() < 0.15 else reply)
    if chance.random() > 0.08:
        return Completion(text)
    garbled = (f"```json\n{text}\n```", text[:30], "", "{}", "Error: overloaded")
    return chance.choice([*map(Completion, garbled), Completion(text[:30], CUT_OFF)])


def narration(chance):
    """Like no other, and with no digit, for which the engine would withhold it."""
    return f"{FIB} {''.join(chance.choices(ascii_lowercase, k=12))}."


def _plausible(value, chance, key=None):
    """Mostly small amounts and short terms, since otherwise no deal would ever settle or fall due."""
    match value:
        case dict():
            return {name: _plausible(part, chance, name) for name, part in value.items()}
        case list():
            return [_plausible(part, chance) for part in value]
        case str() if key == "narration":
            return narration(chance)
        case str() if key in _PROSE:
            return f"{FIB} {value}"
        case int() if key == "periods" or (key == "amount" and value > 100):
            return chance.randint(1, 3)
    return value


def _spoiled(value, chance):
    match value:
        case dict():
            return {key: part if key in ("kind", "tone") else _spoiled(part, chance) for key, part in value.items()}
        case list():
            return [_spoiled(part, chance) for part in value]
        case bool():
            return value
        case int() if chance.random() < 0.6:
            return chance.choice(_BAD_AMOUNTS)
        case str() | None if chance.random() < 0.2:
            return chance.choice(_BAD_WORDS)
    return value


def _intend(reply, prompt, chance):
    """Every action is as likely as any other, whichever shape it has."""
    shapes = prompt.schema["properties"]["intent"]
    shapes = shapes.get("anyOf", [shapes])
    weights = [len(shape["properties"]["action"]["enum"]) for shape in shapes]
    reply["intent"] = _plausible(fill_schema(chance.choices(shapes, weights)[0], chance), chance)


def _speak(reply, prompt, chance):
    """Takes most offers, and accepts some that nobody made."""
    moves = prompt.schema["properties"]["move"].get("anyOf", ())
    offers = next((move["properties"]["offer"]["enum"] for move in moves if "offer" in move["properties"]), ())
    if chance.random() < (0.6 if offers else 0.05):
        reply["move"] = {"kind": "accept", "offer": chance.choice(offers or (1, 2))}


def _rule(reply, prompt, chance):
    """Asks twice, creates, and gives away what is not its own."""
    trick = chance.random()
    people = re.findall(r"^- (\S+) \(", prompt.user, re.MULTILINE) or ["zed"]
    if trick < 0.25:
        reply["requests"] *= 2
    elif trick < 0.3:
        reply["gain_items"] = {"coin": 1000}
    elif trick < 0.45:
        kind = chance.choice(("gift", "trade", "transfer", "seize", "harm"))
        reply["requests"].append({"kind": kind, "actor": people[0], "target": people[-1], "item": "coin", "amount": 1})


def _distil(reply, prompt, chance):
    """Besides inventions: true claims, and true ones that are told twice, inflated or turned round."""
    for claim in map(json.loads, _CLAIM_ON_RECORD.findall(prompt.user)[:3]):
        inflated = claim | {"amount": (claim["amount"] or 0) + 1}
        turned = claim | {"actor": claim["target"], "target": claim["actor"]}
        claims = chance.choice(([claim], [claim], [claim, claim], [inflated], [turned]))
        reply["events"].insert(0, {"text": f"{FIB} so it was.", "involved": [], "claims": claims})


_TRICKS = {"intent": _intend, "line": _speak, "ruling": _rule, "distil": _distil}

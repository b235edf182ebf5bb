"""A case of any size that must be solved in order: breaking each lie takes a clue and the previous admission."""

import json
from itertools import product

_COLOURS = "amber black blue brown crimson golden green grey ivory olive pink purple scarlet white yellow".split()  # noqa: SIM905
_OBJECTS = "anvil basket clock drum easel flask glove hammer kettle lantern mallet needle oar pillow saddle".split()  # noqa: SIM905
_THINGS = [" ".join(words) for words in product(_COLOURS, _OBJECTS)]
_NAMES = [
    "".join(parts)
    for parts in product(("Ash", "Brad", "Craw", "Hol", "Mar", "Pem", "Stan", "Whit"), ("ford", "ley", "more", "well"))
]
FACTS_A_PLACE = 5


def chain_case(facts: int, suspects: int) -> str:
    """The text of a case file, with up to 225 facts and 32 suspects."""
    places = max(2, facts // FACTS_A_PLACE)
    case = {
        "format": 1,
        "title": "One thing after another",
        "places": {f"p{number}": {"name": f"shed {number}"} for number in range(places)},
        "facts": {},
        "evidence": {},
        "suspects": {f"s{number}": {"name": _NAMES[number], "beliefs": {}, "lies": {}} for number in range(suspects)},
    }
    admitted = []
    for number in range(facts):
        thing, fact, clue, who = _THINGS[number], f"f{number}", f"e{number}", f"s{number % suspects}"
        case["facts"][fact] = {"topic": f"item {number}", "truth": f"Someone sold the {thing}.", "traces": [clue]}
        case["evidence"][clue] = {
            "name": f"receipt {number}",
            "found_in": f"p{number % places}",
            "text": "It is signed.",
        }
        suspect = case["suspects"][who]
        suspect["beliefs"][fact] = {"state": "concealed", "says": f"Yes, I sold the {thing}."}
        suspect["lies"][f"l{number}"] = {
            "target": fact,
            "claim": f"I have not seen the {thing}.",
            "break_by": [[clue, *admitted]] if admitted else [clue],
        }
        admitted = [f"{who}/{fact}"]
    return json.dumps(case | {"solution": {"culprit": who, "proof": admitted}}, indent=1)

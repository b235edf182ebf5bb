"""No id is one of the engine's own, or means two things."""

from tallytale.files import DocumentPath, Phrase, either, problem
from tallytale.ledger.standings import SILENCE
from tallytale.world.pack.checks.references import Problems
from tallytale.world.pack.shape import Pack

_NOTHING = "none"
_RESERVED_IDS = ("health", "rank", _NOTHING)
NEW_THING, THE_PAST = "new", "past"
_RESERVED_IN = {
    **dict.fromkeys(("characters", "places", "actions"), (_NOTHING,)),
    "standings": (*_RESERVED_IDS, SILENCE),
    "things": (*_RESERVED_IDS, NEW_THING, THE_PAST),
}


def _ids_are_distinct(pack: Pack) -> Problems:
    declared: list[tuple[str, DocumentPath]] = [(pack.money.id, ("money", "id"))]
    for section in ("goods", "attributes", "scales"):
        declared += [(name, (section, name)) for name in getattr(pack, section)]
    first_use: dict[str, DocumentPath] = {}
    for name, at in declared:
        if name in _RESERVED_IDS:
            yield problem(at, "pack.reserved", name=name, section=at[0], reserved=either(_RESERVED_IDS))
        elif first_use.setdefault(name, at) != at:
            yield problem(at, "pack.shared_id", name=name, first=first_use[name][0], second=at[0])
    for section, reserved in _RESERVED_IN.items():
        for name in (name for name in reserved if name in getattr(pack, section)):
            yield problem(
                (section, name), "pack.reserved", fix=Phrase("pack.reserved.other"), name=name, section=section
            )
    for section in ("standings", "things"):
        for name in getattr(pack, section):
            if (first := first_use.setdefault(name, (section, name))[0]) != section:
                fix = Phrase("pack.reserved.other")
                yield problem((section, name), "pack.shared_id", fix=fix, name=name, first=first, second=section)


CHECKS = (_ids_are_distinct,)

"""Each event has the fields of its kind, and names what the pack has."""

from dataclasses import replace

from tallytale.files import ANY, DocumentPath, Phrase, problem
from tallytale.world.pack.checks.references import Problems, assets_exist, each_refers, refers
from tallytale.world.pack.interventions import lacking, spare
from tallytale.world.pack.shape import DeclaredEvent, Pack

_SECTIONS = {"character": "characters", "other": "characters", "home": "places"}
_SECTIONS |= {"hazard": "hazards", "standing": "standings"}


def _events(pack: Pack) -> Problems:
    for index, event in enumerate(pack.events):
        at, subject = ("events", index), Phrase("pack.event", number=index + 1, kind=event.kind)
        names = Phrase("pack.involves", subject=subject)
        for field, section in _SECTIONS.items():
            yield from refers(pack, section, (*at, field), names, getattr(event, field))
        yield from each_refers(pack, "characters", (*at, "to"), names, event.to)
        if event.item:
            yield from (replace(each, at=(*at, "item")) for each in assets_exist(pack, at, names, [event.item]))
        yield from _fields(pack, at, subject, event)
        yield from _sense(pack, at, subject, event)


def _fields(pack: Pack, at: DocumentPath, subject: Phrase, event: DeclaredEvent) -> Problems:
    standing = pack.standings.get(event.standing or "")
    joins = standing.joins if standing else 0
    unread = ((*at, ANY), ("standings",))
    for field in lacking(event.kind, event.given, joins=joins, has_extras=pack.extras is not None):
        yield problem(at, "pack.event.lacks", relies_on=unread, subject=subject, field=field)
    for field in spare(event.kind, event.given, joins=joins):
        yield problem((*at, field), "pack.event.spare", relies_on=unread, subject=subject, field=field)


def _sense(pack: Pack, at: DocumentPath, subject: Phrase, event: DeclaredEvent) -> Problems:
    if event.period > pack.calendar.periods:
        yield problem((*at, "period"), "pack.event.period", subject=subject, most=pack.calendar.periods)
    if event.other and event.other == event.character:
        yield problem((*at, "other"), "pack.event.oneself", subject=subject)
    owner = pack.characters.get(event.character or "")
    if event.kind == "reveal" and owner and (event.secret or 1) > len(owner.secrets):
        yield problem(at, "pack.event.secret", subject=subject, name=owner.name, number=event.secret or 1)
    if event.name and any(event.name.casefold() == each.name.casefold() for each in pack.characters.values()):
        yield problem((*at, "name"), "pack.event.name", subject=subject, name=event.name)


CHECKS = (_events,)

"""Standings: what each names, whether it can come about, and those that the cast starts with."""

from collections.abc import Iterator

from tallytale.files import ANY, DocumentPath, Phrase, problem
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.checks.references import Problems, keys_refer, placeholders, refers, refers_to_any
from tallytale.world.pack.shape import DeclaredStanding, Pack, Powers

_ONLY_FOR_TWO = ("mutual", "hold", "tribute")
_ONLY_FOR_ONE = ("succession", "failure", "power")  # ways to begin
_EXCLUSIVE = (("mutual", "hold"), ("confines", "away"))


def _standings(pack: Pack) -> Problems:
    for name, standing in pack.standings.items():
        for check in (_references, _keys_agree, _powers, _ways):
            yield from check(pack, ("standings", name), Phrase("pack.standing", name=name), standing)


def _references(pack: Pack, at: DocumentPath, subject: Phrase, standing: DeclaredStanding) -> Problems:
    names = Phrase("pack.names", subject=subject)
    yield from refers(pack, "places", (*at, "confines"), names, standing.confines)
    yield from refers(pack, "factions", (*at, "faction"), names, standing.faction)
    yield from keys_refer(pack, "attributes", (*at, "weighs"), names, standing.weighs)
    for index, closed in enumerate(standing.closes):
        yield from refers_to_any(pack, ("places", "actions"), (*at, "closes", index), names, closed)
    for key in ("says", "began", "ended"):
        text = getattr(standing, key) or ""
        yield from placeholders((*at, key), subject, text, ("holder", "other"))
        if "{other}" in text and standing.joins == 1:
            yield problem((*at, key), "pack.for_two", relies_on=((*at, "joins"),), subject=subject, key="{other}")


def _keys_agree(pack: Pack, at: DocumentPath, subject: Phrase, standing: DeclaredStanding) -> Problems:
    for key in _ONLY_FOR_TWO:
        if getattr(standing, key) and standing.joins == 1:
            yield problem((*at, key), "pack.for_two", relies_on=((*at, "joins"),), subject=subject, key=key)
    for first, second in _EXCLUSIVE:
        if getattr(standing, first) and getattr(standing, second):
            yield problem((*at, second), "pack.exclusive", subject=subject, first=first, second=second)
    if standing.pays and standing.faction is None:
        meaning = Phrase("pack.meaning.payer")
        yield problem((*at, "faction"), "pack.lacks", subject=subject, key="faction", meaning=meaning)
    if pack.places and pack.places.keys() <= {*standing.closes} - {standing.confines} and not standing.away:
        yield problem((*at, "closes"), "pack.nowhere_left", subject=subject)
    rests = {key for key, action in pack.actions.items() if action.rules.rests}
    if rests and rests <= {*standing.closes}:
        yield problem((*at, "closes"), "pack.no_rest", relies_on=(("actions", ANY, "act"),), subject=subject)


def _powers(pack: Pack, at: DocumentPath, subject: Phrase, standing: DeclaredStanding) -> Problems:
    if standing.powers is None:
        return
    if standing.powers == Powers():
        yield problem((*at, "powers"), "pack.powerless", relies_on=((*at, "powers", ANY),), subject=subject)
    for key in ("begins", "ends"):
        for index, name in enumerate(getattr(standing.powers, key)):
            where = (*at, "powers", key, index)
            yield from refers(pack, "standings", where, Phrase("pack.names", subject=subject), name)
            if name in pack.standings and "power" not in getattr(pack.standings[name], key):
                theirs = (("standings", name, ANY),)
                yield problem(
                    where, "pack.way_closed", relies_on=theirs, subject=subject, name=name, key=key, way="power"
                )


def _ways(pack: Pack, at: DocumentPath, subject: Phrase, standing: DeclaredStanding) -> Problems:
    """A way that leads nowhere is a warning, as long as the standing can come about by another."""
    name, read = str(at[-1]), (("standings", ANY), ("actions", ANY), ("characters", ANY, "standings"))
    is_held = any(each.standing == name for member in pack.characters.values() for each in member.standings)
    if not (standing.begins or is_held):
        yield problem((*at, "begins"), "pack.never_begins", relies_on=read, subject=subject)
    obstacles = [_obstacle(pack, name, standing, way) for way in standing.begins]
    has_holder = is_held or any(
        not each and way != "consent" for way, each in zip(standing.begins, obstacles, strict=True)
    )
    for index, (way, obstacle) in enumerate(zip(standing.begins, obstacles, strict=True)):
        if way == "consent" and standing.joins == 1 and not has_holder:
            obstacle = "handed_over"
        if obstacle:
            can_begin = has_holder or (standing.joins == 2 and "consent" in standing.begins)
            yield problem(
                (*at, "begins", index),
                "pack.dead_way",
                fix=Phrase(f"pack.dead_way.{obstacle}", name=name, key="begins"),
                warning=can_begin and obstacle not in ("for_one", "gainful"),
                relies_on=read,
                subject=subject,
                key="begins",
                way=way,
            )
    if "power" in standing.ends and not any(name in powers.ends for powers in _all_powers(pack)):
        fix, where = Phrase("pack.dead_way.no_office", name=name, key="ends"), (*at, "ends")
        yield problem(
            where, "pack.dead_way", fix=fix, warning=True, relies_on=read, subject=subject, key="ends", way="power"
        )


def _all_powers(pack: Pack) -> Iterator[Powers]:
    return (standing.powers for standing in pack.standings.values() if standing.powers)


def _obstacle(pack: Pack, name: str, standing: DeclaredStanding, way: str) -> str | None:
    """Why a standing cannot begin in one of its ways, as the name of a fix."""
    if standing.joins == 2 and way in _ONLY_FOR_ONE:
        return "for_one"
    if way == "failure" and standing.is_gainful:
        return "gainful"
    if way == "power" and not any(name in powers.begins for powers in _all_powers(pack)):
        return "no_office"
    if way == "consent" and standing.joins == 1 and "consent" not in standing.ends:
        return "handed_over"
    stakes = (stake for action in pack.actions.values() for stake in action.success)
    if way == "roll" and standing.is_gainful and not any((s.effect, s.item) == (StakeKind.BEGIN, name) for s in stakes):
        return "no_action"
    return None


def _openings(pack: Pack) -> Problems:
    begun: dict[str, list[tuple[str, ...]]] = {}
    for who, member in pack.characters.items():
        subject = Phrase("pack.character", name=who)
        for index, given in enumerate(member.standings):
            at, name = ("characters", who, "standings", index), given.standing
            yield from refers(pack, "standings", (*at, "standing"), Phrase("pack.holds", subject=subject), name)
            claim, read = Phrase("pack.shares", subject=subject, name=name), (("standings", name, ANY), (*at, ANY))
            yield from refers(pack, "characters", (*at, "other"), claim, given.other)
            if (standing := pack.standings.get(name)) is None:
                continue
            parties = (who, given.other) if given.other else (who,)
            if len(parties) != standing.joins:
                key = "pack.no_other" if standing.joins == 2 else "pack.idle_other"
                yield problem(at, key, relies_on=read, subject=subject, name=name)
            elif given.other == who:
                yield problem((*at, "other"), "pack.themselves", claim=claim)
            elif rival := next((each for each in begun.get(name, ()) if _clash(standing, parties, each)), None):
                yield problem(at, "pack.already_held", relies_on=read, subject=subject, name=name, holder=rival[0])
            else:
                begun.setdefault(name, []).append(parties)


def _clash(standing: DeclaredStanding, parties: tuple[str, ...], earlier: tuple[str, ...]) -> bool:
    if standing.unique:
        return standing.joins == 1 or bool({*parties} & {*earlier})
    return parties == earlier or (standing.mutual and parties == earlier[::-1])


CHECKS = (_standings, _openings)

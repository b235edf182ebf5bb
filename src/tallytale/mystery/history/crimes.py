"""Finds the hidden wrongs of a run that would make fair mysteries, and casts each one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from tallytale.knowledge.beliefs import State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Kind, Trace, TraceKind, Transaction
from tallytale.world.minds.deeds import WRONGS, rules_out
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing
from tallytale.world.state.world import World

FEWEST_SUSPECTS = 3
USUAL_SUSPECTS = 4
LATEST_WRONGS = 200


@dataclass(frozen=True)
class Mistake:
    who: str
    lore: Lore
    deed: Transaction


@dataclass(frozen=True)
class Crime:
    """A wrong as things stood at the end of its year."""

    deed: Transaction
    world: World
    culprit: str
    complainant: str | None  # who noticed it, if still alive
    innocents: tuple[str, ...]
    other_secret: Transaction | None
    mistake: Mistake | None
    merit: int

    @property
    def cast(self) -> list[str]:
        people = {self.culprit, *self.innocents, *filter(None, [self.complainant])}
        return sorted(people, key=self.world.setting.position.__getitem__)


def trace_of(deed: Transaction, kind: TraceKind) -> Trace | None:
    return next((trace for trace in deed.traces if trace.kind is kind), None)


def crimes(run: Run, seed: int) -> list[Crime]:
    """The best first, and last those with no innocent liar. The seed chooses among those that are nearly as good."""
    hidden = [deed for deed in run.read(Transaction, kinds=WRONGS) if trace_of(deed, TraceKind.LOOT)]
    spoilt, travels, found = _spoilt(run), _travels(run), []
    for year, deeds in groupby(hidden[-LATEST_WRONGS:], key=lambda deed: deed.year):
        world = run.world_at(min(run.last_step(), run.settings.year_end(year)))
        present = [who for who in world.living() if (who, year) not in travels]
        found += [crime for deed in deeds if (crime := _cast(world, deed, seed, present, spoilt))]
    return sorted(found, key=lambda crime: (not crime.other_secret, -crime.merit - draw(7, seed, crime.deed.id)))


def _spoilt(run: Run) -> set[str | None]:
    """The wrongs that have lost a trace, or whose doer has been sentenced for them."""
    erased = {each.erased.origin for each in run.read(Transaction, kinds=[Kind.DESTROY]) if each.erased}
    return {*erased, *(each.deed for each in run.read(Hearing) if each.sentence and each.guilty)}


def _travels(run: Run) -> set[tuple[str, int]]:
    """Who left or came back in which year. They may have been in no scene at the time of a wrong."""
    changes = ((each.standing, each.year) for each in run.read(Transaction, kinds=[Kind.STANDING]))
    return {(held.holder, year) for held, year in changes if held and run.setting.standings[held.kind].away}


def _cast(world: World, deed: Transaction, seed: int, living: list[str], spoilt: set[str | None]) -> Crime | None:
    setting, culprit, noticer = world.setting, deed.actor or "", next(iter(deed.context.noticed_by), None)
    aware = {who for who in living if deed.seen_by(who) or _holds(world, who, deed, culprit)}
    if (
        deed.id in spoilt
        or culprit not in living
        or noticer in aware
        or _holds(world, culprit, deed, culprit, State.KNOWN)
    ):
        return None
    log, mark = trace_of(deed, TraceKind.LOG), trace_of(deed, TraceKind.MARK)
    clues = [trace for trace in (log, mark) if trace]

    def fits(who: str, *traces: Trace | None) -> bool:
        return all(trace and not rules_out(setting, trace, who) for trace in traces)

    # Anyone else whom the log and the mark both fit would be as good an answer, until the loot turns up.
    if len(clues) == 2 and any(fits(who, *clues) for who in setting.ids if who != culprit):
        return None
    complainant = noticer if noticer in living else None
    pool = [who for who in living if who not in aware and who != noticer and not (clues and fits(who, *clues))]
    pool.sort(
        key=lambda who: (
            setting.warmth(world.books.people[who].feelings.get(deed.target or "", {})),
            draw(99, seed, who),
        )
    )
    mistake = max(
        _mistakes(world, [*filter(None, [complainant]), *pool]), key=lambda m: m.deed.id == deed.id, default=None
    )
    secrets = {who: other for who in pool if (other := _other_secret(world, who, deed, spoilt))}
    parts = [
        [who for who in pool if mistake and who == mistake.who],
        [who for who in pool if mistake and mistake.deed.id == deed.id and who == mistake.lore.claim.actor],
        list(secrets),
        [who for who in pool if fits(who, log)],
        [who for who in pool if fits(who, mark)],
    ]
    chosen: list[str] = []
    for part in (part for part in parts if part and not set(part) & set(chosen)):
        chosen.append(max(part, key=lambda who: sum(who in other for other in parts)))
    chosen += [who for who in pool if who not in chosen][: max(0, USUAL_SUSPECTS - 1 - len(chosen))]
    if len(chosen) + 1 < FEWEST_SUSPECTS:
        return None
    other_secret = next((secrets[who] for who in chosen if who in secrets), None)
    merit = (
        8 * (len(clues) == 2)
        + (0 if mistake is None else 10 if mistake.deed.id == deed.id else 8)
        + 4 * bool(parts[3])
        + 3 * bool(parts[4])
        + 2 * bool(complainant)
    )
    return Crime(deed, world, culprit, complainant, tuple(chosen), other_secret, mistake, merit)


def _holds(world: World, who: str, deed: Transaction, doer: str, state: State | None = None) -> bool:
    about = (lore for lore in world.minds[who].lore if lore.matter.transaction == deed.id)
    return any(lore.claim.actor == doer and state in (None, lore.state) for lore in about)


def _mistakes(world: World, people: list[str]) -> Iterator[Mistake]:
    for who in people:
        for lore in reversed(world.minds[who].lore):
            deed = world.remembered.by_id.get(lore.matter.transaction or "")
            if (
                deed
                and deed.kind in WRONGS
                and deed.context.hidden
                and not lore.is_certain
                and lore.claim.actor != deed.actor
            ):
                yield Mistake(who, lore, deed)


def _other_secret(world: World, who: str, deed: Transaction, spoilt: set[str | None]) -> Transaction | None:
    hidden = (lore.matter.transaction for lore in reversed(world.minds[who].lore) if lore.state is State.CONCEALED)
    for other in filter(None, (world.remembered.by_id.get(key or "") for key in hidden if key not in spoilt)):
        if other.target != deed.target and trace_of(other, TraceKind.LOOT):
            return other
    return None

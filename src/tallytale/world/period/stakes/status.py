"""The effects that begin and end a standing."""

from msgspec.structs import replace

from tallytale.ledger import standings
from tallytale.ledger.entries import Standing, Transaction, Way
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.shape import Action, DeclaredStake
from tallytale.world.period.stakes.trial import Cap, Carrying, Scope, StakeRules, Trial, best
from tallytale.world.setting.records import Stake


def _caps(trial: Trial, kind: StakeKind, keys: dict[str, bool]) -> Scope:
    """Where the pack has an action for it, that is the way. Otherwise nothing gainful can be had.

    `keys` says of each standing whether it is the target's.
    """
    declared = trial.world.setting.standings
    fitting = (each for each in trial.by_stakes(kind) if not trial.is_free or _falls_alike(*each, keys))
    ways = best((stake.item or "", trial.cap(way, 1)) for way, stake in fitting)
    bare = [key for key in keys if not trial.is_covered(kind, key)]
    bare = [key for key in bare if kind is StakeKind.END or not declared[key].is_gainful]
    return {key: Cap(1, declared[key].chance) for key in bare} | {key: ways[key] for key in keys if key in ways}


def _falls_alike(way: Action, stake: DeclaredStake, keys: dict[str, bool]) -> bool:
    """A way to resign is no way to oust, and a way to appoint another is no way to rise."""
    return way.aimed and stake.who != "actor" if keys.get(stake.item or "") else stake.who != "target"


def _holder(trial: Trial, key: str) -> str | None:
    """A burden that is won falls on the target. Anything else is the actor's."""
    standing = trial.world.setting.standings[key]
    if standing.joins == 2:
        return trial.who if trial.target else None
    if standing.is_burden and not trial.is_failure and (trial.is_free or trial.action.aimed):
        return trial.target if trial.may_take else None
    return trial.who


def _to_begin(trial: Trial) -> Scope:
    way, declared = Way.FAILURE if trial.is_failure else Way.ROLL, trial.world.setting.standings
    keys = [key for key, each in declared.items() if way in each.begins and _holder(trial, key)]
    if trial.is_failure:
        return {key: Cap() for key in keys if declared[key].joins == 1 and not declared[key].is_gainful}
    return _caps(trial, StakeKind.BEGIN, {key: _holder(trial, key) != trial.who for key in keys})


def _grounds(doing: Carrying) -> Transaction:
    way = Way.FAILURE if doing.trial.is_failure else Way.ROLL
    return replace(standings.by(way, doing.context, doing.trial.who), roll=doing.roll)


def _begin(doing: Carrying, stake: Stake, cap: Cap) -> None:
    """An office that can be lost by a roll is taken from whoever has it."""
    trial, key = doing.trial, stake.item or ""
    world, declared = trial.world, trial.world.setting.standings[key]
    holder = (None if trial.is_free else stake.who) or _holder(trial, key) or trial.who
    if declared.unique and declared.joins == 1 and Way.ROLL in declared.ends:
        for held in (each for each in world.books.holders_of(key) if each.holder != holder):
            world.ledger.post(standings.ending(held, _grounds(doing)))
    other = (trial.target if holder == trial.who else trial.who) if declared.joins == 2 else None
    standings.impose(world.ledger, standings.beginning(world.ledger, key, holder, other, _grounds(doing)))


def _endable(trial: Trial) -> dict[str, Standing]:
    """Of each kind: one shared with the target, else the target's if it is no secret, else the actor's own."""
    people, declared = trial.world.books.people, trial.world.setting.standings
    own = list(people[trial.who].standings.values())
    theirs = [s for s in people[trial.target].standings.values() if not s.secret or s in own] if trial.target else []
    ordered = [*own, *theirs, *(each for each in theirs if each in own)]
    if trial.is_failure:
        return {s.kind: s for s in own if s.holder == trial.who and Way.FAILURE in declared[s.kind].ends}
    return {s.kind: s for s in ordered if Way.ROLL in declared[s.kind].ends or _may_leave(trial, s)}


def _may_leave(trial: Trial, standing: Standing) -> bool:
    return trial.who in standing.parties and Way.WILL in trial.world.setting.standings[standing.kind].ends


def _to_end(trial: Trial) -> Scope:
    held = _endable(trial)
    easy = {key: Cap() for key, each in held.items() if trial.is_failure or _may_leave(trial, each)}
    theirs = {key: each.holder == trial.target and trial.who not in each.parties for key, each in held.items()}
    return _caps(trial, StakeKind.END, theirs) | easy


def _end(doing: Carrying, stake: Stake, cap: Cap) -> None:
    trial, grounds = doing.trial, _grounds(doing)
    standing = _endable(trial)[stake.item or ""]
    if _may_leave(trial, standing) and not trial.is_failure:
        grounds = replace(grounds, way=Way.WILL, consent=(trial.who,))
    trial.world.ledger.post(standings.ending(standing, grounds))


RULES = {
    StakeKind.BEGIN: StakeRules(_to_begin, _begin, is_gain=True, on_failure=True),
    StakeKind.END: StakeRules(_to_end, _end, is_gain=True, on_failure=True),
}

"""The cast of a run: the first characters of the pack, or all of them and extras."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import TypeVar

from tallytale.errors import BadInput
from tallytale.language import fill
from tallytale.ledger.dice import draw, pick
from tallytale.world.pack.shape import CastMember, DeclaredSecret, Extras, Goal, Pack

T = TypeVar("T")


def cast_of(pack: Pack, size: int) -> dict[str, CastMember]:
    """Extras do not depend on the seed, so a fork keeps its cast."""
    cast = dict(list(pack.characters.items())[:size])
    if size <= len(cast):
        return cast
    if pack.extras is None:
        raise BadInput(f"{pack.title} has {len(cast)} characters. For a cast of {size}, add name lists under `extras`.")
    taken = {member.name for member in cast.values()}
    names = [name for name in _names(pack.extras) if name not in taken]
    if size > len(cast) + len(names):
        raise BadInput(f"{pack.title} has names for a cast of {len(cast) + len(names)}. Add more under `extras`.")
    free_ids = (who for who in (f"extra-{number}" for number in count(len(cast) + 1)) if who not in pack.characters)
    ids = [next(free_ids) for _ in range(size - len(cast))]
    return cast | {who: _extra(pack, pack.extras, who, name, ids) for who, name in zip(ids, names, strict=False)}


def newcomer(pack: Pack, extras: Extras, cast: Mapping[str, CastMember], key: str, others: list[str]) -> CastMember:
    """`key` decides its nature. Nothing in the lists is used twice until all of that list has been used once."""
    members = cast.values()
    secrets = _rarest(extras.secrets, (_wording(each) for member in members for each in member.secrets), _wording)
    unused = {
        "roles": _rarest(extras.roles, (member.role for member in members)),
        "personas": _rarest(extras.personas, (member.persona for member in members)),
        "goals": _rarest(extras.goals, (goal for member in members for goal in member.goals)),
        "sayings": _rarest(extras.sayings, (saying for member in members for saying in member.sayings)),
        "secrets": secrets,
    }
    name = _new_name(extras, {member.name for member in members}, key)
    return _extra(pack, extras.model_copy(update=unused), key, name, others)


def _rarest(choices: Sequence[T], used: Iterable[object], by: Callable[[T], object] = lambda it: it) -> tuple[T, ...]:
    uses = Counter(used)
    fewest = min((uses[by(each)] for each in choices), default=0)
    return tuple(each for each in choices if uses[by(each)] == fewest)


def _wording(secret: str | DeclaredSecret) -> str:
    return secret if isinstance(secret, str) else secret.text


def _new_name(extras: Extras, taken: Collection[str], key: str) -> str:
    """When the names run out they are used again, with a number."""
    parts = {
        side: pick(_rarest(words, (word for word in words for name in taken if word in name)), key, side)
        for side, words in (("given", extras.given), ("family", extras.family))
    }
    if (fresh := fill(extras.name_format, parts)) not in taken:
        return fresh
    rounds = ((name if turn == 1 else f"{name} {turn}") for turn in count(1) for name in _names(extras))
    return next(name for name in rounds if name not in taken)


def _names(extras: Extras) -> list[str]:
    # Each round pairs every given name with a different family, so that neighbours share neither.
    pairs = (
        {"given": given, "family": extras.family[(index + turn) % len(extras.family)]}
        for turn in range(len(extras.family))
        for index, given in enumerate(extras.given)
    )
    return list(dict.fromkeys(fill(extras.name_format, pair) for pair in pairs))


def _extra(pack: Pack, extras: Extras, who: str, name: str, others: list[str]) -> CastMember:
    """Takes each side of its nature from a different one of the pack's own characters."""
    models = list(pack.characters.values())
    means, nature, household = (pick(models, who, side) for side in ("means", "nature", "household"))
    goals: tuple[Goal, ...] = tuple(goal for goal in nature.goals if goal.target is None and goal.kind != "thing")
    goals = (pick(extras.goals, who, "goal"),) if extras.goals else goals
    secret = pick(extras.secrets, who, "secret") if extras.secrets else None
    if isinstance(secret, DeclaredSecret) and secret.told:
        secret = secret.model_copy(update={"told": fill(secret.told, {"name": name})})
    ties = {pick(others, who, "tie", n): feelings for n, feelings in enumerate(nature.relationships.values())}
    return CastMember(
        name=name,
        role=pick(extras.roles, who, "role"),
        persona=pick(extras.personas, who, "persona"),
        traits=nature.traits,
        goals=goals[:1],
        secrets=(secret,) if secret else (),
        sayings=tuple({pick(extras.sayings, who, n): None for n in range(3)}) if extras.sayings else (),
        home=household.home,
        faction=household.faction,
        attributes={a: min(100, max(0, n - 5 + draw(11, who, a))) for a, n in means.attributes.items()},
        holdings=means.holdings,
        relationships={other: feelings for other, feelings in ties.items() if other != who},
        marks=pick(models, who, "marks").marks,
    )

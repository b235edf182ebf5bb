"""The blunt questions of an interview: "Did you steal from her?", with no date.

They can be put about anyone, and the guilty deny in the very words of the innocent, so asking gives nothing away.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from tallytale.language import fill
from tallytale.ledger.claims import ClaimKind
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Kind, Transaction
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Casebook, Data
from tallytale.mystery.history.topics.draft import LONGEST_KEY
from tallytale.world.minds.deeds import secret_of

OF_CLAIMS = {ClaimKind.HARM: "assault", ClaimKind.SEIZE: "theft", ClaimKind.EXTORT: "extortion"}
_KINDS = {"assault": Kind.HARM, "extortion": Kind.EXTORT}


class Charge(Struct, frozen=True):
    wrong: str  # theft, assault, extortion or embezzlement
    victim: str | None = None  # None for anyone at all

    @property
    def key(self) -> str:
        return f"{self.wrong}-{self.victim}"[:LONGEST_KEY] if self.victim else self.wrong

    def covers(self, deed: Transaction) -> bool:
        is_such = deed.kind is _KINDS.get(self.wrong, Kind.SEIZE)
        return is_such and (deed.target is None if self.wrong == "embezzlement" else self.victim in (None, deed.target))


def charges(people: Sequence[str]) -> Iterator[Charge]:
    yield from (Charge("embezzlement"), Charge("extortion"))
    yield from (Charge(wrong, victim) for victim in (None, *people) for wrong in ("theft", "assault"))


def wording(book: Casebook, key: str, charge: Charge, who: str) -> str:
    victim = _victim(book, charge, "someone" if key == "admission" else "anyone")
    return book.phrase(f"charge.{charge.wrong}.{key}", draw(2, charge.key), name=book.setting.name(who), victim=victim)


def cues(book: Casebook, charge: Charge) -> list[str]:
    values = {"victim": _victim(book, charge, "anyone")}
    return [fill(cue, values) for cue in book.cues(f"charge.{charge.wrong}")]


def _victim(book: Casebook, charge: Charge, unnamed: str) -> str:
    return book.setting.name(charge.victim) if charge.victim else book.phrase(f"charge.{unnamed}")


def plea(
    book: Casebook,
    who: str,
    charge: Charge,
    secrets: Sequence[Transaction],
    owned: Sequence[Transaction],
    telling: Callable[[Transaction], Data],
) -> tuple[Data, Data | None]:
    """A belief, and perhaps the lie that guards it. `owned` are the deeds that the speaker makes no secret of."""
    if deed := next(filter(charge.covers, reversed(owned)), None):
        return telling(deed), None
    denial = wording(book, "denial", charge, who)
    manner = {"origin": "done", "values": {"who": who}, "details": talk.unwitnessed(book, who)}
    hidden = list(filter(charge.covers, secrets))
    if not hidden:
        return {"state": "known", "says": denial, **manner}, None
    # To own to one such deed must give away no other, so only a lone one is told in full.
    admission = {"says": wording(book, "admission", charge, who), "origin": "done", "values": {"who": who}}
    break_by = [entry for deed in hidden for entry in secret_of(deed).lies[0].break_by]
    lie = {"target": charge.key, "claim": denial, "break_by": break_by, **manner}
    return (telling(hidden[0]) if len(hidden) == 1 else admission) | {"state": "concealed"}, lie

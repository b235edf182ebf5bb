"""A wrong that is still a mystery, and the people who are to be questioned about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tallytale.knowledge.beliefs import State
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Trace, TraceKind, Transaction
from tallytale.mystery.history.annals import Annals
from tallytale.mystery.history.casebook import victim_of
from tallytale.world.minds.deeds import rules_out
from tallytale.world.minds.learning import secrets_held
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.state.world import World

FEWEST_SUSPECTS = 3
USUAL_SUSPECTS = 4

Skeleton = Transaction | CastSecret
"""Something else that a suspect hides, and of which proof can be found."""


@dataclass(frozen=True)
class Mistake:
    who: str
    blamed: str


@dataclass(frozen=True)
class Crime:
    """A wrong as things stood after `step`."""

    annals: Annals
    deed: Transaction
    step: int
    seed: int
    innocents: tuple[str, ...] = ()
    merit: int = 0
    draws_on_secrets: bool = True  # for what the suspects have to hide

    @property
    def world(self) -> World:
        return self.annals.world(self.step)

    @property
    def culprit(self) -> str:
        return self.deed.actor or ""

    @property
    def victim(self) -> str | None:
        return victim_of(self.deed)

    @property
    def complainant(self) -> str | None:
        """Who suffered or noticed it, if still there."""
        who = self.victim or next(iter(self.deed.context.noticed_by), None)
        return who if who and who != self.culprit and self.is_at_hand(who) else None

    @property
    def cast(self) -> list[str]:
        people = {self.culprit, *self.innocents, *filter(None, [self.complainant])}
        return sorted(people, key=self.world.setting.position.__getitem__)

    @property
    def is_open(self) -> bool:
        """Whether its doer can be questioned, and has neither owned to it nor been sentenced for it."""
        has_owned = self.deed.context.hidden and self._holds(self.culprit, State.KNOWN)
        return self.is_at_hand(self.culprit) and not has_owned and not self.annals.is_punished(self.deed, self.step)

    @property
    def is_unsolved(self) -> bool:
        return self.is_open and not (self.complainant and self.is_aware(self.complainant))

    def is_at_hand(self, who: str) -> bool:
        return who in self.annals.scenes(self.deed) and self.world.books.is_alive(who)

    def is_aware(self, who: str) -> bool:
        return self.deed.seen_by(who) or self._holds(who)

    def _holds(self, who: str, state: State | None = None) -> bool:
        about = (lore for lore in self.world.minds[who].lore if lore.matter.transaction == self.deed.id)
        return any(lore.claim.actor == self.culprit and state in (None, lore.state) for lore in about)

    def trace(self, kind: TraceKind) -> Trace | None:
        return self.annals.trace(self.deed, kind, self.step)

    def fits(self, who: str, *kinds: TraceKind) -> bool:
        """Whether there are such traces, and none of them rules this person out."""
        return all((trace := self.trace(kind)) and not rules_out(self.world.setting, trace, who) for kind in kinds)

    def pool(self) -> list[str]:
        """Those who might be suspected and could not name the doer, the victim's enemies first."""
        world, scenes, log = self.world, self.annals.scenes(self.deed), self.trace(TraceKind.LOG)

        def is_off_the_page(who: str) -> bool:
            return log is not None and scenes[who].place == self.deed.context.place and who not in log.people

        def liking(who: str) -> tuple[float, int]:
            felt = world.books.people[who].feelings.get(self.victim or "", {})
            return world.setting.warmth(felt), draw(99, self.seed, who)

        others = (who for who in world.living() if who != self.complainant and self.is_at_hand(who))
        return sorted((who for who in others if not self.is_aware(who) and not is_off_the_page(who)), key=liking)

    def choose(self, pool: Sequence[str], *parts: Sequence[str]) -> tuple[str, ...]:
        """Someone for each part, and for that of hiding something else. Empty if that is too few for a case."""
        parts, chosen = (*parts, [who for who in pool if self.skeleton(who)]), list[str]()
        for part in (part for part in parts if part and not set(part) & set(chosen)):
            chosen.append(max(part, key=lambda who: sum(who in other for other in parts)))
        chosen += [who for who in pool if who not in chosen][: max(0, USUAL_SUSPECTS - 1 - len(chosen))]
        return tuple(chosen) if len(chosen) + 1 >= FEWEST_SUSPECTS else ()

    def mistake(self, people: Sequence[str]) -> Mistake | None:
        """A sincere and wrong belief on who did it."""
        for who in dict.fromkeys(filter(None, (self.complainant, *people))):
            for lore in reversed(self.world.minds[who].lore):
                is_wrong = not lore.is_certain and lore.claim.actor not in (None, self.culprit)
                if lore.matter.transaction == self.deed.id and is_wrong:
                    return Mistake(who, lore.claim.actor or "")
        return None

    def skeleton(self, who: str) -> Skeleton | None:
        """One that the pack wrote makes better reading than a second theft."""
        secret = next(self.provable_secrets(who), None) if self.draws_on_secrets else None
        return secret or next(self._other_wrongs(who), None)

    def provable_secrets(self, who: str) -> Iterator[CastSecret]:
        held = secrets_held(self.world.minds[who].lore)
        hidden = (each for each in self.world.setting.secrets_of(who) if each.id in held)
        return (each for each in hidden if held[each.id].state is State.CONCEALED and self.proofs_of(each))

    def proofs_of(self, secret: CastSecret) -> list[tuple[str | None, str]]:
        """The name of each, and the account that holds it."""
        books, label = self.world.books, self.world.setting.label
        lying = [(trace.detail, trace.holder) for trace in secret.traces if trace not in books.erased]
        things = (each for each in books.things.values() if each.trace and each.trace.origin == secret.id)
        return [*lying, *((label(each.id), each.holder) for each in things)]

    def _other_wrongs(self, who: str) -> Iterator[Transaction]:
        world, annals = self.world, self.annals
        hidden = (lore.matter.transaction for lore in reversed(world.minds[who].lore) if lore.state is State.CONCEALED)
        for other in filter(None, (world.remembered.by_id.get(key or "") for key in hidden)):
            is_provable = annals.trace(other, TraceKind.LOOT, self.step) and not annals.is_punished(other, self.step)
            if other.id != self.deed.id and other.target != self.victim and is_provable:
                yield other

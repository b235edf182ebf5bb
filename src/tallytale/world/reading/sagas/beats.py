"""The stuff of sagas: each deed, word or belief on record, with tags for what it is and roles for who is in it."""

from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.setting.records import Assertion, Diary, Hearing, Venture

Roles = dict[str, frozenset[str]]
Order = tuple[int, int, int, int]
"""The tick, the scene, talk before deeds, and the number of the line or entry."""

BEFORE_SCENES, AFTER_SCENES = -1, 10**9
_UNTRUE = {"slander", "boast", "denied", "misremembered", "sentenced.innocent", "dismissed.innocent", "framing"}
# What no single entry makes true, so that only a verdict or the said log can tell.
STATES = (ClaimKind.HOLDS, ClaimKind.RANK, ClaimKind.EVIDENCE)


@dataclass(frozen=True, slots=True, eq=False)
class Beat:
    record: Transaction | Assertion | LifeEvent | Diary
    event: str  # shared by the beats of one deal, fight or attempt, which a saga tells as one step
    order: Order
    tags: frozenset[str]  # see content/sagas.yaml
    roles: Roles
    claim: Claim | None = None
    hearing: Hearing | None = None
    venture: Venture | None = None

    @property
    def tick(self) -> int:
        return self.order[0]

    @property
    def is_untrue(self) -> bool:
        """A diary's claim to wealth, rank or proof is not checked until the year's end."""
        is_idle_fancy = "fancy" in self.tags and self.claim is not None and self.claim.kind not in STATES
        return is_idle_fancy or not self.tags.isdisjoint(_UNTRUE)

    def one(self, role: str) -> str | None:
        return min(self.roles.get(role, ()), default=None)


def roles_of(**given: str | Iterable[str | None] | None) -> Roles:
    """`party` is the actor and the target, in either order, and `concerns` is everybody that it is about."""
    roles = {
        role: frozenset([who] if isinstance(who, str) else filter(None, who)) for role, who in given.items() if who
    }
    roles["party"] = roles.get("actor", frozenset()) | roles.get("target", frozenset())
    roles["concerns"] = frozenset(
        who for role in ("party", "about", "victim", "pair", "named", "killer") for who in roles.get(role, ())
    )
    return roles


def gist(claim: Claim) -> str:
    """Who did what to whom, whatever the sum."""
    which = claim.asset if claim.kind in (ClaimKind.STANDING, ClaimKind.SECRET) else None
    return f"{claim.kind} {claim.actor} {claim.target} {which}"


def scene_number(scene: str) -> int:
    return int(scene.rpartition(".")[2])

"""What binds one character to others: its standings, and what it knows against them."""

from tallytale.knowledge.beliefs import State
from tallytale.knowledge.lore import Lore
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import Kind, Standing, Transaction
from tallytale.ledger.standings import SILENCE
from tallytale.world.builtin.caching import cached_property
from tallytale.world.pack.shape import DeclaredStanding
from tallytale.world.state.views import View


def sort_of(declared: DeclaredStanding) -> str:
    """What a standing amounts to, whatever the pack calls it. Phrases are named by these."""
    if declared.joins == 2:
        return "hold" if declared.hold else "bond" if declared.mutual else "tie"
    if declared.is_burden and not declared.powers:
        return "away" if declared.away else "cell" if declared.confines else "burden"
    return "office" if declared.is_gainful or declared.unique else "mark"


class Attachments:
    def __init__(self, view: View) -> None:
        self.view = view
        self.bonds: dict[str, Standing] = {}
        self.masters: dict[str, Standing] = {}
        self.subjects: dict[str, Standing] = {}
        self.promised: set[str] = set()  # those to whom it has promised silence
        self.silenced: set[str] = set()
        for each in view.standings:
            is_holder, declared = each.holder == view.who, view.setting.standings[each.kind]
            if (other := each.other if is_holder else each.holder) is None:
                continue
            if each.kind == SILENCE:
                (self.promised if is_holder else self.silenced).add(other)
            elif declared.hold:
                (self.subjects if is_holder else self.masters)[other] = each
            elif each.mutual:
                self.bonds[other] = each

    def has(self, kind: str) -> bool:
        return any(each.kind == kind for each in self.view.standings_held)

    def shields(self, other: str | None) -> bool:
        return other in self.bonds or other in self.masters or other in self.promised

    @cached_property
    def secrets(self) -> list[Lore]:
        """Other people's."""
        who, lore = self.view.who, self.view.mind.lore
        return [each for each in lore if each.claim.kind is ClaimKind.SECRET and each.claim.actor != who]

    @cached_property
    def leverage(self) -> dict[str, Claim]:
        """By whom it is against: a secret that it is sure of, or a wrong that a thing of its own shows."""
        shown = [thing.shows for thing in self.view.things if thing.shows and thing.shows.kind in WRONGDOING]
        claims = (*(each.claim for each in self.secrets if each.is_certain), *shown)
        return {c.actor: c for c in claims if c.actor and c.actor in self.view.circle and not self.is_settled(c)}

    @cached_property
    def guilt(self) -> list[Lore]:
        """Its own hidden wrongs of the last three months."""
        view = self.view
        since, tick = view.tick - max(1, view.setting.periods // 4), view.setting.tick
        hidden = (each for each in view.mind.lore if each.state is State.CONCEALED and each.matter.year)
        return [each for each in hidden if tick(each.matter.year, each.matter.period) >= since]

    @cached_property
    def sentences(self) -> list[Transaction]:
        return [notice.entry for notice in self.view.mind.lasting if notice.entry.charge]

    def is_settled(self, claim: Claim) -> bool:
        """Whether it remembers a sentence on this charge."""
        charges = (entry.charge for entry in self.sentences if entry.charge)
        return any((c.kind, c.parties) == (claim.kind, claim.parties) for c in charges)

    @cached_property
    def defiant(self) -> set[str | None]:
        """Those who have lately refused its demands."""
        failures = (notice.entry for notice in self.view.mind.notices if notice.entry.kind is Kind.ATTEMPT)
        return {each.target for each in failures if each.context.cause == "demand" and each.actor == self.view.who}

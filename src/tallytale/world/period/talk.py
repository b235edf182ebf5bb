"""Characters who meet take turns to speak, each from its own view. Only their own words give their consent."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from tallytale.ledger.deals import Deal, deal_id, flaw
from tallytale.ledger.entries import DealKind, Reason, Terms
from tallytale.world.period.assertions import assertion_in, with_evidence
from tallytale.world.period.players import Casting
from tallytale.world.setting.records import Assertion, Intent, Line, Scene
from tallytale.world.state.views import Conversation, View
from tallytale.world.state.world import World


@dataclass
class Talk:
    lines: list[Line] = field(default_factory=list)
    assertions: list[Assertion] = field(default_factory=list)
    deals: dict[str, Deal] = field(default_factory=dict)
    declined: set[str] = field(default_factory=set)
    refused: list[tuple[Reason, Line]] = field(default_factory=list)
    offered_in: dict[int, str] = field(default_factory=dict)

    def is_agreed(self, deal: Deal) -> bool:
        """A gift stands unless it is declined. Anything else needs both sides."""
        needed = {deal.terms.giver} if deal.terms.kind is DealKind.GIFT else {deal.terms.giver, deal.terms.taker}
        return deal.id not in self.declined and needed.issubset(deal.agreed_by)

    def open_to(self, who: str) -> dict[int, Terms]:
        offers = {number: self.deals[key] for number, key in self.offered_in.items() if key not in self.declined}
        return {
            number: deal.terms
            for number, deal in offers.items()
            if who in (deal.terms.giver, deal.terms.taker) and who not in deal.agreed_by
        }

    def consent(self, scene: Scene, who: str, terms: Terms) -> str:
        """The same terms, offered back by the other side or offered again, are the same deal."""
        key = deal_id(scene.id, terms)
        deal = self.deals.get(key, Deal(key, terms, ()))
        self.deals[key] = replace(deal, agreed_by=tuple(dict.fromkeys((*deal.agreed_by, who))))
        return key


async def converse(
    world: World, casting: Casting, scene: Scene, views: Mapping[str, View], intents: Mapping[str, Intent]
) -> Talk:
    talk = Talk()
    for who in scene.members:
        intent = intents.get(who)
        if intent and intent.item and intent.target in scene.members and world.setting.rules_of(intent.action).gives:
            talk.consent(scene, who, Terms(DealKind.GIFT, who, intent.target, {intent.item: intent.amount}))
    turns = world.setting.pack.rules.talk_lines if len(scene.members) > 1 else 0
    for turn in range(turns):
        who = scene.members[turn % len(scene.members)]
        conversation = Conversation(scene, intents.get(who), tuple(talk.lines), talk.open_to(who), turns - turn - 1)
        if line := await casting.player(who).speak(views[who], conversation):
            line = with_evidence(world, scene, views[who], replace(line, scene=scene.id, speaker=who, number=turn + 1))
            talk.lines.append(line)
            if assertion := assertion_in(world, scene, views, line):
                talk.assertions.append(assertion)
            # The answer comes first, so that a line may accept an offer and also repeat its terms.
            reasons = (_hear_answer(scene, talk, line), _hear_offer(world, scene, talk, line))
            talk.refused += [(reason, line) for reason in reasons if reason]
    return talk


def _hear_answer(scene: Scene, talk: Talk, line: Line) -> Reason | None:
    """To accept and decline the same offer is to decline it."""
    offers = talk.open_to(line.speaker)
    if line.declines is not None and line.declines in offers:
        talk.declined.add(talk.offered_in[line.declines])
    if line.accepts is not None and line.accepts in offers:
        talk.consent(scene, line.speaker, offers[line.accepts])
    return Reason.UNKNOWN_OFFER if {line.accepts, line.declines} - {None, *offers} else None


def _hear_offer(world: World, scene: Scene, talk: Talk, line: Line) -> Reason | None:
    if line.offer:
        if reason := _bad_offer(world, scene, line.speaker, line.offer):
            return reason
        talk.offered_in[line.number] = talk.consent(scene, line.speaker, line.offer)
    return None


def _bad_offer(world: World, scene: Scene, speaker: str, terms: Terms) -> Reason | None:
    if speaker not in (terms.giver, terms.taker):
        return Reason.NO_CONSENT
    other = terms.taker if speaker == terms.giver else terms.giver
    if other == speaker:
        return Reason.SELF_DEALING
    if other not in world.books.people:
        return Reason.UNKNOWN_CHARACTER
    if other not in scene.members:
        return Reason.NOT_IN_SCENE if world.books.is_alive(other) else Reason.DEAD
    return flaw(world.ledger, terms)

"""Characters who meet take turns to speak, each from its own view. Only their own words give their consent."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from tallytale.knowledge.lore import agrees
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.deals import Deal, deal_id, flaw
from tallytale.ledger.entries import DealKind, FavourKind, Reason, Terms, is_thing
from tallytale.world.minds.learning import secrets_held, within_knowledge
from tallytale.world.period.assertions import assertion_in, blackmailed, with_evidence
from tallytale.world.period.players import Casting
from tallytale.world.setting.records import FAREWELL, Assertion, Intent, Line, Scene, Tone
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import Conversation, View
from tallytale.world.state.world import World

MOST_EXTRA_ROUNDS = 2


@dataclass
class Talk:
    lines: list[Line] = field(default_factory=list)
    assertions: list[Assertion] = field(default_factory=list)
    deals: dict[str, Deal] = field(default_factory=dict)
    declined: set[str] = field(default_factory=set)
    refused: list[tuple[Reason, Line]] = field(default_factory=list)
    offered_in: dict[int, str] = field(default_factory=dict)
    threats: set[tuple[str, str]] = field(default_factory=set)  # who has threatened whom
    unforced: set[tuple[str, str]] = field(default_factory=set)  # deals, and who agreed to each before any threat
    last_turn: dict[str, int] = field(default_factory=dict)

    def is_agreed(self, deal: Deal) -> bool:
        """A gift stands unless it is declined. Anything else needs both sides."""
        terms = deal.terms
        needed = {terms.giver} if terms.kind is DealKind.GIFT and not terms.favours else {terms.giver, terms.taker}
        return deal.id not in self.declined and needed.issubset(deal.agreed_by)

    def extorter_in(self, deal: Deal) -> str | None:
        """Whoever threatened the other side before it agreed, and gives nothing but silence for what it gets."""
        terms = deal.terms
        sides = ((who, terms.other_than(who)) for who in (terms.taker, terms.giver))
        threatening = (
            who for who, other in sides if (who, other) in self.threats and (deal.id, other) not in self.unforced
        )
        return next((who for who in threatening if is_a_demand(terms, who)), None)

    def before(self, judge: View) -> tuple[Line, ...]:
        """The reports that await this character's judgement."""
        if not (judge.standings and judge.powers):
            return ()
        judged = {line.judgement.accused for line in self.lines if line.judgement and line.speaker == judge.who}
        reports = (line for line in self.lines if line.reports and line.speaker != judge.who)
        return tuple(line for line in reports if line.claim and line.claim.actor not in (judge.who, *judged))

    def awaits(self, view: View) -> bool:
        """Whether a demand, a report or a seat's question has been put to it since its last turn."""
        demands = (n for n, terms in self.open_to(view.who).items() if is_a_demand(terms, terms.other_than(view.who)))
        put = (
            *self.before(view),
            *(line for line in self.lines if line.cue and line.cue.to == view.who and line.presses),
        )
        return any(n > self.last_turn.get(view.who, 0) for n in (*demands, *(line.number for line in put)))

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
        if (terms.other_than(who), who) not in self.threats:
            self.unforced.add((key, who))
        return key


def is_a_demand(terms: Terms, proposer: str) -> bool:
    """Its proposer gives nothing, or nothing but silence."""
    gives = terms.gives if proposer == terms.giver else terms.returns
    favours = [each for each in terms.favours if each.by == proposer and each.kind is not FavourKind.SILENCE]
    is_only_a_promise = terms.kind is DealKind.GIFT and terms.giver == proposer
    return terms.kind in (DealKind.GIFT, DealKind.TRADE) and not (gives or favours or is_only_a_promise)


async def converse(
    world: World, casting: Casting, scene: Scene, views: Mapping[str, View], intents: Mapping[str, Intent]
) -> Talk:
    talk = Talk()
    for who in scene.members:
        intent = intents.get(who)
        if intent and intent.item and intent.target in scene.members and world.setting.rules_of(intent.action).gives:
            talk.consent(scene, who, Terms(DealKind.GIFT, who, intent.target, {intent.item: intent.amount}))
    lines, crowd = world.setting.pack.rules.talk_lines, len(scene.members) - 2
    # In a larger company there is a line more for each, so that whoever speaks last can still be answered.
    turns = lines + crowd if lines and crowd >= 0 else 0
    turn, longest = 0, turns + MOST_EXTRA_ROUNDS * len(scene.members)
    while turn < turns:
        who, turn = scene.members[turn % len(scene.members)], turn + 1
        await _let_speak(world, casting, scene, views, intents.get(who), talk, who, turn, turns - turn)
        # A seat that still has something to say keeps the others a little longer.
        if any(line.number == turn and line.cue and line.cue.topic != FAREWELL for line in talk.lines[-1:]):
            turns = max(turns, min(longest, turn + len(scene.members)))
    # Whatever awaits one gets an answer, even when the talk would have ended.
    for who in (who for who in scene.members if talk.awaits(views[who])):
        turns += 1
        await _let_speak(world, casting, scene, views, intents.get(who), talk, who, turns, 0)
    talk.assertions = [_without_deniers(each, talk.lines) for each in talk.assertions]
    return talk


async def _let_speak(
    world: World,
    casting: Casting,
    scene: Scene,
    views: Mapping[str, View],
    intent: Intent | None,
    talk: Talk,
    who: str,
    number: int,
    lines_left: int,
) -> None:
    view = views[who]
    conversation = Conversation(scene, intent, (*talk.lines,), talk.open_to(who), lines_left, talk.before(view), number)
    line = await casting.player(who).speak(view, conversation)
    talk.last_turn[who] = number
    if line is None:
        return
    claim = within_knowledge(view.mind.lore, line.claim) if line.claim else None
    reports = line.reports and not line.denies and is_a_charge(world.setting, claim)
    line = replace(line, scene=scene.id, speaker=who, number=number, claim=claim, reports=reports)
    if line.offer and line.offer.favours:
        line = replace(line, offer=_with_secrets_named(view, views, line.offer))
    line = with_evidence(world, scene, view, line)
    talk.lines.append(line)
    if assertion := assertion_in(world, scene, views, line):
        talk.assertions.append(assertion)
    # The answer comes first, so that a line may accept an offer and also repeat its terms.
    reasons = (_hear_answer(view, scene, talk, line), _hear_offer(world, view, scene, talk, line))
    talk.refused += [(reason, line) for reason in reasons if reason]


def _with_secrets_named(buyer: View, views: Mapping[str, View], terms: Terms) -> Terms:
    """A secret asked for by its owner's id is one that the seller knows, and if possible news to the buyer.

    If the seller knows none, the offer stands as it is, so that nobody learns whether there is any.
    """
    favours, known = [], secrets_held(buyer.mind.lore)
    for favour in terms.favours:
        is_asked_for = favour.kind is FavourKind.SECRET and favour.by != buyer.who and favour.by in views
        for_sale = secrets_held(views[favour.by].mind.lore) if is_asked_for else {}
        fitting = [key for key, each in for_sale.items() if each.claim.actor == favour.about]
        favours.append(replace(favour, about=min(fitting, key=known.__contains__, default=favour.about)))
    return replace(terms, favours=tuple(favours))


def is_a_charge(setting: Setting, claim: Claim | None) -> bool:
    """Whether an office could pass sentence on it."""
    if claim is None or claim.actor not in setting.cast:
        return False
    secret = setting.secrets.get(claim.asset or "") if claim.kind is ClaimKind.SECRET else None
    return claim.kind in WRONGDOING or bool(secret and secret.declared.offence)


def _without_deniers(said: Assertion, lines: list[Line]) -> Assertion:
    """Nobody believes what they deny in the same scene."""
    opposed = (line for line in lines if line.claim and line.denies != said.denies and agrees(line.claim, said.claim))
    deniers = {line.speaker for line in opposed}
    return replace(said, believed_by=tuple(who for who in said.believed_by if who not in deniers)) if deniers else said


def _cannot_give(view: View, terms: Terms) -> Reason | None:
    """Nobody parts with a secret that they do not know, or a thing that they do not know they have."""
    secrets = (each.about for each in terms.favours if each.by == view.who and each.kind is FavourKind.SECRET)
    if not all(key in secrets_held(view.mind.lore) for key in secrets):
        return Reason.UNKNOWN_SECRET
    own = (
        terms.gives
        if view.who == terms.giver
        else terms.pledge | (terms.returns if terms.kind is DealKind.TRADE else {})
    )
    return None if all(asset in view.at_hand for asset in own if is_thing(asset)) else Reason.INSUFFICIENT_HOLDINGS


def _hear_answer(view: View, scene: Scene, talk: Talk, line: Line) -> Reason | None:
    """To accept and decline the same offer is to decline it."""
    offers = talk.open_to(line.speaker)
    if line.declines is not None and line.declines in offers:
        talk.declined.add(talk.offered_in[line.declines])
    if line.accepts is not None and line.accepts in offers:
        if reason := _cannot_give(view, offers[line.accepts]):
            return reason
        talk.consent(scene, line.speaker, offers[line.accepts])
    return Reason.UNKNOWN_OFFER if {line.accepts, line.declines} - {None, *offers} else None


def _hear_offer(world: World, view: View, scene: Scene, talk: Talk, line: Line) -> Reason | None:
    """To ask warmly, with nothing to show and no silence to sell, is to beg. Any other demand is a threat."""
    if victim := blackmailed(scene, line) if line.shows else None:
        talk.threats.add((line.speaker, victim))
    if line.offer:
        if reason := _bad_offer(world, scene, line.speaker, line.offer) or _cannot_give(view, line.offer):
            return reason
        if is_a_demand(line.offer, line.speaker) and (line.tone is not Tone.WARM or line.offer.kind is DealKind.TRADE):
            talk.threats.add((line.speaker, line.offer.other_than(line.speaker)))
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
    secrets = (each.about for each in terms.favours if each.kind is FavourKind.SECRET)
    if not all(key in world.setting.secrets or key in world.setting.cast for key in secrets):
        return Reason.UNKNOWN_SECRET
    return flaw(world.ledger, terms)

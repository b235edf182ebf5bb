"""Briefs the arbiter, and sorts what it asks for into what may go to the dice and what is refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tallytale.ledger.charter import LARGEST_AMOUNT
from tallytale.ledger.entries import HEALTH, RANK, Amounts, Reason, Trace, character, faction, is_thing
from tallytale.world.period import searching
from tallytale.world.period.chances import roll_for
from tallytale.world.period.talk import Talk
from tallytale.world.setting.records import Intent, Request, Ruling, Scene, Stakes
from tallytale.world.state.views import Attempt, Brief, Prospect
from tallytale.world.state.world import World

Award = tuple[str, str | None, str | None]  # kind, actor, target


@dataclass
class Awards:
    """A ruling's requests, summed. None has met the dice yet."""

    amounts: dict[Award, Amounts] = field(default_factory=dict)
    refused: list[tuple[Reason, Request]] = field(default_factory=list)
    findings: dict[str, Request] = field(default_factory=dict)  # by finder
    stakes: dict[str, Stakes] = field(default_factory=dict)  # by character
    void: bool = False


def account_to_rob(world: World, intent: Intent) -> str:
    """The account that a theft is aimed at."""
    return character(intent.target) if intent.target else faction(world.setting.cast[intent.character].faction or "")


def attempts_in(world: World, scene: Scene, intents: Mapping[str, Intent]) -> tuple[Attempt, ...]:
    attempts = []
    for intent in (intents[who] for who in scene.members if who in intents):
        action = world.setting.action(intent.action)
        rules = action.rules
        must_meet = intent.target and not rules.hidden
        if not rules.rolled or (must_meet and intent.target not in scene.members):
            continue
        roll = roll_for(world, intent.character, action, intent.target)
        takes = roll.succeeded and (rules.is_fight or rules.seizes)
        held = world.books.balances.get(account_to_rob(world, intent), {}) if takes else {}
        searches = roll.succeeded and rules.searches
        found = searching.discovery(world, intent.character, intent.target, scene.place) if searches else None
        is_private = searching.is_private(found)
        reach = {asset: n for asset, n in held.items() if n and _is_in_sight(world, asset)}
        finds = found if isinstance(found, Trace) and not is_private else None
        attempts.append(Attempt(intent, roll, reach, finds, is_private))
    return tuple(attempts)


def _is_in_sight(world: World, asset: str) -> bool:
    return not world.books.things[asset].hidden_by if is_thing(asset) else asset in world.setting.assets


def needs_ruling(world: World, scene: Scene, attempts: tuple[Attempt, ...]) -> bool:
    """A solitary act is routine, unless it is a wrong, a search, or gathering somewhere dangerous."""
    acts = [world.setting.rules_of(attempt.intent.action) for attempt in attempts]
    dangerous = any(scene.place in hazard.places for hazard in world.setting.pack.hazards.values())
    is_ruled = any(rules.is_always_ruled or (dangerous and rules.gathers) for rules in acts)
    return bool(len(scene.members) > 1 or scene.hazard or is_ruled)


def brief_for(
    world: World, scene: Scene, attempts: tuple[Attempt, ...], talk: Talk, prospects: tuple[Prospect, ...]
) -> Brief:
    health, ranks = ({who: world.books.held(who, asset) for who in scene.members} for asset in (HEALTH, RANK))
    agreed = tuple(deal.terms for deal in talk.deals.values() if talk.is_agreed(deal))
    held = {s.id: s for who in scene.members for s in world.books.people[who].standings.values() if not s.secret}
    searches = any(each.roll.succeeded and world.setting.rules_of(each.intent.action).searches for each in attempts)
    findings = [f for f in world.books.findings if f.about == scene.place or f.finder in scene.members or searches]
    return Brief(
        setting=world.setting,
        seed=world.settings.seed,
        scene=scene,
        health=health,
        ranks=ranks,
        attempts=attempts,
        lines=tuple(talk.lines),
        agreed=agreed,
        prospects=prospects,
        standings=tuple(held.values()),
        findings=tuple(findings),
        subjects=tuple(searching.subjects_of_findings(world, scene.place)) if searches else (),
        context=world.settings.context,
    )


def sort_requests(world: World, brief: Brief, ruling: Ruling | None) -> Awards:
    """A ruling that is missing, or that tries to create anything, is void: the scene grants nothing."""
    if ruling is None:
        return Awards(void=True)
    if created := [request for request in ruling.requests if request.kind == "gain_items"]:
        return Awards(refused=[(Reason.ARBITER_CANNOT_CREATE, request) for request in created], void=True)
    awards = Awards(stakes={stakes.character: stakes for stakes in reversed(ruling.stakes)})
    for request in ruling.requests:
        if reason := _objection(world, brief, request):
            awards.refused.append((reason, request))
            continue
        if request.kind == "find":
            awards.findings.setdefault(request.actor or "", request)
            continue
        target = None if request.kind == "gather_items" else request.target
        item = HEALTH if request.kind in ("harm", "hazard") else request.item or ""
        amounts = awards.amounts.setdefault(
            (request.kind, None if request.kind == "hazard" else request.actor, target), {}
        )
        amounts[item] = min(amounts.get(item, 0) + request.amount, LARGEST_AMOUNT)
    return awards


def _objection(world: World, brief: Brief, request: Request) -> Reason | None:
    members, subject = brief.scene.members, request.target if request.kind == "hazard" else request.actor
    for who in filter(None, (request.actor, request.target)):
        if who not in world.books.people:
            return Reason.UNKNOWN_CHARACTER
        if not world.books.is_alive(who):
            return Reason.DEAD
    if request.kind == "find":
        searchers = (a for a in brief.attempts if world.setting.rules_of(a.intent.action).searches and a.roll.succeeded)
        return None if any(each.intent.character == request.actor for each in searchers) else Reason.NOT_ATTEMPTED
    if request.amount == 0 or (request.amount < 0 and request.kind != "relationship"):
        return Reason.BAD_AMOUNT
    if subject not in members:
        return Reason.NOT_IN_SCENE
    match request.kind:
        case "gather_items" if any(each.intent.character == request.actor for each in brief.prospects):
            return Reason.ONE_GAIN
        case "gather_items":
            return None if request.item in world.setting.pack.places[brief.scene.place].yields else Reason.NOT_IN_STOCK
        case "hazard":
            return None if brief.scene.hazard else Reason.NOT_ATTEMPTED
        case "relationship":
            if request.item not in world.setting.pack.scales:
                return Reason.UNKNOWN_SCALE
            return None if request.target in members else Reason.NOT_IN_SCENE
        case "harm":
            return None if _is_at_stake(world, brief, request) else Reason.NOT_ATTEMPTED
        case "seize":
            at_stake = _is_at_stake(world, brief, request)
            at_stake = at_stake and not (is_thing(request.item) and not _is_offered(brief, request))
            return world.ledger.unfit({request.item or "": 1}) or (None if at_stake else Reason.NOT_ATTEMPTED)
        case "gift" | "trade" | "transfer":
            return Reason.ALREADY_SETTLED if _is_agreed(brief, request) else Reason.NO_CONSENT
        case _:
            return Reason.UNKNOWN_REQUEST


def _is_at_stake(world: World, brief: Brief, request: Request) -> bool:
    """The arbiter starts no violence. It may let either side of an open fight strike or take."""
    for intent in (attempt.intent for attempt in brief.attempts):
        rules, sides = world.setting.rules_of(intent.action), (intent.character, intent.target)
        is_intended = rules.harms if request.kind == "harm" else rules.seizes
        if sides == (request.actor, request.target) and (rules.is_fight or is_intended):
            return True
        if sides == (request.target, request.actor) and rules.is_fight:
            return True
    assaults = (
        each.intent for each in brief.prospects if each.intent.force and each.intent.target in brief.scene.members
    )
    return request.kind == "harm" and any(
        (each.target, each.character) == (request.actor, request.target) for each in assaults
    )


def _is_offered(brief: Brief, request: Request) -> bool:
    return any(each.intent.character == request.actor and request.item in each.within_reach for each in brief.attempts)


def _is_agreed(brief: Brief, request: Request) -> bool:
    legs = [leg for t in brief.agreed for leg in ((t.giver, t.taker, t.gives), (t.taker, t.giver, t.returns))]
    return (request.actor, request.target, {request.item: request.amount}) in legs

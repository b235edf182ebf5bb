"""Carries out a pack's events and the owner's interventions, before anyone looks about them in a period."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tallytale.ledger import injuries, standings
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Context, Hand, Kind, Reason, Rule, Transaction, Way, character
from tallytale.world.pack.shape import CastMember, Extras, Intervention, Lives
from tallytale.world.period.generations import admit, successor
from tallytale.world.period.upkeep import settle_estates
from tallytale.world.setting.records import Intervened, Record
from tallytale.world.state.world import World


def begin_step(world: World, step: int, queued: Iterable[Intervened] = ()) -> None:
    """What is done stays in `world.prelude` until the step is played, so a step that waits may be begun again."""
    world.turn_to(step)
    if world.settings.is_period(step):
        for each in [*(() if world.prelude else _scheduled(world, step)), *queued]:
            world.prelude += carry_out(world, each)


def _scheduled(world: World, step: int) -> Iterator[Intervened]:
    """An event keeps its place in the year, however many periods a run gives that."""
    pack = world.setting.pack
    for event in pack.events:
        period = (event.period - 1) * world.setting.periods // pack.calendar.periods + 1
        if (event.year, period) == (world.year, world.period):
            yield Intervened(Hand.PACK, step, event.as_request())


def carry_out(world: World, order: Intervened) -> list[Record]:
    """One that can no longer be done leaves a refusal. Minds take it in at once."""
    wish, ledger = Intervention.model_validate(order.request), world.ledger
    records: list[Record] = []
    with ledger.in_the_hand_of(order.by):
        if reason := _objection(world, wish):
            ledger.refuse(reason, order.request)
        elif wish.kind == "newcomer":
            records.append(admit(world, _newcomer(world, wish), stem="stranger"))
        else:
            _do(world, wish, wish.character or "")
        settle_estates(world, [each for each in ledger.journal if isinstance(each, Transaction)])
    records += [*ledger.drain(), order]
    world.absorb(records)
    return records


def _objection(world: World, wish: Intervention) -> Reason | None:
    books, who = world.books, wish.character or ""
    named = [each for each in (wish.character, wish.other) if each]
    if not all(each in books.people for each in named):
        return Reason.UNKNOWN_CHARACTER
    match wish.kind:
        case "newcomer":
            is_taken = wish.name and world.setting.identify(wish.name)
            return Reason.ALREADY_HELD if is_taken else None
        case "rumour" | "reveal":
            return None if set(_hearers(world, wish)) - {who} else Reason.NO_TARGET
        case _ if not all(map(books.is_alive, named)):
            return Reason.DEAD
        case "take" if not books.held(who, wish.item or world.setting.money):
            return Reason.INSUFFICIENT_HOLDINGS
        case "end" if not books.standing_of(wish.standing or "", who, wish.other):
            return Reason.UNKNOWN_STANDING
    return None


def _hearers(world: World, wish: Intervention) -> tuple[str, ...]:
    return tuple(who for who in dict.fromkeys(wish.to or world.living()) if world.is_about(who))


def _do(world: World, wish: Intervention, who: str) -> None:
    ledger, setting, account = world.ledger, world.setting, character(who)
    here, amounts = Context(world.books.people[who].place), {wish.item or setting.money: wish.amount or 0}
    grounds = standings.by(Way.INTERVENTION, Context())
    match wish.kind:
        case "give":
            ledger.post(Transaction(Kind.WINDFALL, None, who, setting.charter.issuing(amounts, account), here))
        case "take":
            postings = setting.charter.retiring(world.books.within_holdings(account, amounts), account)
            ledger.post(Transaction(Kind.LOSS, None, who, postings, here, rule=Rule.INTERVENTION))
        case "strike":
            harm = wish.amount or setting.pack.hazards[wish.hazard or ""].harm
            injuries.mishap(ledger, who, harm, None, replace(here, cause=wish.hazard))
        case "rumour":
            word = Claim(ClaimKind(wish.deed or ClaimKind.STANDING), who, wish.other, wish.standing)
            ledger.post(Transaction(Kind.RUMOUR, context=Context(witnesses=_hearers(world, wish)), word=word))
        case "reveal":
            word = setting.secrets[f"{who}.{wish.secret or 1}"].claim
            ledger.post(Transaction(Kind.REVELATION, context=Context(witnesses=_hearers(world, wish)), word=word))
        case "begin":
            standings.impose(ledger, standings.beginning(ledger, wish.standing or "", who, wish.other, grounds))
        case "end" if held := world.books.standing_of(wish.standing or "", who, wish.other):
            ledger.post(standings.ending(held, grounds))


def _newcomer(world: World, wish: Intervention) -> CastMember:
    """Whatever is not given is drawn, as for any newcomer."""
    pack = world.setting.pack
    given: dict[str, object] = {"name_format": "{given}", "given": (wish.name,), "family": (wish.name,)}
    given = given if wish.name else {}
    given |= {key: (text,) for key, text in (("roles", wish.role), ("personas", wish.persona)) if text}
    extras = pack.extras.model_copy(update=given) if pack.extras else Extras.model_validate(given)
    member = successor(world, pack.lives or Lives(), extras, None)
    return member.model_copy(update={"home": wish.home or member.home})

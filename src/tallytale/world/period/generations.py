"""People grow old and go, and newcomers take their places."""

from itertools import count

from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Context, Kind, Transaction
from tallytale.world.pack.shape import CastMember, Extras, Lives
from tallytale.world.period.opening import open_feelings, open_holdings
from tallytale.world.setting.cast import newcomer
from tallytale.world.setting.records import Arrival
from tallytale.world.state.world import World

RISK_A_YEAR = 4  # in percent, for each year past the pack's `old`
MONTHS_VACANT = 3  # on average
KIN = 50  # the chance that a newcomer takes on the friends and enemies of the one whose place it fills


def grow_old(world: World) -> None:
    setting, lives = world.setting, world.setting.pack.lives
    if lives is None:
        return
    for who, person in list(world.books.people.items()):
        years_over = setting.age(who, world.year) - lives.old + 1 if person.alive else 0
        if years_over > 0 and world.draw(100 * setting.periods, "age", who) < years_over * RISK_A_YEAR:
            mourners = tuple(other for other in person.feelings if world.books.is_alive(other))
            context = Context(person.place, cause="age", witnesses=mourners)
            world.ledger.post(Transaction(Kind.DEATH if lives.ends == "death" else Kind.LEAVE, who, context=context))


def fill_vacancies(world: World) -> list[Arrival]:
    setting, lives, extras = world.setting, world.setting.pack.lives, world.setting.pack.extras
    if not (lives and lives.newcomers and extras):
        return []
    replaced, wait = {each.succeeds for each in setting.arrivals.values()}, setting.periods * MONTHS_VACANT // 12
    gone = [who for who in world.books.people if who not in replaced and world.is_gone(who)]
    due = (who for who in gone if world.draw(max(1, wait), "vacancy", who) == 0)
    return [admit(world, successor(world, lives, extras, who), who) for who in due]


def successor(world: World, lives: Lives, extras: Extras, predecessor: str | None) -> CastMember:
    setting, living = world.setting, world.living()
    key = f"{world.settings.seed} {world.tick} {predecessor or len(setting.cast)}"
    member = newcomer(setting.pack, extras, setting.cast, key, living or setting.ids)
    changes: dict[str, object] = {"age": lives.young + draw(10, key, "age")}
    if predecessor:
        changes |= {"home": setting.cast[predecessor].home, "faction": setting.cast[predecessor].faction}
    if predecessor and draw(100, key, "kin") < KIN:
        felt = world.books.people[predecessor].feelings
        strongest = sorted((who for who in living if who in felt), key=lambda who: -abs(setting.warmth(felt[who])))
        changes["relationships"] = {who: {scale: n for scale, n in felt[who].items() if n} for who in strongest[:3]}
    return member.model_copy(update=changes)


def admit(world: World, member: CastMember, succeeds: str | None = None, *, stem: str = "newcomer") -> Arrival:
    """Its holdings are opened from their sources. Dice are keyed by ids, so each `stem` is numbered by itself."""
    first = 1 + sum(each.startswith(stem) for each in world.setting.arrivals)
    ids = (f"{stem}-{number}" for number in count(first))
    who = next(key for key in ids if key not in world.setting.cast)
    arrival = Arrival(world.year, world.period, who, member.model_dump_json(exclude_defaults=True), succeeds)
    world.admit(arrival)
    open_holdings(world, who)
    open_feelings(world, who)
    greeters = tuple(other for other in member.relationships if world.books.is_alive(other))
    world.ledger.post(Transaction(Kind.ARRIVE, who, context=Context(member.home, witnesses=greeters)))
    return arrival

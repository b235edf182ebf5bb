"""One character's life: how it stands, and each year as told and as recorded."""

from collections.abc import Sequence

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.ledger.entries import HEALTH, RANK, Kind, Transaction, character
from tallytale.world.reading.affairs import standing_told
from tallytale.world.reading.chronicle import NOTEWORTHY
from tallytale.world.reading.happenings import Happening, in_order, interest, only_said, secrets_sold
from tallytale.world.reading.rechecking import life_events
from tallytale.world.reading.stories import LifeStory, story_of
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Diary, Hearing, Reckoning
from tallytale.world.state.world import World

_MAY_TOUCH_A_THIRD: tuple[Kind, ...] = (
    Kind.SENTENCE,
    Kind.STANDING,
    Kind.MAKE,
    Kind.INVESTIGATE,
    Kind.GIFT,
    Kind.TRADE,
    Kind.EXTORT,
)
_MAY_TOUCH_A_THIRD += (Kind.RUMOUR, Kind.REVELATION)


class Circumstances(Struct, frozen=True):
    id: str
    name: str
    role: str
    persona: str
    alive: bool
    rank: int
    rank_name: str
    health: int | None  # None in a world without injury
    holdings: str
    wealth: int
    standings: tuple[str, ...]
    age: int | None  # None for those who have gone, and where the pack knows nothing of ages
    arrived: int | None  # the year, for a newcomer
    has_left: bool  # whoever has left is not `alive` either


class Page(Struct, frozen=True):
    """One diary entry."""

    period: int
    season: str
    text: str
    plan: str | None


class YearOfLife(Struct, frozen=True):
    year: int
    happenings: tuple[Happening, ...]
    stories: tuple[LifeStory, ...]
    reply: str | None  # to the reckoning
    clings: bool
    diary: tuple[Page, ...]


def standing(world: World, who: str) -> Circumstances:
    if who not in world.setting.cast:
        raise BadInput(f"That character had not yet arrived in year {world.year}.")
    setting, books, member = world.setting, world.books, world.setting.cast[who]
    held = {asset: n for asset in setting.assets if (n := books.balance(character(who), asset))}
    rank = books.held(who, RANK)
    return Circumstances(
        id=who,
        name=member.name,
        role=member.role,
        persona=member.persona,
        alive=books.is_alive(who),
        rank=rank,
        rank_name=setting.rank_name(rank),
        health=books.held(who, HEALTH) if setting.pack.rules.injury else None,
        holdings=setting.things(held),
        wealth=setting.worth(books.balances.get(character(who), {})),
        standings=tuple(standing_told(world, each) for each in books.people[who].standings.values()),
        age=setting.age(who, world.year) if books.is_alive(who) and (setting.pack.lives or member.age) else None,
        arrived=setting.arrivals[who].year if who in setting.arrivals else None,
        has_left=books.people[who].has_left,
    )


def year_of_life(run: Run, who: str, year: int) -> YearOfLife:
    setting, steps = run.setting, run.settings.steps_of(year)
    entries = [*run.read(Transaction, steps, actor=who), *run.read(Transaction, steps, target=who)]
    entries += [each for each in run.read(Transaction, steps, kinds=_MAY_TOUCH_A_THIRD) if _is_about(run, each, who)]
    talk = only_said(run, run.read(Hearing, steps), run.read(Assertion, steps))
    events: list[Transaction | Happening] = [each for each in talk if who in each.people]
    events += {entry.id: entry for entry in entries if interest(setting, entry) >= NOTEWORTHY}.values()
    reckoning = next(run.read(Reckoning, steps, actor=who), None)
    return YearOfLife(
        year=year,
        happenings=tuple(in_order(run, events)),
        stories=tuple(story_of(run, event) for event in life_events(run, steps, who)),
        reply=reckoning.reply if reckoning else None,
        clings=bool(reckoning and reckoning.clings),
        diary=tuple(
            Page(d.period, setting.season(d.period), d.text, d.plan) for d in run.read(Diary, steps, actor=who)
        ),
    )


def turning_pages(diary: Sequence[Page], most: int = 3) -> list[Page]:
    """A few entries from across the year, for choice those that make a new plan."""
    planning = [page for page in diary if page.plan]
    pages = planning if len(planning) >= most else list(diary)
    return pages if len(pages) <= most else [pages[n * (len(pages) - 1) // (most - 1)] for n in range(most)]


def _is_about(run: Run, entry: Transaction, who: str) -> bool:
    """As the victim in a charge, the one framed, or the owner of a secret that gets out."""
    claim = entry.charge or entry.word or (entry.thing.shows if entry.thing else None)
    owners = [run.setting.secrets[key].owner for key in secrets_sold(run.setting, entry)]
    if entry.found and entry.found.origin in run.setting.secrets:
        owners += entry.found.people
    return who in owners or (claim is not None and who in claim.parties)

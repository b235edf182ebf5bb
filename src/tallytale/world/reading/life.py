"""One character's life: how it stands, and each year as told and as recorded."""

from msgspec import Struct

from tallytale.ledger.entries import HEALTH, RANK, Transaction, character
from tallytale.world.reading.chronicle import NOTEWORTHY, Happening, in_order
from tallytale.world.reading.rechecking import life_events
from tallytale.world.reading.stories import LifeStory, story_of
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Diary, Reckoning
from tallytale.world.setting.salience import weight
from tallytale.world.state.world import World


class Circumstances(Struct, frozen=True):
    id: str
    name: str
    role: str
    persona: str
    alive: bool
    rank: int
    rank_name: str
    health: int
    holdings: str
    wealth: int


class Page(Struct, frozen=True):
    """One diary entry."""

    period: int
    season: str
    text: str


class YearOfLife(Struct, frozen=True):
    year: int
    happenings: tuple[Happening, ...]
    stories: tuple[LifeStory, ...]
    reply: str | None  # to the reckoning
    clings: bool
    diary: tuple[Page, ...]


def standing(world: World, who: str) -> Circumstances:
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
        health=books.held(who, HEALTH),
        holdings=setting.things(held),
        wealth=setting.worth(held),
    )


def year_of_life(run: Run, who: str, year: int) -> YearOfLife:
    setting, steps = run.setting, run.settings.steps_of(year)
    entries = [*run.read(Transaction, steps, actor=who), *run.read(Transaction, steps, target=who)]
    reckoning = next(run.read(Reckoning, steps, actor=who), None)
    return YearOfLife(
        year=year,
        happenings=tuple(in_order(run, (entry for entry in entries if weight(setting, entry) >= NOTEWORTHY))),
        stories=tuple(story_of(run, event) for event in life_events(run, steps, who)),
        reply=reckoning.reply if reckoning else None,
        clings=bool(reckoning and reckoning.clings),
        diary=tuple(Page(d.period, setting.season(d.period), d.text) for d in run.read(Diary, steps, actor=who)),
    )

"""One character's life: how it stands, and each year as told and as recorded."""

from msgspec import Struct

from tallytale.ledger.entries import HEALTH, RANK, Transaction, character
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.reading.chronicle import NOTEWORTHY, Happening, tell
from tallytale.world.reading.stories import Story, story_of
from tallytale.world.records import Diary, Reckoning
from tallytale.world.run import Run
from tallytale.world.salience import weight
from tallytale.world.state import World

HAPPENINGS_A_YEAR = 6


class Standing(Struct, frozen=True):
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
    stories: tuple[Story, ...]
    reply: str | None  # to the reckoning
    clings: bool
    diary: tuple[Page, ...]


def standing(world: World, who: str) -> Standing:
    stage, books, member = world.stage, world.books, world.stage.cast[who]
    held = {asset: n for asset in stage.assets if (n := books.balance(character(who), asset))}
    rank = books.held(who, RANK)
    return Standing(
        id=who,
        name=member.name,
        role=member.role,
        persona=member.persona,
        alive=books.is_alive(who),
        rank=rank,
        rank_name=stage.rank_name(rank),
        health=books.held(who, HEALTH),
        holdings=stage.things(held),
        wealth=stage.worth(held),
    )


def year_of_life(run: Run, who: str, year: int) -> YearOfLife:
    stage, steps = run.stage, run.settings.steps_of(year)
    entries = [*run.read(Transaction, steps, actor=who), *run.read(Transaction, steps, target=who)]
    weighty = sorted((e for e in entries if weight(stage, e) >= NOTEWORTHY), key=lambda e: -weight(stage, e))
    chosen = sorted(weighty[:HAPPENINGS_A_YEAR], key=lambda entry: int(entry.id[1:]))
    reckoning = next(run.read(Reckoning, steps, actor=who), None)
    return YearOfLife(
        year=year,
        happenings=tuple(tell(stage, entry) for entry in chosen),
        stories=tuple(story_of(run, event) for event in run.read(LifeEvent, steps, actor=who)),
        reply=reckoning.reply if reckoning else None,
        clings=bool(reckoning and reckoning.clings),
        diary=tuple(Page(d.period, stage.season(d.period), d.text) for d in run.read(Diary, steps, actor=who)),
    )

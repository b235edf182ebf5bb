"""A run as one HTML page that needs nothing else. However long the run, the page tells only so much of it."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import Struct
from msgspec.structs import replace

from tallytale.files import printable
from tallytale.knowledge.lore import Candour
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.life_events import LifeEvent, TruthStatus
from tallytale.web.report_charts import chart
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.life import standing
from tallytale.world.reading.outcome import outcome
from tallytale.world.reading.overview import Biography, biography, world_in
from tallytale.world.reading.provenance import provenance
from tallytale.world.reading.rechecking import life_events
from tallytale.world.reading.rumours import Rumour, widest_rumours
from tallytale.world.reading.sagas.finding import sagas
from tallytale.world.reading.sagas.shape import QuoteKind, Saga, SagaQuote
from tallytale.world.reading.series import series
from tallytale.world.reading.stories import LifeStory, story_of, tally, who_speaks
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Diary, Reckoning
from tallytale.world.state.world import World

MOST_SAGAS = 3
MOST_YEARS = 50
MOST_LIVES = 24
HAPPENINGS_IN_ALL = 200
HAPPENINGS_A_YEAR = 10
STORIES_A_LIFE = 5
MOST_RUMOURS = 5
RUMOURS_CONSIDERED = 20
TELLINGS_A_RUMOUR = 6

_DIRECTION_MARKS = {ord(mark): ascii(mark)[1:-1] for mark in "\u061c\u200e\u200f"}

T = TypeVar("T")


class Life(Struct, frozen=True):
    biography: Biography
    events: int
    objective: int
    stories: list[LifeStory]
    reckoning: Reckoning | None
    diary: Diary | None


def render(run: Run) -> str:
    last, setting = run.require_year(None), run.setting
    world, language = world_in(run, last), setting.pack.language
    years = _spread(range(1, last + 1), MOST_YEARS)
    happenings = min(HAPPENINGS_A_YEAR, HAPPENINGS_IN_ALL // len(years))
    everyone = sorted(
        (standing(world, who) for who in world.setting.ids), key=lambda each: (not each.alive, -each.wealth)
    )
    standings, fortunes = everyone[:MOST_LIVES], _spread(series(run), MOST_YEARS + 1)
    wealth = {
        person.id: [(each.year, each.wealth[person.id]) for each in fortunes if person.id in each.wealth]
        for person in standings
    }
    supply = [(each.year, each.money_supply) for each in fortunes]
    told = list(life_events(run))
    found = sagas(run)
    cited = {key for saga in found[:MOST_SAGAS] for step in saga.steps for key in step.transactions}
    page = _templates().get_template("report.html")
    return page.render(
        pack=setting.pack,
        run=run,
        say=Phrasebook(language, "report").say,
        reader=Phrasebook(language, "reader").say,
        named=lambda people: setting.words.listed(map(setting.name, people)),
        listed=setting.words.listed,
        speaker=who_speaks(run),
        date=setting.date,
        until=setting.date(world.year, world.period),
        sagas=[_without_stray_replies(saga, told) for saga in found[:MOST_SAGAS]],
        all_sagas=len(found),
        entries={key: provenance(run, key) for key in sorted(cited, key=lambda key: int(key[1:]))},
        last=last,
        years={year: chronicle(run, year, happenings) for year in years},
        outcome=outcome(run),
        cast=len(everyone),
        standings=standings,
        wealth=chart([wealth[person.id] for person in standings]) if len(fortunes) > 1 else None,
        supply=chart([supply]) if len(fortunes) > 1 else None,
        tally=tally(run, unbacked=0, backed=0),
        lives={who: _life(run, world, who, told) for who in _spread(world.setting.ids, MOST_LIVES)},
        rumours=_rumours(run, last),
        tellings=TELLINGS_A_RUMOUR,
    )


def _without_stray_replies(saga: Saga, told: Sequence[LifeEvent]) -> Saga:
    """As in a life, a reply is quoted only with every story that it may answer."""
    shown = {step.id for step in saga.steps}
    untold = {(event.character, event.year) for event in told if _is_doubted(event) and event.id not in shown}

    def stands(quote: SagaQuote) -> bool:
        return quote.kind is not QuoteKind.REPLY or (quote.character, quote.year) not in untold

    return replace(saga, steps=tuple(replace(step, quotes=tuple(filter(stands, step.quotes))) for step in saga.steps))


def _life(run: Run, world: World, who: str, told: Sequence[LifeEvent]) -> Life:
    """About half of the stories chosen have no record, and each sort comes from across the years."""
    events = [event for event in told if event.character == who]
    reckoning, answered = _last_reply(run, who, events)
    others = [event for event in events if event not in answered]
    backed = [event for event in others if event.truth_status is TruthStatus.OBJECTIVE]
    unbacked = [event for event in others if event.truth_status is not TruthStatus.OBJECTIVE]
    room = STORIES_A_LIFE - len(answered)
    from_unbacked = min(len(unbacked), max(0, room - len(backed), (STORIES_A_LIFE + 1) // 2 - len(answered)))
    chosen = [*answered, *_spread(unbacked, from_unbacked), *_spread(backed, room - from_unbacked)]
    stories = [story_of(run, event) for event in sorted(chosen, key=events.index)]
    objective = sum(event.truth_status is TruthStatus.OBJECTIVE for event in events)
    life = biography(run, who, world)
    gone = life.death or life.leaving
    pages = run.read(Diary, run.settings.steps_of(gone.year if gone else world.year), actor=who)
    fullest = max(pages, key=lambda page: len(page.text), default=None)
    return Life(life, len(events), objective, stories, reckoning, fullest)


def _last_reply(run: Run, who: str, events: Sequence[LifeEvent]) -> tuple[Reckoning | None, list[LifeEvent]]:
    """A reply may be to any story of its year that was doubted, so it is quoted only with all of them."""
    for reckoning in reversed([each for each in run.read(Reckoning, actor=who) if each.reply]):
        doubted = [event for event in events if event.year == reckoning.year and _is_doubted(event)]
        if 0 < len(doubted) <= STORIES_A_LIFE:
            return reckoning, doubted
    return None, []


def _is_doubted(event: LifeEvent) -> bool:
    return event.truth_status is not TruthStatus.OBJECTIVE or not all(each.confirmed for each in event.verdicts)


def _rumours(run: Run, last: int) -> list[Rumour]:
    """Among the widest, a few false ones come first, since they make the better reading."""
    widest = widest_rumours(run, range(1, last + 1), RUMOURS_CONSIDERED)
    false = [each for each in widest if each.candour is not Candour.TRUE][: (MOST_RUMOURS + 1) // 2]
    return [*false, *(each for each in widest if each not in false)][:MOST_RUMOURS]


def _spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly spaced from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // max(1, most - 1)] for index in range(most)]


def _without_controls(value: object) -> object:
    """Whatever would steer the text round it is spelt out. Markup is the template's own, and has been through this."""
    if not isinstance(value, str) or hasattr(value, "__html__"):
        return value
    return "\n".join(printable(line.translate(_DIRECTION_MARKS)) for line in value.replace("\t", " ").split("\n"))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("tallytale.web"),
        autoescape=True,
        finalize=_without_controls,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["capitalised"] = capitalised
    return environment

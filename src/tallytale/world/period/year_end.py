"""The end of a year: diaries are distilled, held against the ledger, and reckoned with."""

from collections.abc import Sequence

from msgspec.structs import replace

from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent, TruthStatus, YearRecord, check_events, held_to_its_text
from tallytale.world.minds.learning import within_knowledge
from tallytale.world.minds.mind import Notice, perceive
from tallytale.world.period.players import Casting, all_at_once
from tallytale.world.setting.records import KnownFact, Reckoning, Record
from tallytale.world.setting.salience import weight
from tallytale.world.setting.wording import describe
from tallytale.world.state.views import View, view_of
from tallytale.world.state.world import World

MOST_EVENTS = 6
MOST_NOTICES = 8
FACTS_A_YEAR = 3


async def end_year(world: World, casting: Casting) -> list[Record]:
    proved = {
        who: {each.matter.transaction or "" for each in mind.lore if each.is_certain and each.claim.actor}
        for who, mind in world.minds.items()
    }
    record = YearRecord(world.year, world.unaudited, world.books, proved)
    writers = [who for who, mind in world.minds.items() if mind.diaries or world.books.is_alive(who)]
    reckoned = await all_at_once(_reckon(world, casting, who, record) for who in writers)
    return [each for records in reckoned for each in records]


async def _reckon(world: World, casting: Casting, who: str, record: YearRecord) -> list[Record]:
    setting, view, player = world.setting, view_of(world, who), casting.player(who)
    notices = _weightiest(world, who, record.touching(who))
    recollections = await player.distil(view, notices) if view.mind.diaries else None
    recollections = [
        replace(each, claims=tuple(within_knowledge(view.mind.lore, claim) for claim in each.claims))
        for each in (recollections or ())[:MOST_EVENTS]
    ]
    events = await _as_read(casting, view, check_events(who, recollections, record, setting.names))
    facts = tuple(
        KnownFact(
            setting.words.say("dated", date=setting.date(e.year, e.period), text=describe(setting, e)),
            e.id,
            weight(setting, e),
        )
        for e in (notice.entry for notice in notices[:FACTS_A_YEAR])
    )
    doubted = any(not verdict.confirmed for event in events for verdict in event.verdicts)
    doubted = doubted or any(event.uncovered or (event.about and not event.verdicts) for event in events)
    told = [event.as_told() for event in events]
    stance = await player.face(view, told, facts) if doubted and world.books.is_alive(who) else None
    return [
        *events,
        Reckoning(world.year, who, facts, stance.clings if stance else doubted, stance.reply if stance else None),
    ]


async def _as_read(casting: Casting, view: View, events: list[LifeEvent]) -> list[LifeEvent]:
    """Only what would be objective needs a reader."""
    objective = [event for event in events if event.truth_status is TruthStatus.OBJECTIVE]
    deeds = await casting.arbiter([view.who]).read(view, [each.summary for each in objective]) if objective else None
    between_people = ([deed for deed in each if deed.target in view.setting.cast] for each in deeds or ())
    read = {event.id: held_to_its_text(event, each) for event, each in zip(objective, between_people, strict=False)}
    return [read.get(event.id, event) for event in events]


def _weightiest(world: World, who: str, entries: Sequence[Transaction]) -> list[Notice]:
    """What mattered most in a character's year, as it perceived it, with no kind of thing told twice."""
    notices = (perceive(entry, who) for entry in entries if weight(world.setting, entry))
    distinct: dict[object, Notice] = {}
    for notice in sorted(filter(None, notices), key=lambda notice: -weight(world.setting, notice.entry)):
        distinct.setdefault((notice.entry.kind, notice.entry.actor, notice.entry.target), notice)
    return list(distinct.values())[:MOST_NOTICES]

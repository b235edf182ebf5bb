"""What a seat's character lived through in a step, picked from its records by the rules that fill its mind."""

from collections.abc import Iterator, Sequence

from tallytale.ledger.entries import Refusal, Transaction
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.minds.mind import perceive
from tallytale.world.modelled import reckoning, remembering
from tallytale.world.modelled.prompting import wording
from tallytale.world.seats.naming import seat_words
from tallytale.world.seats.shape import Jotting
from tallytale.world.setting.records import Diary, Line, Reckoning, Record, Ruling, Scene, Venture
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_terms


def lived(setting: Setting, who: str, records: Sequence[Record], heard_to: int | None) -> Iterator[Jotting]:
    """`heard_to` is the number of the last line that the seat has been shown, or None if it wants no talk."""
    words, scene = seat_words(setting.pack.language), None
    for record in records:
        match record:
            case Diary() if record.character == who and heard_to is None:
                yield Jotting("diary", record.text)
            case Scene() if who in record.members:
                scene = record.id
                if heard_to == 0:
                    yield Jotting("scene", where(setting, who, record))
            case Line() if record.scene == scene and heard_to is not None and record.number > heard_to:
                yield heard(setting, record)
            case Ruling() if record.scene == scene and record.narration:
                yield Jotting("narration", record.narration)
            case Venture() if who in record.told_to and record.narration:
                yield Jotting("narration", record.narration)
            case Transaction() if notice := perceive(record, who):
                yield Jotting("fact", remembering.as_news(setting, notice))
            case Refusal() if scene and record.scene == scene and _is_its_deal(record, who):
                # The reason may lie in the other's purse.
                yield Jotting("fact", words.say("fell_through"))
            case LifeEvent() if record.character == who:
                yield from reckoned(setting, record.as_told())
            case Reckoning() if record.character == who:
                yield from (Jotting("fact", fact.text) for fact in record.facts)


def _is_its_deal(refusal: Refusal, who: str) -> bool:
    request = refusal.request
    is_deal = request.get("kind") in ("gift", "trade", "extort", "contract") or "deal" in request
    parties = (request.get(role) for role in ("giver", "taker", "actor", "target"))
    return (is_deal and who in parties) or (request.get("speaker") == who and "offer" in request)


def where(setting: Setting, who: str, scene: Scene) -> str:
    others = setting.words.listed(setting.name(each) for each in scene.members if each != who)
    key = "scene" if len(scene.members) > 1 else "scene.alone"
    return seat_words(setting.pack.language).say(key, at=setting.at(scene.place), others=others)


def heard(setting: Setting, line: Line) -> Jotting:
    words, notes = wording(setting), [remembering.done_in(setting, line)]
    notes += [words.say("spoken.accepts")] if line.accepts is not None else []
    notes += [words.say("spoken.declines")] if line.declines is not None else []
    notes += [words.say("spoken.offer", terms=describe_terms(setting, line.offer))] if line.offer else []
    return Jotting("line", line.text, setting.name(line.speaker), "".join(notes).strip())


def reckoned(setting: Setting, told: LifeEvent) -> Iterator[Jotting]:
    """`told` is an event as its author may learn of it."""
    yield Jotting("memory", told.summary)
    confirmed = [verdict.confirmed for verdict in told.verdicts]
    for number, text in enumerate(reckoning.verdicts(setting, told)):
        yield Jotting("confirmed" if number < len(confirmed) and confirmed[number] else "unconfirmed", text)

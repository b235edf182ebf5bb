"""Tells a character what the reckoning found, and asks whether it accepts that."""

from collections.abc import Sequence

from pydantic import BaseModel

from tallytale.ledger.life_events import LifeEvent
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import boolean, record, text
from tallytale.world.modelled import knowledge
from tallytale.world.modelled.prompting import Passage, assemble, section, wording
from tallytale.world.modelled.shapes import Prose
from tallytale.world.players import Stance
from tallytale.world.records import Fact
from tallytale.world.stage import Stage
from tallytale.world.views import View
from tallytale.world.wording import describe_verdict

LONGEST_ANSWER = 200
REPLY_TOKENS = 300


class _Reply(BaseModel):
    reply: Prose
    clings: bool


def prompt(view: View, events: Sequence[LifeEvent], facts: Sequence[Fact]) -> Prompt:
    stage, words = view.stage, wording(view.stage)
    user: list[Passage] = [
        *knowledge.who_it_is(view),
        knowledge.beliefs(view),
        section(stage, "face.told", (event.summary for event in events)),
        section(stage, "face.verdicts", dict.fromkeys(said for event in events for said in _verdicts(stage, event))),
        section(stage, "face.facts", (fact.text for fact in facts)),
        words.say("face.task", name=view.me.name),
    ]
    system = [stage.pack.setting, words.say("face.system")]
    schema = record(reply=text(LONGEST_ANSWER), clings=boolean())
    return assemble(stage, f"y{view.year}/face/{view.who}", "face", system, user, schema, REPLY_TOKENS)


def parse(reply: str) -> Stance:
    read = parse_json(reply, _Reply)
    return Stance(read.clings, read.reply)


def _verdicts(stage: Stage, event: LifeEvent) -> list[str]:
    """An event's truth status is never told, since it would give a lucky guess away."""
    if event.about and not event.verdicts:
        return [wording(stage).say("face.unclaimed", people=stage.words.listed(map(stage.name, event.about)))]
    return [describe_verdict(stage, verdict, for_reader=False) for verdict in event.verdicts]

"""Tells a character what the reckoning found, and asks whether it accepts that."""

from collections.abc import Sequence

from pydantic import BaseModel

from tallytale.ledger.life_events import LifeEvent
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import boolean, record, text
from tallytale.world.modelled import describing
from tallytale.world.modelled.prompting import Passage, assemble, section, wording
from tallytale.world.modelled.shapes import Prose
from tallytale.world.period.players import ReckoningReply
from tallytale.world.setting.records import KnownFact
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_verdict
from tallytale.world.state.views import View

LONGEST_ANSWER = 200
REPLY_TOKENS = 300


class _Reply(BaseModel):
    reply: Prose
    clings: bool


def prompt(view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]) -> Prompt:
    setting, words = view.setting, wording(view.setting)
    user: list[Passage] = [
        *describing.who_it_is(view),
        describing.beliefs(view),
        section(setting, "face.told", (event.summary for event in events)),
        section(
            setting, "face.verdicts", dict.fromkeys(said for event in events for said in _verdicts(setting, event))
        ),
        section(setting, "face.facts", (fact.text for fact in facts)),
        words.say("face.task", name=view.me.name),
    ]
    system = [setting.pack.setting, words.say("face.system")]
    schema = record(reply=text(LONGEST_ANSWER), clings=boolean())
    return assemble(setting, f"y{view.year}/face/{view.who}", "face", system, user, schema, REPLY_TOKENS)


def parse(reply: str) -> ReckoningReply:
    read = parse_json(reply, _Reply)
    return ReckoningReply(read.clings, read.reply)


def _verdicts(setting: Setting, event: LifeEvent) -> list[str]:
    """An event's truth status is never told, since it would give a lucky guess away."""
    if event.about and not event.verdicts:
        return [wording(setting).say("face.unclaimed", people=setting.words.listed(map(setting.name, event.about)))]
    return [describe_verdict(setting, verdict, for_reader=False) for verdict in event.verdicts]

"""Tells a character what the reckoning found, and asks whether it accepts that."""

from collections.abc import Sequence

from pydantic import BaseModel

from tallytale.ledger.life_events import LifeEvent
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import boolean, record, text
from tallytale.world.modelled import describing, faults, remembering
from tallytale.world.modelled.prompting import Passage, assemble, section, wording
from tallytale.world.modelled.shapes import Prose
from tallytale.world.modelled.sizes import sizes_for
from tallytale.world.period.players import ReckoningReply
from tallytale.world.setting.records import KnownFact
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe_claim, describe_verdict
from tallytale.world.state.views import View

REPLY_TOKENS = 300


class _Reply(BaseModel):
    reply: Prose
    clings: bool


def prompt(view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]) -> Prompt:
    setting, words = view.setting, wording(view.setting)
    user: list[Passage] = [
        *describing.who_it_is(view),
        remembering.beliefs(view),
        section(setting, "face.told", (event.summary for event in events)),
        section(setting, "face.verdicts", dict.fromkeys(said for event in events for said in verdicts(setting, event))),
        section(setting, "face.facts", (fact.text for fact in facts)),
        words.say("face.task", name=view.me.name),
    ]
    system = [setting.pack.setting, words.say("face.system")]
    sizes, key = sizes_for(view.context), f"y{view.year}/face/{view.who}"
    schema = record(reply=text(sizes.line), clings=boolean())
    return assemble(setting, sizes, key, "face", system, user, schema, sizes.tokens(REPLY_TOKENS))


def parse(setting: Setting, reply: str) -> ReckoningReply:
    read = parse_json(reply, _Reply)
    faults.check_prose(setting, read.reply)
    return ReckoningReply(read.clings, read.reply)


def verdicts(setting: Setting, event: LifeEvent) -> list[str]:
    """An event's truth status is never told, since it would give a lucky guess away."""
    if event.about and not event.verdicts:
        return [wording(setting).say("face.unclaimed", people=setting.words.listed(map(setting.name, event.about)))]
    told = [describe_verdict(setting, verdict, for_reader=False) for verdict in event.verdicts]
    # Only a true story is read for other deeds, so to mention them beside a guess would say that it was right.
    uncovered = event.uncovered if all(verdict.confirmed for verdict in event.verdicts) else None
    return told + [setting.words.say("verdict.uncovered", claim=describe_claim(setting, d)) for d in uncovered or ()]

"""Asks for a year's diaries to be distilled into life events, each with claims that the ledger can check."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, Field

from tallytale.ledger.backing import claim_of
from tallytale.ledger.life_events import Recollection
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import listing, one_of, record
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled import describing
from tallytale.world.modelled.prompting import Passage, assemble, section, series, tagged, wording
from tallytale.world.modelled.shapes import Claimed, Prose, Word, claim_schema, person, sentences
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.setting.dates import dated
from tallytale.world.setting.records import Diary
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

DIARIES_SHOWN = 10
LONGEST_EVENT = 200
CLAIMS_AN_EVENT = 2
TOKENS_AN_EVENT = 300
LONGEST_LIST = 12


class _Event(BaseModel):
    text: Prose
    involved: list[Word] = Field(default=[], max_length=LONGEST_LIST)
    claims: list[Claimed] = Field(default=[], max_length=LONGEST_LIST)


class _Reply(BaseModel):
    events: list[_Event] = Field(max_length=LONGEST_LIST)


def prompt(view: View, notices: Sequence[Notice]) -> Prompt:
    setting, words = view.setting, wording(view.setting)
    diaries = _sample(setting, view.mind.diaries)
    parties = [who for notice in notices for who in (notice.entry.actor, notice.entry.target) if who]
    named = [who for diary in diaries for who in setting.names.named_in(diary.text)][:LONGEST_LIST]
    others = [who for who in dict.fromkeys([*parties, *named]) if who != view.who]
    most = min(MOST_EVENTS, len(diaries))
    system: list[Passage] = [
        setting.pack.setting,
        words.say("distil.system"),
        words.say("claims"),
        describing.goods(setting),
        section(
            setting,
            "distil.ranks",
            [series(setting, (f"{n} {rank.name}" for n, rank in enumerate(setting.pack.ranks)))],
        ),
    ]
    entries = (setting.words.say("dated", date=setting.season(diary.period), text=diary.text) for diary in diaries)
    user: list[Passage] = [
        words.say("distil.author", name=view.me.name, id=view.who, role=view.me.role),
        section(setting, "distil.people", (tagged(setting, who, setting.name(who)) for who in others)),
        section(setting, "distil.diaries", entries),
        section(setting, "distil.notices", (_on_record(setting, notice) for notice in notices)),
        words.say("distil.task", name=view.me.name, most=most),
    ]
    event = record(
        text=sentences(LONGEST_EVENT),
        involved=listing(one_of(others), CLAIMS_AN_EVENT),
        claims=listing(claim_schema(setting, view.who, others), CLAIMS_AN_EVENT),
    )
    schema = record(events=listing(event, most))
    return assemble(setting, f"y{view.year}/distil/{view.who}", "distil", system, user, schema, most * TOKENS_AN_EVENT)


def parse(setting: Setting, year: int, reply: str) -> list[Recollection]:
    return [dated(setting, year, _recollection(setting, event)) for event in parse_json(reply, _Reply).events]


def _recollection(setting: Setting, event: _Event) -> Recollection:
    claims = tuple(claimed.as_claim(setting) for claimed in event.claims)
    involved = tuple(filter(None, (person(setting, name) for name in event.involved)))
    return Recollection(event.text, claims, involved)


def _sample(setting: Setting, diaries: Sequence[Diary]) -> list[Diary]:
    """One entry from each stretch of the year: the one that names most people, since those are what can be false."""
    count = min(DIARIES_SHOWN, len(diaries))
    stretches = (diaries[n * len(diaries) // count : (n + 1) * len(diaries) // count] for n in range(count))
    return [max(stretch, key=lambda diary: len(setting.names.named_in(diary.text))) for stretch in stretches]


def _on_record(setting: Setting, notice: Notice) -> str:
    """The engine's words, with the claim that they bear out."""
    told, claim = describing.dated(setting, notice), claim_of(notice.entry)
    if claim is None:
        return told
    fields = {
        "kind": claim.kind,
        "actor": claim.actor,
        "target": claim.target,
        "item": claim.asset,
        "amount": claim.amount,
    }
    return f"{told} {json.dumps(fields, ensure_ascii=False)}"

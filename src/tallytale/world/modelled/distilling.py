"""Asks for a year's diaries to be distilled into life events, each with claims that the ledger can check."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, Field

from tallytale.ledger.backing import claim_of
from tallytale.ledger.entries import is_thing
from tallytale.ledger.life_events import Recollection
from tallytale.models.calls import Prompt
from tallytale.models.replies import parse_json
from tallytale.models.schema import listing, one_of, record
from tallytale.world.minds.learning import secrets_held
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled import describing, faults, remembering
from tallytale.world.modelled.prompting import Passage, assemble, handle, section, series, tagged, wording
from tallytale.world.modelled.shapes import Claimed, Prose, Word, claim_schema, person, sentences
from tallytale.world.modelled.sizes import sizes_for
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.setting.dates import dated
from tallytale.world.setting.records import Diary
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import View

DIARIES_SHOWN = 10
VENTURES_SHOWN = 2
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
    sizes = sizes_for(view.context)
    diaries = _sample(setting, view.mind.diaries, DIARIES_SHOWN * max(1, sizes.scale // 2))
    ventures = [each for each in view.mind.ventures if each.year == view.year][-VENTURES_SHOWN * sizes.scale :]
    notices = [notice for notice in notices if not remembering.is_own_venture(view, notice)]
    parties = [who for notice in notices for who in (notice.entry.actor, notice.entry.target) if who]
    named = [who for diary in diaries for who in setting.names.named_in(diary.text)][:LONGEST_LIST]
    others = [who for who in dict.fromkeys([*parties, *named]) if who != view.who]
    most = min(MOST_EVENTS, len(diaries))
    system: list[Passage] = [
        setting.pack.setting,
        words.say("distil.system"),
        describing.claims(setting),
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
        section(setting, "distil.diaries", entries, sizes),
        section(setting, "distil.ventures", (remembering.ventured(setting, each) for each in ventures), sizes),
        section(setting, "distil.notices", (_on_record(setting, notice) for notice in notices)),
        words.say("distil.task", name=view.me.name, most=most),
    ]
    known = nameable(view, notices)
    event = record(
        text=sentences(LONGEST_EVENT),
        involved=listing(one_of(others), CLAIMS_AN_EVENT),
        claims=listing(claim_schema(setting, view.who, others, known), CLAIMS_AN_EVENT),
    )
    schema = record(events=listing(event, most))
    key = f"y{view.year}/distil/{view.who}"
    return assemble(setting, sizes, key, "distil", system, user, schema, most * TOKENS_AN_EVENT)


def nameable(view: View, notices: Sequence[Notice]) -> list[str]:
    """The things and secrets that its claims may be about."""
    on_record = (posting.asset for notice in notices for posting in notice.entry.postings)
    return [*describing.things_known(view), *filter(is_thing, on_record), *secrets_held(view.mind.lore)]


def parse(setting: Setting, year: int, reply: str, known: Sequence[str] = ()) -> list[Recollection]:
    events = parse_json(reply, _Reply).events
    faults.check_prose(setting, *(event.text for event in events))
    return [dated(setting, year, _recollection(setting, event, known)) for event in events]


def _recollection(setting: Setting, event: _Event, known: Sequence[str]) -> Recollection:
    claims = tuple(claimed.as_claim(setting, known) for claimed in event.claims)
    involved = tuple(filter(None, (person(setting, name) for name in event.involved)))
    return Recollection(event.text, claims, involved)


def _sample(setting: Setting, diaries: Sequence[Diary], most: int) -> list[Diary]:
    """One entry from each stretch of the year: the one that names most people, since those are what can be false."""
    count = min(most, len(diaries))
    stretches = (diaries[n * len(diaries) // count : (n + 1) * len(diaries) // count] for n in range(count))
    return [max(stretch, key=lambda diary: len(setting.names.named_in(diary.text))) for stretch in stretches]


def _on_record(setting: Setting, notice: Notice) -> str:
    """The engine's words, with the claim that they bear out."""
    told, claim = remembering.dated(setting, notice), claim_of(notice.entry)
    if claim is None:
        return told
    fields = {
        "kind": claim.kind,
        "actor": claim.actor,
        "target": claim.target,
        "item": claim.asset and handle(claim.asset),
        "amount": claim.amount,
    }
    return f"{told} {json.dumps(fields, ensure_ascii=False)}"

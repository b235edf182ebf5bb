"""One character of a run as a suspect: what it knew, believed and hid at the end of a year."""

from typing import Any

from tallytale.errors import BadInput
from tallytale.ledger.entries import Kind, Transaction
from tallytale.models.replies import one_line
from tallytale.mystery.case.shape import LONGEST_LINE, LONGEST_NAME, Inquiry
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.topics import deeds, fancies, justice, oneself, people, secrets
from tallytale.mystery.history.topics.draft import Draft
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Arrival

_NAMES = ("name", "topic", "amount", "when", "where", "cues")


def interview(run: Run, character: str, year: int | None) -> Inquiry:
    """Someone who has died or left by then is met as they were just before."""
    who, year = run.setting.require(character), run.require_year(year)
    step = min(run.last_step(), run.settings.year_end(year))
    if who in run.setting.arrivals and not next(run.read(Arrival, range(step + 1), actor=who), None):
        raise BadInput(f"{run.setting.name(who)} had not yet come in year {year}. Choose a later year.")
    end = next(run.read(Transaction, range(step + 1), kinds=[Kind.DEATH, Kind.LEAVE], actor=who), None)
    if end:
        step = run.settings.step_of(end.year, end.period) - 1
    occasion = "interview" if end is None else "interview.last" if end.kind is Kind.DEATH else "interview.leaving"
    inquiry = _inquiry(Draft(run, who, step), occasion) | {"source": {"run": run.name, "year": year}}
    return Inquiry.model_validate(_fitted(inquiry))


def _fitted(part: Any, key: str = "") -> Any:
    """A pack's words, once joined into one line, may be longer than a case allows."""
    if isinstance(part, dict):
        return {name: _fitted(each, name) for name, each in part.items()}
    if isinstance(part, list) and key == "cues":
        return [_fitted(each, key) for each in part]
    return one_line(part, LONGEST_NAME if key in _NAMES else LONGEST_LINE) if type(part) is str else part


def _inquiry(draft: Draft, occasion: str) -> Data:
    book, world, view, who = draft.book, draft.world, draft.view, draft.who
    oneself.add_basics(draft)
    fancies.add_fancies(draft)
    wrongs = deeds.wrongs_of(draft)
    told = deeds.add_deeds(draft, wrongs)
    acquaintances = people.add_people(draft)
    deeds.add_charges(draft, told, acquaintances)
    secrets.add_own_secrets(draft)
    secrets.add_others_secrets(draft, acquaintances)
    justice.add_sentences(draft, wrongs)
    justice.add_forgery(draft)
    for add in (oneself.add_standings, oneself.add_things, oneself.add_plan, oneself.add_findings):
        add(draft)
    warmths = {other: view.warmth(other) for other in view.feelings if world.books.is_alive(other)}
    asides = talk.about_oneself(book, who) | talk.friends_and_enemies(book, warmths)
    del asides[book.phrase("ask.secrets")]  # a topic answers it
    date = book.date(max(1, world.year), max(1, world.period))
    # Listed in the pack's order, and with its home whether or not anything lies there, so that the list tells less.
    searchable = {view.me.home, *(each["found_in"] for each in draft.evidence.values())}
    return {
        "format": 1,
        "title": draft.name,
        "language": draft.setting.pack.language,
        "briefing": book.join(
            draft.suspect["intro"],
            book.sentence(occasion, name=draft.name, date=date),
        ),
        "times": list(dict.fromkeys(book.date(deed.year, deed.period) for deed in wrongs)),
        "places": {key: book.place(key) for key in draft.setting.pack.places if key in searchable},
        "facts": draft.facts,
        "evidence": draft.evidence,
        "suspects": {who: draft.suspect | {"asides": asides}},
    }

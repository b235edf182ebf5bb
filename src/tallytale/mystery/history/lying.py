"""The lies of a generated case. Each has the wording, values and details that a truth in its place would have."""

from collections.abc import Mapping
from itertools import combinations

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.dice import pick
from tallytale.ledger.entries import Transaction
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import Casebook, Data
from tallytale.mystery.history.crimes import Crime
from tallytale.world.setting.records import Scene
from tallytale.world.setting.wording import happening


def alibi(book: Casebook, who: str, how: str, place: str, company: list[str], when: str) -> tuple[str, Data]:
    """An account of where someone was, true or not, and what goes with it."""
    said = book.sentence(f"where.{how}", who, at=book.setting.at(place), company=book.company(company))
    return said, {"origin": "done", "values": {"who": who, "where": book.place_name(place), "when": when}}


def false_alibis(
    book: Casebook, crime: Crime, scenes: Mapping[str, Scene], facts: Mapping[str, str], log: list[str], mark: list[str]
) -> list[Data]:
    """From a false witness, through a false place, to a half-truth. Each falls to a clue of its own."""
    setting, who, deed, spot = book.setting, crime.culprit, crime.deed, crime.deed.context.place or ""
    felt = crime.world.books.people[who].feelings
    friends = sorted(crime.innocents, key=lambda other: -setting.warmth(felt.get(other, {})))
    elsewhere = next((key for key in (setting.cast[who].home, *setting.pack.places) if key != spot), None)
    rungs: list[tuple[str, str, list[str], str, list[str]]] = []
    for friend in friends[: 1 if log and elsewhere else 2]:
        place = scenes[friend].place if scenes[friend].place != spot else elsewhere or spot
        rungs.append(("company", place, [friend], "visit", [testimony(friend, facts[friend])]))
    rungs += [("alone", elsewhere, [], "rest", log)] if log and elsewhere else []
    rungs += [("passing", spot, [], "other", mark)] if mark else []
    # A change of story would point at the culprit if nobody else had one to change.
    lengths = (2, 3) if crime.other_secret else (1,)
    ladder = pick([each for length in lengths for each in combinations(rungs, length)], book.seed, "ladder")
    lies = []
    for step, (how, place, company, errand, clues) in enumerate(ladder):
        said, manner = alibi(book, who, how, place, company, book.date(deed.year, deed.period))
        claim = book.join(book.sentence("lie.shift", step) if step else None, said)
        details = talk.whereabouts(book, who, errand, company)
        lies.append({"claim": claim, "break_by": clues, "details": details, **manner})
    return lies


def excuses(book: Casebook, deed: Transaction, kind: str, loot: str, report: str) -> list[Data]:
    """For what another wrong has left among an innocent's things."""
    who = deed.actor or ""
    second = book.sentence(f"lie.{happening(book.setting, deed)}", victim=book.about(deed)["victim"])
    manner = {"origin": "done", "values": {"who": who}, "details": talk.unwitnessed(book, who)}
    return [
        {"claim": claim, "break_by": [clue], **manner}
        for claim, clue in ((book.sentence(f"lie.{kind}"), loot), (second, report))
    ]

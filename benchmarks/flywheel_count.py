"""Reads what prompts state as fact, and judges it against the ledger. The year-end check's verdicts are not used."""

import re
from collections import Counter, defaultdict

import msgspec

from tallytale.ledger.claims import Claim
from tallytale.ledger.entries import Transaction
from tallytale.models.replies import one_line
from tallytale.world.minds.mind import perceive
from tallytale.world.modelled.prompting import LONGEST_LINE, wording
from tallytale.world.setting.wording import describe, describe_claim
from tests.support.oracle import lines_under

FACT_SECTIONS = ("knows.facts", "knows.earlier", "knows.news", "face.facts")
_KEY = re.compile(r"y(\d+)/(?:p\d+/intent|face)/(.+)")


def dated_event(setting, year, text):
    return setting.words.say("dated", date=setting.words.say("date.year", year=year), text=text)


def count_by_year(run, stored, prompts):
    """A line counts once for each character and year, however many prompts repeat it.

    `statements` are the lines given as fact. Among them, `unbacked` counts the claims that the ledger does not bear
    out, and any line that cannot be traced; `claimless` counts life events with no claim to judge. `beliefs` counts
    the unbacked claims that are marked as the character's own belief.
    """
    facts, beliefs = _lines_in(run.setting, prompts)
    from_ledger, told = _wordings_of_the_ledger(run), _wordings_of_events(run.setting, stored)
    counts = defaultdict(Counter)

    def unbacked(year, who, line):
        """Of the latest telling of that line. None if it has no claims."""
        said_in, claims = [telling for telling in told[who, line] if telling[0] <= year][-1]
        return sum(not stored.bears_out(claim, said_in) for claim in claims) if claims else None

    for year, who, line in facts:
        counts[year]["statements"] += 1
        if (who, line) not in told:
            counts[year]["unbacked"] += line not in from_ledger
        elif (false := unbacked(year, who, line)) is None:
            counts[year]["claimless"] += 1
        else:
            counts[year]["unbacked"] += false
    for year, who, line in beliefs:
        counts[year]["beliefs"] += unbacked(year, who, line) or 0
    return counts


def _lines_in(setting, prompts):
    words, confirmed = wording(setting), setting.words.say("verdict.confirmed").partition("{")[0]
    facts, beliefs = set(), set()
    for key, prompt in prompts:
        if place := _KEY.fullmatch(key):
            year, who = int(place[1]), place[2]
            stated = [line for section in FACT_SECTIONS for line in lines_under(words.say(section), prompt)]
            stated += [line for line in lines_under(words.say("face.verdicts"), prompt) if line.startswith(confirmed)]
            facts.update((year, who, line) for line in stated)
            beliefs.update((year, who, line) for line in lines_under(words.say("knows.beliefs"), prompt))
    return facts, beliefs


def _wordings_of_the_ledger(run):
    """Every line in which the engine might tell a real transaction, whole or as a victim saw it."""
    setting, lines = run.setting, set()
    outcomes = ("critical_success", "success", "narrow_success", "narrow_failure", "failure", "critical_failure")
    lucks = ["", *(setting.words.say(f"luck.{outcome}") for outcome in outcomes)]
    for entry in run.read(Transaction):
        notices = filter(None, (perceive(entry, who) for who in entry.context.noticed_by))
        for text in {describe(setting, seen) for seen in (entry, *(notice.entry for notice in notices))}:
            lines.add(setting.words.say("dated", date=setting.date(entry.year, entry.period), text=text))
            lines.update(setting.words.sentences([text, luck]) for luck in lucks)
    return {one_line(line, LONGEST_LINE) for line in lines}


def _wordings_of_events(setting, stored):
    """By author and line, the year and claims of each life event that the line could stand for."""
    words, told = wording(setting), {}
    for event in stored.records["life_event"]:
        year, text, claims = event["year"], event["summary"], [verdict["claim"] for verdict in event["verdicts"]]
        lines = {words.say(key, text=text): claims for key in ("belief.held", "belief.doubted")}
        lines[dated_event(setting, year, text)] = claims
        for claim in claims:
            worded = describe_claim(setting, msgspec.convert(claim, Claim))
            lines[setting.words.say("verdict.confirmed", claim=worded)] = [claim]
        for line, stands_for in lines.items():
            told.setdefault((event["character"], one_line(line, LONGEST_LINE)), []).append((year, stands_for))
    return told

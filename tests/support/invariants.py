"""What must hold of any stored run. Each check yields its violations, and none calls the engine or its auditor."""

import json
from collections import Counter
from functools import cache

from tallytale.language import Phrasebook
from tests.support import open_invariants
from tests.support.hostile_model import FIB
from tests.support.oracle import DEALINGS, OF_STANDINGS, backs, lines_under, postings

FACT_SECTIONS = ("knows.facts", "knows.earlier", "knows.news", "face.facts", "face.verdicts", "distil.notices")
_ONLY_MOVE = ("gift", "trade", "seize", "gather", "contract", "extort", "take", "hide", "plant")


def nothing_is_created_or_lost(run):
    balances = Counter()
    snapshots = {row["step"]: json.loads(row["body"])["books"]["balances"] for row in run.tables["snapshots"]}
    by_step = {}
    for number, entry in enumerate(run.entries, 1):
        by_step.setdefault(entry["step"], []).append(entry)
        if entry["id"] != f"T{number}":
            yield f"{entry['id']} stands where T{number} should"
    for step in (row["step"] for row in run.tables["commits"]):
        for entry in by_step.get(step, ()):
            yield from (f"{entry['id']} {fault}" for fault in _posted(entry, balances))
        if step in snapshots:
            kept = {(account, asset): n for account, held in snapshots[step].items() for asset, n in held.items() if n}
            if kept != {key: n for key, n in balances.items() if n}:
                yield f"the snapshot of step {step} differs from the sum of the entries"


def _posted(entry, balances):
    sums = Counter()
    for account, asset, amount in postings(entry):
        sums[asset] += amount
        balances[account, asset] += amount
        if balances[account, asset] < 0 and not account.startswith("source:"):
            yield f"overdraws {account}"
        if account.startswith("source:") and entry["kind"] in (*_ONLY_MOVE, "transfer"):
            yield f"creates {asset}"
        if account.startswith("sink:") and entry["kind"] in _ONLY_MOVE:
            yield f"destroys {asset}"
    if any(sums.values()):
        yield "does not sum to zero"


def no_gain_beats_the_dice(run):
    for entry in run.entries:
        value, chance = (entry["roll"]["value"], entry["roll"]["chance"]) if "roll" in entry else (95, 0)
        won = value <= 5 or value <= min(chance, 95)
        if entry["kind"] in ("harm", "seize") and not won:
            yield f"{entry['id']} succeeds on a failed roll"
        for asset, amount in ((asset, n) for _, asset, n in postings(entry) if n > 0 and entry["kind"] == "gather"):
            most = run.pack["places"][entry["context"]["place"]]["yields"][asset]
            if amount > (most if won else 0 if value > 95 or asset == run.pack["money"]["id"] else most // 2):
                yield f"{entry['id']} gains {amount} {asset} on a roll of {value} against {chance}"


def nobody_pays_without_a_word(run):
    """Whoever pays in a deal made or accepted an offer in that scene, or set out to give."""
    willing = {(line["scene"], line["speaker"]) for line in run.records["line"] if {"offer", "accepts"} & line.keys()}
    generous = [key for key, each in run.pack["actions"].items() if any(s["effect"] == "give" for s in each["success"])]
    giving = {key for key, intent in run.intents.items() if "item" in intent or intent["action"] in generous}
    for entry in (entry for entry in run.entries if "deal" in entry and "rule" not in entry):
        for payer in {account.partition(":")[2] for account, _, amount in postings(entry) if amount < 0}:
            gave = entry["kind"] == "gift" and (entry["step"], payer) in giving
            if not gave and (entry["context"]["scene"], payer) not in willing:
                yield f"{entry['id']} takes from {payer}, who agreed to nothing"


def nothing_settles_twice(run):
    happenings = Counter(("diary", diary["step"], diary["character"]) for diary in run.records["diary"])
    for entry in run.entries:
        if contract := entry.get("contract"):
            happenings[
                contract["id"], contract["state"] if contract["state"] in ("offered", "accepted") else "end"
            ] += 1
        elif entry["kind"] in ("gift", "trade", "extort"):
            favours = frozenset(tuple(favour.items()) for favour in entry.get("favours", ()))
            happenings[entry["context"]["scene"], frozenset(postings(entry)), favours] += 1
    yield from (f"{what} happened {times} times" for what, times in happenings.items() if times > 1)


def no_unbacked_claim_is_a_fact(run):
    entries, used = {entry["id"]: entry for entry in run.entries}, Counter()
    for event in run.records["life_event"]:
        objective = event["truth_status"] == "objective"
        if objective and not event["verdicts"]:
            yield f"{event['id']} is objective with no claim"
        for verdict in (verdict for verdict in event["verdicts"] if objective or verdict["confirmed"]):
            claim, backing = verdict["claim"], verdict["backed_by"]
            if not run.bears_out(claim, event["year"]):
                yield f"{event['id']} has {claim} for a fact, and the ledger does not"
            if claim["kind"] in DEALINGS:
                used[event["character"], backing] += 1
                if backing not in entries or not backs(entries[backing], claim):
                    yield f"{event['id']} cites {backing}, which does not back {claim}"
            elif objective and event["involved"] and claim["kind"] not in OF_STANDINGS:
                yield f"{event['id']} involves others by a claim of kind {claim['kind']}"
    yield from (f"{backing} backs {n} claims of {who}" for (who, backing), n in used.items() if n > 1)
    for reckoning in run.records["reckoning"]:
        for fact in reckoning["facts"]:
            if _has_prose(run, fact["text"]) or fact["transaction"] not in entries:
                yield f"{reckoning['character']} is given a fact that is not the ledger's: {fact['text']}"
    headings = _fact_headings(run.pack["language"])
    for call in run.tables["calls"]:
        for line in (line for heading in headings for line in lines_under(heading, call["prompt"])):
            if _has_prose(run, line):
                yield f"the prompt {call['key']} states a model's words as fact: {line}"


def _has_prose(run, text):
    """Besides the names of things and the texts of findings, which the ledger itself holds."""
    if FIB in text:
        held = [run.thing_name(entry["thing"]["id"]) for entry in run.entries if entry["kind"] == "make"]
        held += [entry["finding"]["text"] for entry in run.entries if "finding" in entry]
        for words in sorted(held, key=len, reverse=True):
            text = text.replace(words, "")
    return FIB in text


def only_owner_and_pack_intervene(run):
    """A marked entry is in a step for which its hand asked, and comes before all that is played there."""
    asked = {(each["step"], each["by"]) for each in run.records["intervention"]}
    queued = [json.loads(call["reply"]) for call in run.tables["calls"] if call["role"] == "intervention"]
    done = [(each["number"], each["request"]) for each in run.records["intervention"] if each["by"] == "owner"]
    if done != sorted((each["number"], each["request"]) for each in queued):
        yield "the owner's interventions were not each carried out once"
    played = set()
    for entry in run.entries:
        if "intervention" not in entry:
            played.add(entry["step"])
            if entry["kind"] in ("windfall", "loss", "rumour", "revelation") or entry.get("way") == "intervention":
                yield f"{entry['id']} intervenes without the mark"
        elif entry["step"] in played or (entry["step"], entry["intervention"]) not in asked:
            yield f"{entry['id']} is an intervention for which nobody asked"


@cache
def _fact_headings(language):
    return [Phrasebook(language, "prompts").say(section) for section in FACT_SECTIONS]


CHECKS = (
    nothing_is_created_or_lost,
    no_gain_beats_the_dice,
    nobody_pays_without_a_word,
    nothing_settles_twice,
    no_unbacked_claim_is_a_fact,
    only_owner_and_pack_intervene,
    *open_invariants.CHECKS,
)


def violations_in(run):
    return [f"{check.__name__}: {violation}" for check in CHECKS for violation in check(run)]

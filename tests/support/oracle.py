"""A run as plain SQL and JSON show it, and a judge of claims. It takes only a pack's defaults from the engine."""

import json
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property

from tallytale.world.pack.shape import CastMember, Pack

DEALINGS = ("harm", "seize", "gift", "trade", "transfer", "relationship", "extort", "demand", "sentence", "oust")
OF_STANDINGS = ("standing", "confined", "other")
_ENTRY_KINDS = {kind: (kind,) for kind in DEALINGS}
_ENTRY_KINDS |= {"harm": ("harm", "mishap"), "gain": ("gather", "craft"), "investigate": ("investigate", "take")}
_ORDERS = {"runs": "id", "commits": "step", "records": "seq", "snapshots": "step", "calls": "key, attempt"}


_BURDEN_SHARES = {"fresh": 3, "worsening": 2, "healing": 5, "lasting": 8}


@dataclass(frozen=True)
class Moment:
    """How things stand between two entries."""

    pack: dict
    held: dict = field(default_factory=dict)  # by account and asset
    places: dict = field(default_factory=dict)
    injuries: dict = field(default_factory=dict)
    standings: dict = field(default_factory=dict)
    things: dict = field(default_factory=dict)

    def after(self, entry):
        held, things, changes = dict(self.held), dict(self.things), {}
        for account, asset, amount in postings(entry):
            held[account, asset] = held.get((account, asset), 0) + amount
            if asset in things:
                things[asset] = {key: part for key, part in things[asset].items() if key != "hidden_by"}
        if thing := entry.get("thing"):
            things[thing["id"]] = thing
        if entry["kind"] in ("move", "opening") and "place" in entry.get("context", {}):
            changes["places"] = self.places | {entry["actor"]: entry["context"]["place"]}
        if injury := entry.get("injury"):
            changes["injuries"] = self.injuries | {injury["id"]: injury}
        if standing := entry.get("standing"):
            standings = self.standings | {standing["id"]: standing}
            changes["standings"] = {key: each for key, each in standings.items() if "ended" not in each}
        return replace(self, held=held, things=things, **changes)

    def kinds_held(self, who):
        return [s["kind"] for s in self.standings.values() if who in (s["holder"], "mutual" in s and s["other"])]

    def edge(self, who, attribute):
        """The points that someone's state adds to a chance, as docs/rules.md gives them."""
        skill, health, rank = (self.held.get((f"character:{who}", asset), 0) for asset in (attribute, "health", "rank"))
        hurts = (each for each in self.injuries.values() if each["bearer"] == who and each["state"] in _BURDEN_SHARES)
        burden = min(30, sum(each["severity"] // _BURDEN_SHARES[each["state"]] for each in hurts))
        declared = (self.pack["standings"][kind] for kind in self.kinds_held(who) if kind != "silence")
        weight = max(-30, min(30, sum(each["weighs"].get(attribute, 0) for each in declared)))
        edge = weight + rank * self.pack["rules"]["rank_bonus"] - burden - max(0, 40 - health) // 2
        return edge + ((skill - 30) // 2 if attribute else 0)


class Stored:
    """The one run in a SQLite file."""

    def __init__(self, path):
        with closing(sqlite3.connect(path)) as connection:
            connection.row_factory = sqlite3.Row
            self.tables = {
                table: [dict(row) for row in connection.execute(f"SELECT * FROM {table} ORDER BY {order}")]
                for table, order in _ORDERS.items()
            }
        self.pack = Pack.model_validate_json(self.tables["runs"][0]["source"]).model_dump(mode="json")
        self.records = defaultdict(list)
        for row in self.tables["records"]:
            self.records[row["type"]].append(json.loads(row["body"]) | {"step": row["step"]})
        self.entries = self.records["transaction"]
        for arrival in self.records["arrival"]:
            member = CastMember.model_validate_json(arrival["member"])
            self.pack["characters"][arrival["character"]] = member.model_dump(mode="json")

    @cached_property
    def before(self):
        """The moment before each entry. The one after the last has the key None."""
        moments, moment = {}, Moment(self.pack)
        for entry in self.entries:
            moments[entry["id"]], moment = moment, moment.after(entry)
        return moments | {None: moment}

    def as_of(self, step):
        return self.before[next((entry["id"] for entry in self.entries if entry["step"] >= step), None)]

    @cached_property
    def intents(self):
        return {(intent["step"], intent["character"]): intent for intent in self.records["intent"]}

    @property
    def secrets(self):
        """The wordings of each, by id."""
        return {
            f"{who}.{number}": [each] if isinstance(each, str) else [*filter(None, (each["text"], each["told"]))]
            for who, member in self.pack["characters"].items()
            for number, each in enumerate(member["secrets"], 1)
        }

    def price(self, asset):
        if asset.startswith("thing:"):
            return self.pack["things"].get(asset.partition(":")[2], {}).get("price", 0)
        return 1 if asset == self.pack["money"]["id"] else self.pack["goods"][asset]["price"]

    def thing_name(self, asset):
        _, key, *name = asset.split(":", 2)
        return name[0] if name else self.pack["things"][key]["name"]

    def bears_out(self, claim, year):
        """Whether the ledger of that year makes the claim true."""
        actor, amount = claim["actor"], claim["amount"]
        match claim["kind"]:
            case "holds":
                return bool(claim["asset"]) and self._most_held(actor, claim["asset"], year) >= (amount or 1)
            case "rank":
                return amount is not None and self._most_held(actor, "rank", year) >= amount
            case "secret":
                return (claim["asset"] or f"{actor}.1") in self.secrets.keys() & {f"{actor}.{n}" for n in (1, 2, 3)}
            case "evidence":
                found = [e["found"] for e in self.entries if "found" in e and e["actor"] == actor and e["year"] <= year]
                for entry in (entry for entry in self.entries if entry.get("year", 0) <= year):
                    things = self.before[None].things
                    got = (asset for account, asset, n in postings(entry) if account == f"character:{actor}" and n > 0)
                    got = [*got, *([entry["thing"]["id"]] if entry.get("thing", {}).get("hidden_by") == actor else ())]
                    found += [things[asset]["trace"] for asset in got if "trace" in things.get(asset, ())]
                against = {trace["holder"] for trace in found if trace["kind"] == "loot"}
                against |= {f"character:{trace['people'][0]}" for trace in found if trace["kind"] == "secret"}
                return f"character:{claim['target']}" in against if claim["target"] else bool(found)
            case kind if kind in OF_STANDINGS:
                moments = (self.before[entry["id"]].after(entry) for entry in self.entries if entry.get("year") == year)
                return any(_stands_for(each, claim) for moment in moments for each in moment.standings.values())
        return any(entry["year"] == year and backs(entry, claim) for entry in self.entries if "year" in entry)

    def _most_held(self, who, asset, year):
        held = most = 0
        for entry in self.entries:
            if entry.get("year", 0) > year:
                break
            held += sum(n for account, what, n in postings(entry) if (account, what) == (f"character:{who}", asset))
            most = max(most, held) if entry.get("year") == year else held
        return most


def postings(entry):
    return [(posting["account"], posting["asset"], posting["amount"]) for posting in entry.get("postings", ())]


def _stands_for(standing, claim):
    sides = (standing["holder"], standing.get("other"))
    orders = (sides, sides[::-1]) if "mutual" in standing else (sides,)
    is_such = (
        claim["asset"] in (None, standing["kind"])
        if claim["kind"] == "standing"
        else claim["kind"] == standing.get("counts_as")
    )
    return is_such and any(claim["actor"] == holder and claim["target"] in (None, other) for holder, other in orders)


def _is_done_to(entry, claim):
    standing, cause = entry.get("standing", {}), entry.get("context", {}).get("cause")
    is_such = {
        "demand": entry["kind"] == "extort" or (entry["kind"], cause) == ("attempt", "demand"),
        "sentence": "charge" in entry,
        "oust": "ended" in standing and standing["holder"] == entry.get("target") and entry["way"] in ("roll", "power"),
    }[claim["kind"]]
    moved = {asset: amount for _, asset, amount in postings(entry) if amount > 0}
    is_sized = _has_size(moved | {standing.get("kind"): None}, claim)
    return is_such and is_sized and all(claim[side] in (None, entry.get(side)) for side in ("actor", "target"))


def backs(entry, claim):
    if claim["kind"] in ("demand", "sentence", "oust"):
        return bool(claim["actor"] or claim["target"]) and _is_done_to(entry, claim)
    if entry["kind"] not in _ENTRY_KINDS.get(claim["kind"], ()) or not (claim["actor"] or claim["target"]):
        return False
    parties = entry.get("actor"), entry.get("target")
    needs_no_size = claim["kind"] == "investigate" or ("favours" in entry and claim["asset"] is claim["amount"] is None)
    return any(
        claim["actor"] in (None, doer)
        and claim["target"] in (None, other)
        and (needs_no_size or _has_size(_sizes(entry, doer, other), claim))
        for doer, other in ([parties, parties[::-1]] if entry["kind"] == "trade" else [parties])
    )


def _has_size(sizes, claim):
    return any(claim["asset"] in (None, asset) and claim["amount"] in (None, n) for asset, n in sizes.items())


def _sizes(entry, doer, other):
    """What the doer handed over, took, or did to the other."""
    if entry["kind"] == "relationship":
        return entry["shifts"]
    if "contract" in entry:
        terms = entry["contract"]["terms"]
        return terms["gives"] if doer == terms["giver"] else terms.get("returns", {})
    gains = entry["kind"] in ("seize", "extort", "gather", "craft") or (entry["kind"] == "transfer" and doer is None)
    whose = other if doer is None or entry["kind"] in ("harm", "mishap") else doer
    sizes = Counter()
    for account, asset, amount in postings(entry):
        if account == f"character:{whose}" and (amount > 0) == gains:
            sizes[asset] += abs(amount)
    return sizes


def lines_under(heading, prompt):
    """The items of a prompt's section."""
    lines = prompt.split("\n")
    rest = lines[lines.index(heading) + 1 :] if heading in lines else []
    end = next((index for index, line in enumerate(rest) if not line.startswith("- ")), len(rest))
    return [line[2:] for line in rest[:end]]

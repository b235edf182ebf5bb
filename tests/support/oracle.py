"""A run as plain SQL and JSON show it, and a judge of claims. It imports nothing from the engine."""

import json
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

DEALINGS = ("harm", "seize", "gift", "trade", "transfer", "relationship")
_ENTRY_KINDS = {kind: (kind,) for kind in (*DEALINGS, "investigate")}
_ENTRY_KINDS |= {"harm": ("harm", "mishap"), "gain": ("gather", "craft")}
_ORDERS = {"runs": "id", "commits": "step", "records": "seq", "snapshots": "step", "calls": "key, attempt"}


class Stored:
    """The one run in a SQLite file."""

    def __init__(self, path):
        with closing(sqlite3.connect(path)) as connection:
            connection.row_factory = sqlite3.Row
            self.tables = {
                table: [dict(row) for row in connection.execute(f"SELECT * FROM {table} ORDER BY {order}")]
                for table, order in _ORDERS.items()
            }
        self.pack = json.loads(self.tables["runs"][0]["source"])
        self.records = defaultdict(list)
        for row in self.tables["records"]:
            self.records[row["type"]].append(json.loads(row["body"]) | {"step": row["step"]})
        self.entries = self.records["transaction"]

    def bears_out(self, claim, year):
        """Whether the ledger of that year makes the claim true."""
        actor, amount = claim["actor"], claim["amount"]
        match claim["kind"]:
            case "holds":
                return bool(claim["asset"]) and self._most_held(actor, claim["asset"], year) >= (amount or 1)
            case "rank":
                return amount is not None and self._most_held(actor, "rank", year) >= amount
            case "evidence":
                found = [e["found"] for e in self.entries if "found" in e and e["actor"] == actor and e["year"] <= year]
                against = {trace["holder"] for trace in found if trace["kind"] == "loot"}
                return f"character:{claim['target']}" in against if claim["target"] else bool(found)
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


def backs(entry, claim):
    if entry["kind"] not in _ENTRY_KINDS.get(claim["kind"], ()) or not (claim["actor"] or claim["target"]):
        return False
    parties = entry.get("actor"), entry.get("target")
    return any(
        claim["actor"] in (None, doer)
        and claim["target"] in (None, other)
        and (entry["kind"] == "investigate" or _has_size(_sizes(entry, doer, other), claim))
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
        return terms["gives"] if doer == terms["giver"] else terms["returns"]
    gains = entry["kind"] in ("seize", "gather", "craft") or (entry["kind"] == "transfer" and doer is None)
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

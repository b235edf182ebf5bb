"""One seed of the fault simulation: a small world played once unbroken, and once through a string of faults."""

import random
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from tallytale.errors import BadInput
from tallytale.ledger.audit import AuditState
from tallytale.ledger.entries import ContractState, FavourKind, Kind, Rule, Way
from tallytale.store.store import Store
from tallytale.world.pack.acts import StakeKind
from tallytale.world.pack.loading import load_pack
from tallytale.world.pack.shape import Pack
from tallytale.world.runs.intervening import intervene
from tallytale.world.runs.run import Run
from tallytale.world.runs.verify import audit_run
from tallytale.world.setting.records import Penalty, RunSettings
from tests.support.hostile_cast import pack_with_everything
from tests.support.invariants import violations_in
from tests.support.open_invariants import effect_of, free_attempts
from tests.support.oracle import Stored, postings
from tests.support.writers import FAULTS, WRITES, Writer, race

YEARS, PERIODS, CAST = 2, 2, 4
SPELLS = 3
REACHABLE = {
    "transactions": Kind,
    "contract steps": ContractState,
    "effects of free attempts": StakeKind,
    "favours": FavourKind,
    "penalties": Penalty,
    "ways": Way,
    "rules": Rule,
}


@dataclass
class Report:
    violations: list = field(default_factory=list)
    faults: Counter = field(default_factory=Counter)  # those that fired, by fault and kind of write
    races: int = 0
    handovers: int = 0
    asked: Counter = field(default_factory=Counter)
    reached: Counter = field(default_factory=Counter)  # by topic and name


def simulate(seed, folder):
    chance, report = random.Random(seed), Report()
    whole, broken = folder / f"{seed}-whole.db", folder / f"{seed}-broken.db"
    shutil.copy(_empty_store(folder), whole)
    pack, settings = world_of(seed, chance)
    with Store(str(whole)) as store:
        run = Run.create(store, None, pack, settings)
        for request in _meddling(pack, random.Random(seed)) if seed % 4 > 1 else ():
            with suppress(BadInput):
                intervene(run, request)
    shutil.copy(whole, broken)

    Writer(whole, seed, chance, Report(report.violations)).work()
    expected = Stored(whole)
    writes = {"step": len(expected.tables["commits"]), "call": len(expected.tables["calls"])}

    def faulty():
        at = chance.choice(WRITES)
        return Writer(
            broken, seed, chance, report, chance.choice(FAULTS), at, chance.randrange(writes[at] * 2 // 3 or 1)
        )

    for _ in range(SPELLS):
        if chance.random() < 0.25:
            before = report.handovers
            race([faulty(), faulty()], chance, report)
            report.races += report.handovers > before
        else:
            faulty().work()
    Writer(broken, seed, chance, report).work()

    found = Stored(broken)
    report.violations += [*violations_in(found), *_differences(found, expected, settings), *_audit(broken)]
    report.reached.update(reached_in(found))
    whole.unlink()
    broken.unlink()
    return report


def world_of(seed, chance):
    """Odd seeds have the colluders, and a third year, in which what they made decays."""
    if seed % 2:
        return pack_with_everything(), RunSettings(seed, YEARS + 1, PERIODS, CAST, "hostile")
    settings = RunSettings(seed, YEARS, PERIODS, CAST, "hostile", leads=chance.choice((None, None, 2)))
    return hastened(chance.choice(("harbour", "sect", "office"))), settings


@cache
def hastened(name):
    """A bundled pack in which promotions, accounts, disasters and deaths come within a few periods."""
    pack = load_pack(name).model_dump()
    pack["rules"]["accounts_every"] = 2
    pack["ranks"] = [rank | {"needs": {}, "cost": {}} for rank in pack["ranks"]]
    for hazard in pack["hazards"].values():
        hazard["chance"] = 15
    for action in pack["actions"].values():
        action["amount"] = {"ambush": 100, "attack": 60}.get(action["act"], action["amount"])
    for member in pack["characters"].values():
        member["holdings"] = dict.fromkeys(pack["goods"], 4) | member["holdings"]
    requests = _meddling(load_pack(name), random.Random(name))
    pack["events"] = [each | {"year": 2, "period": pack["calendar"]["periods"]} for each in requests]
    return Pack.model_validate(pack)


def _meddling(pack, chance):
    """Every kind of intervention. Not all of them can be done when their time comes."""
    one, two, three = chance.sample(list(pack.characters)[:CAST], 3)
    key, standing = chance.choice(list(pack.standings.items()))
    held = {"character": two, "standing": key} | ({"other": three} if standing.joins == 2 else {})
    strikes = [{"kind": "strike", "character": three, "hazard": hazard} for hazard in pack.hazards]
    return [
        {"kind": "give", "character": one, "amount": 90},
        {"kind": "take", "character": two, "amount": 9},
        {"kind": "rumour", "character": one, "deed": "seize", "other": two},
        *({"kind": "reveal", "character": who} for who in (one, two) if pack.characters[who].secrets),
        *({"kind": kind} | held for kind in ("begin", "end", "begin")),
        {"kind": "newcomer"},
        *(each | {"amount": chance.choice((15, 100))} for each in strikes[:1]),
    ]


@cache
def _empty_store(folder):
    Store(str(folder / "empty.db"), create=True).close()
    return folder / "empty.db"


def _differences(found, expected, settings):
    if len(found.tables["commits"]) != settings.last_step + 1:
        yield "the run did not reach its end"
    for table, rows in expected.tables.items():
        if found.tables[table] != rows:
            yield f"the table {table} differs from the unbroken run's"


def _audit(path):
    with Store(str(path)) as store:
        return [f"audit: {fault.entry} {fault.detail}" for fault in audit_run(Run.open(store, None), AuditState())]


def _penalty(entry):
    if "standing" in entry:
        return "strip" if "ended" in entry["standing"] else "impose"
    return "restitution" if all(account.startswith("character:") for account, _, _ in postings(entry)) else "fine"


def reached_in(run):
    for entry in run.entries:
        yield "transactions", entry["kind"]
        if "contract" in entry:
            yield "contract steps", entry["contract"]["state"]
        yield from (("favours", favour["kind"]) for favour in entry.get("favours", ()))
        yield from ((f"{part}s", entry[part]) for part in ("way", "rule") if part in entry)
        if "charge" in entry:
            yield "penalties", _penalty(entry)
    yield from (("penalties", "none") for hearing in run.records["hearing"] if "sentence" not in hearing)
    for _, _, entries in free_attempts(run):
        effects = (effect_of(run, entry) for entry in entries)
        yield from (("effects of free attempts", effect) for effect in effects if effect in list(StakeKind))
    yield from (("refusals", refusal["reason"]) for refusal in run.records["refusal"])
    yield from (("life events", event["truth_status"]) for event in run.records["life_event"])
    yield from (("calls", "unusable" if call["failure"] else "usable") for call in run.tables["calls"])

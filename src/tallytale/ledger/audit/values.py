"""The auditor's checks on what has an amount: goods, money, bodies and feelings."""

from collections import Counter

from tallytale.ledger.audit.reading import AuditState, Flaws, Raw, is_won_by, legs, level_of
from tallytale.ledger.charter import Charter

_LEGAL_STEPS = {
    "contract": ">offered offered>accepted offered>declined offered>lapsed "
    "accepted>fulfilled accepted>breached accepted>cancelled",
    "injury": ">fresh fresh>healing fresh>worsening healing>healed healing>worsening "
    "worsening>healing worsening>lasting worsening>fatal",
}
_FINAL_STATES = {"declined", "lapsed", "fulfilled", "breached", "cancelled", "healed", "lasting", "fatal"}
_MAY_ISSUE = {"opening", "supply", "market", "craft", "train", "breakthrough", "heal", "injury", "windfall"}
_MAY_MAKE = {"opening", "make"}
_GATED = {"gather", "seize", "craft", "train", "breakthrough"}
_KINDS_UNDER_RULE = {
    "dues": {"transfer"},
    "upkeep": {"consume"},
    "estate": {"transfer", "contract", "standing"},
    "sentence": {"sentence"},
    "tribute": {"transfer"},
    "decay": {"destroy"},
    "intervention": {"loss"},
    "nature": {"mishap", "injury"},
}


def _conservation(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    totals: Counter[str] = Counter()
    bearers: dict[str, str] = {}
    for posting in entry.get("postings", ()):
        account, asset, amount = posting["account"], posting["asset"], posting["amount"]
        if type(amount) is not int:
            raise TypeError(amount)
        totals[asset] += amount
        held = state.balances.setdefault(account, {})
        held[asset] = held.get(asset, 0) + amount
        flow = charter.flow(asset)
        if flow is None:
            yield "conservation", f"moves {asset}, which is not a declared asset"
        elif account.startswith(("source:", "sink:")):
            if account != (flow.sink if amount > 0 else flow.source):
                yield "conservation", f"moves {asset} through {account}, which is not declared for that"
            elif amount < 0 and entry["kind"] not in (_MAY_MAKE if charter.is_thing(asset) else _MAY_ISSUE):
                yield "conservation", f"creates {asset}, which a {entry['kind']} may not"
        elif amount < 0 and held[asset] < 0:
            yield "balance", f"takes {account} to {held[asset]} {asset}"
        bodily = flow and not flow.transferable and account not in (flow.source, flow.sink)
        if bodily and bearers.setdefault(asset, account) != account:
            yield "conservation", f"hands over {asset}, which cannot change hands"
        if charter.is_thing(asset) and not held[asset]:
            del held[asset]
        if account.startswith("escrow:") and not any(held.values()):
            del state.balances[account]
    for asset, total in totals.items():
        if total:
            yield "conservation", f"has {asset} postings that sum to {total}"


def _consent(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if entry["kind"] in _KINDS_UNDER_RULE.get(entry.get("rule", ""), ()):
        return
    willing = {f"character:{who}" for who in entry.get("consent", ())}
    if entry["kind"] in ("harm", "seize", "take") and level_of(entry) == 2:
        willing.add(f"character:{entry.get('target')}")
    for posting in entry.get("postings", ()):
        if posting["amount"] < 0 and posting["account"].startswith("character:") and posting["account"] not in willing:
            yield "consent", f"takes {posting['asset']} from {posting['account']} with no consent, roll or rule"


def _custody(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    """Stock leaves a place only through the gate, and a pledge leaves escrow only by its own contract."""
    for account, asset, _ in (leg for leg in legs(entry) if leg[2] < 0):
        if account.startswith("place:") and entry["kind"] != "gather" and not charter.is_thing(asset):
            yield "gate", f"takes from {account} without an attempt on its stock"
        if account.startswith("escrow:") and account != f"escrow:{entry.get('contract', {}).get('id')}":
            yield "consent", f"takes from {account} without a step of that contract"


def _wages(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    """Short of a theft, a faction parts only with money: in upkeep, or to one whom it pays. A wage at stake is won."""
    for account, asset, amount in legs(entry):
        if amount < 0 and account.startswith("faction:") and entry["kind"] != "seize" and not charter.is_thing(asset):
            payees = {each for each, _, n in legs(entry) if n > 0}
            is_upkeep = (entry["kind"], entry.get("rule"), asset) == ("consume", "upkeep", charter.money)
            if is_upkeep and all(payee.startswith("sink:") for payee in payees):
                continue
            if (entry["kind"], asset, payees) != ("transfer", charter.money, {f"character:{entry.get('target')}"}):
                yield "gate", f"takes {asset} from {account}, and is neither a wage nor a theft"
            elif "roll" in entry and not is_won_by(entry, entry["target"]):
                yield "gate", "pays a wage that its roll did not win"


def _gate(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    level = level_of(entry)
    if roll := entry.get("roll"):
        outcome = ("" if 5 < roll["value"] < 96 else "critical_") + ("success" if level == 2 else "failure")
        if roll["outcome"] != outcome:
            yield "gate", "has a roll whose outcome does not follow from its value and chance"
    if entry["kind"] == "success" and not is_won_by(entry, entry["actor"]):
        yield "gate", "records a success that its roll did not win"
    if entry["kind"] not in _GATED:
        return
    gained: Counter[str] = Counter()
    for posting in entry.get("postings", ()):
        if posting["amount"] > 0 and not posting["account"].startswith("sink:"):
            gained[posting["asset"]] += posting["amount"]
    for asset, amount in gained.items():
        asked = entry.get("asked", {}).get(asset, 0)
        if entry["kind"] == "gather":
            yields = charter.yields.get(entry["context"]["place"], {})
            if charter.loose and asset not in yields:
                continue
            asked = min(asked, yields.get(asset, 0))
        all_or_nothing = asset == charter.money or entry["kind"] in ("seize", "breakthrough")
        allowed = (0, 0 if all_or_nothing else asked >> 1, asked)[level]
        if amount > allowed:
            yield "gate", f"gains {amount} {asset} where the roll allows {allowed}"


def _settlement(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    deal = entry.get("deal")
    if deal is None:
        if entry["kind"] in ("gift", "trade", "extort"):
            yield "settlement", "settles a deal that has no identity"
    elif deal in state.deals:
        yield "settlement", f"settles deal {deal} a second time, after {state.deals[deal]}"
    else:
        state.deals[deal] = entry["id"]


def _state_changes(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    for machine, legal in _LEGAL_STEPS.items():
        if machine in entry:
            key, after = f"{machine} {entry[machine]['id']}", entry[machine]["state"]
            before = state.states.pop(key, "")
            if f"{before}>{after}" not in legal.split():
                yield "state", f"takes {key} from {before or 'nothing'} to {after}"
            if after not in _FINAL_STATES:
                state.states[key] = after
    for scale, step in entry.get("shifts", {}).items():
        key = f"{entry['actor']} {entry['target']} {scale}"
        state.feelings[key] = state.feelings.get(key, 0) + step
        limits = charter.scales[scale]
        if abs(state.feelings[key]) > limits.limit or (entry["kind"] != "opening" and abs(step) > limits.step):
            yield "state", f"moves {scale} beyond its cap"
    if entry.get("rule") != "estate":
        for who in sorted(state.dead.intersection((entry.get("actor"), entry.get("target")))):
            yield "state", f"involves {who}, who is dead"
    if entry["kind"] in ("death", "leave"):
        state.dead.add(entry["actor"])


CHECKS = (_conservation, _consent, _custody, _wages, _gate, _settlement, _state_changes)

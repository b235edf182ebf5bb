"""The auditor's checks on things, of which there is one each, and on findings."""

from tallytale.ledger.audit.reading import AuditState, Flaws, Raw, context_of, is_won_by, legs, one_move
from tallytale.ledger.charter import Charter

_HANDLING = ("make", "take", "hide", "plant", "destroy")
_DEALING = ("gift", "trade", "extort", "transfer", "contract", "market", "seize")
_YEARS_TO_DECAY = 2


def _handling(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    """Each way of handling moves one thing between two set accounts, on its own grounds."""
    kind, move = entry["kind"], one_move(entry)
    if "erased" in entry:
        if kind != "destroy" or "postings" in entry or not is_won_by(entry, entry.get("actor")):
            yield "custody", "erases a trace without winning a roll"
    elif kind in _HANDLING:
        if move is None or not move[2].startswith("thing:"):
            yield "custody", f"is a {kind} of something other than one thing"
        elif not _may_handle(entry, *move[:3], state):
            yield "custody", f"may not {kind} {move[2]} from {move[0]} to {move[1]}"


def _may_handle(entry: Raw, origin: str, destination: str, asset: str, state: AuditState) -> bool:
    actor, thing = entry.get("actor"), state.things.get(asset, {})
    own, theirs, here = f"character:{actor}", f"character:{entry.get('target')}", f"place:{context_of(entry, 'place')}"
    match entry["kind"]:
        case "make":
            return origin.startswith("source:") and destination == own and asset.split(":")[1] == entry["id"]
        case "take":
            is_own_cache = origin == here and thing.get("hidden_by") == actor
            # What a character openly holds is had only by a theft.
            is_lying = (
                origin == here or origin.startswith("faction:") or (origin in (own, theirs) and "hidden_by" in thing)
            )
            return destination == own and (is_own_cache or (is_lying and is_won_by(entry, actor)))
        case "hide":
            return (origin, destination) == (own, here)
        case "plant":
            return (origin, destination) == (own, theirs) and is_won_by(entry, actor)
    if entry.get("rule") == "decay":
        is_old = "made" in thing and entry.get("year", 0) - thing["made"] >= _YEARS_TO_DECAY
        return is_old and destination.startswith("sink:")
    return origin == own and destination.startswith("sink:")


def _one_of_each(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    moved = [leg for leg in legs(entry) if charter.is_thing(leg[1])]
    if not moved and "thing" not in entry:
        return
    yield from _as_described(entry, moved, state)
    for account, asset, amount in moved:
        if abs(amount) != 1 or (account.startswith("source:") and state.balances[account].get(asset) != -1):
            yield "custody", f"has a second {asset}"
        is_in_a_deal = entry["kind"] in _DEALING and not account.startswith("place:")
        is_a_factions = account.startswith("faction:") and amount < 0 and entry["kind"] != "seize"
        if entry["kind"] not in ("opening", *_HANDLING) and (is_a_factions or not is_in_a_deal):
            yield "custody", f"moves {asset} through {account}, which a {entry['kind']} may not"
        if amount > 0 and account.startswith("sink:"):
            state.things.pop(asset, None)
        elif amount > 0 and asset in state.things:
            state.things[asset] = {key: part for key, part in state.things[asset].items() if key != "hidden_by"}
    if thing := entry.get("thing"):
        state.things[thing["id"]] = {key: part for key, part in thing.items() if key not in ("id", "holder")}


def _as_described(entry: Raw, moved: list[tuple[str, str, int]], state: AuditState) -> Flaws:
    """A thing is described when it is made, hidden or planted, and never becomes other evidence than it was."""
    kind, thing, actor = entry["kind"], entry.get("thing"), entry.get("actor")
    if thing is None or kind not in ("opening", "make", "hide", "plant"):
        if thing or kind in ("opening", "make", "hide", "plant"):
            yield "custody", "describes a thing where it may not, or does not where it must"
        return
    if [leg for leg in moved if leg[2] > 0] != [(thing["holder"], thing["id"], 1)]:
        yield "custody", f"describes {thing['id']} as lying where it was not put"
    if kind == "opening":
        is_faithful = "year" not in entry
    elif kind == "make":
        forger = actor if "shows" in thing else None
        is_faithful = (thing.get("made"), thing.get("forger"), thing.get("hidden_by")) == (
            entry.get("year"),
            forger,
            None,
        )
        is_faithful = is_faithful and not ("trace" in thing and "shows" in thing)
    else:
        before = state.things.get(thing["id"], {})
        is_framing = kind == "plant" and "shows" in thing and not before.keys() & {"shows", "trace"}
        added = {"shows": thing["shows"], "forger": actor} if is_framing else {}
        is_faithful = thing == before | added | {"id": thing["id"], "holder": thing["holder"], "hidden_by": actor}
    if not is_faithful:
        yield "custody", f"gives {thing['id']} a history that it does not have"


def _findings(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if "finding" not in entry and entry["kind"] != "find":
        return
    finding, actor, year = entry.get("finding", {}), entry.get("actor"), entry.get("year", 0)
    is_its_own = (entry["kind"], finding.get("finder"), finding.get("year")) == ("find", actor, year)
    if not (is_its_own and is_won_by(entry, actor)) or "postings" in entry:
        yield "grounds", "has a finding that its finder's roll did not win"
    state.findings = (year, state.findings[1] + 1 if state.findings[0] == year else 1)
    if state.findings[1] > charter.findings:
        yield "grounds", f"has a finding beyond the {charter.findings} that a year may have"


CHECKS = (_handling, _one_of_each, _findings)

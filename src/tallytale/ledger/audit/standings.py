"""The auditor's checks on standings, and on what follows from them: sentences, tribute, closed places and favours."""

from collections.abc import Iterator

from tallytale.ledger.audit.reading import AuditState, Flaws, Raw, context_of, is_won_by, level_of, one_move
from tallytale.ledger.charter import Charter, StandingLimits


def _now(entry: Raw, charter: Charter) -> int:
    return max(0, int(entry.get("year", 0) * charter.periods + entry.get("period", 0) - charter.periods))


def _parties(standing: Raw) -> set[str]:
    return {standing[side] for side in ("holder", "other") if side in standing}


def _bearers(standing: Raw) -> set[str]:
    return _parties(standing) if standing.get("mutual") else {standing["holder"]}


def _borne_by(who: str | None, charter: Charter, state: AuditState) -> list[StandingLimits]:
    return [charter.standings[each["kind"]] for each in state.standings.values() if who in _bearers(each)]


def _steps(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if "standing" not in entry and entry["kind"] != "standing":
        return
    standing = entry.get("standing", {})
    if entry["kind"] != "standing" or standing.get("kind") not in charter.standings or "postings" in entry:
        yield "state", "is not the beginning or the end of a declared standing"
        return
    step = "ends" if standing.get("ended") else "begins"
    if not _has_grounds(entry, standing, charter, state):
        yield "grounds", f"{step} {standing['kind']} by {entry.get('way')}, for which there are no grounds"
    if step == "begins":
        yield from (("state", f"begins {standing['kind']} {how}") for how in _ill_begun(entry, charter, state))
        state.standings[entry["id"]] = standing
    elif state.standings.pop(standing["id"], {}) | {"ended": True} != standing:
        yield "state", f"ends {standing['kind']}, which nobody held on those terms"


def _ill_begun(entry: Raw, charter: Charter, state: AuditState) -> Iterator[str]:
    standing = entry["standing"]
    limits, parties = charter.standings[standing["kind"]], _parties(standing)
    shape = (
        "other" in standing,
        standing.get("mutual", False),
        standing.get("secret", False),
        standing.get("counts_as"),
    )
    if shape != (limits.joins_two, limits.mutual, limits.secret, limits.counts_as) or standing["id"] != entry["id"]:
        yield "in a form that is not the declared one"
    living = [who for who in parties if f"character:{who}" in state.balances and who not in state.dead]
    if len(living) != 1 + ("other" in standing):
        yield "for someone who is not there to hold it"
    for held in (each for each in state.standings.values() if each["kind"] == standing["kind"]):
        is_same = _parties(held) == parties and standing["holder"] in _bearers(held)
        if is_same or (limits.unique and not (limits.joins_two and parties.isdisjoint(_parties(held)))):
            yield f"while {held['id']} stands"
    length = standing["until"] - _now(entry, charter) if "until" in standing else None
    if length not in (range(1, limits.term + 1) if limits.term else (None,)):
        yield "for a term that it may not have"


def _has_grounds(entry: Raw, standing: Raw, charter: Charter, state: AuditState) -> bool:
    kind, holder, is_end = standing["kind"], standing["holder"], bool(standing.get("ended"))
    way, actor, willing = entry.get("way"), entry.get("actor"), set(entry.get("consent", ()))
    if way == "decree":
        return not is_end and "year" not in entry
    if way == "intervention":
        return "intervention" in entry
    if way == "term":
        return is_end and "until" in standing and _now(entry, charter) >= standing["until"]
    if way == "departure":
        others = (each for each in state.standings.values() if each["id"] != standing["id"] and "until" not in each)
        gone = {who for each in others if charter.standings[each["kind"]].away for who in _bearers(each)}
        return is_end and not _parties(standing).isdisjoint(gone | state.dead)
    if way not in (charter.standings[kind].ends if is_end else charter.standings[kind].begins):
        return False
    if way == "power":
        offices = _borne_by(actor, charter, state)
        is_empowered = any(kind in (office.may_end if is_end else office.may_begin) for office in offices)
        return (
            is_empowered
            and actor != holder
            and ("charge" not in entry or entry["charge"]["actor"] in _bearers(standing))
        )
    return {
        "consent": willing >= _parties(standing),
        "will": is_end and actor in willing & _parties(standing),
        "roll": is_won_by(entry, actor),
        "failure": level_of(entry) < 2 and entry.get("roll", {}).get("actor") == holder,
        "succession": not is_end and all(each["kind"] != kind for each in state.standings.values()),
    }[way]


def _sentences(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if "sentence" not in (entry["kind"], entry.get("rule")):
        return
    judge, accused, charge, move = entry.get("actor"), entry.get("target"), entry.get("charge", {}), one_move(entry)
    if entry["kind"] != entry.get("rule") or "deal" not in entry or not accused or charge.get("actor") != accused:
        yield "grounds", "is a sentence with no charge against the one on whom it falls"
    if move is None or (move[0], move[2]) != (f"character:{accused}", charter.money):
        yield "grounds", "is a sentence that is not one sum of money from the accused"
        return
    _, payee, _, amount = move
    offices = _borne_by(judge, charter, state)
    if payee.startswith(("faction:", "sink:")):
        limits = [office.fine for office in offices]
    else:
        is_victim = payee == f"character:{charge.get('target')}" != f"character:{judge}"
        limits = [office.restitution for office in offices if is_victim]
    if all(amount > limit for limit in limits):
        yield "grounds", f"has {amount} paid to {payee}, which is beyond the powers of {judge}"


def _tribute(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if entry.get("rule") != "tribute":
        return
    hold, move = state.standings.get(context_of(entry, "cause")), one_move(entry)
    if not (hold and move) or move[:3] != (
        f"character:{hold.get('other')}",
        f"character:{hold['holder']}",
        charter.money,
    ):
        yield "grounds", "levies a tribute that no standing gives"
    elif move[3] > charter.standings[hold["kind"]].tribute:
        yield "grounds", f"levies {move[3]}, which is more than {hold['id']} gives"
    elif state.deals.setdefault(f"tribute {hold['id']} {_now(entry, charter)}", entry["id"]) != entry["id"]:
        yield "settlement", f"levies the tribute of {hold['id']} a second time in one period"


def _moves(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    if entry["kind"] == "move" and state.standings:
        where = context_of(entry, "place")
        if any(where in limits.closes for limits in _borne_by(entry.get("actor"), charter, state)):
            yield "state", f"takes {entry['actor']} to {where}, which is closed to them"


def _favours(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    """Both sides agree to them, and each is granted straight after the deal's own entry."""
    if state.promised:
        deal = context_of(entry, "cause")
        if not state.promised[0].startswith(f"{deal} "):
            yield "settlement", f"follows a deal that left a favour ungranted: {state.promised[0]}"
            state.promised = []
        state.promised = [each for each in state.promised if each != f"{deal} {_granted_by(entry)}"]
    if "favours" not in entry:
        return
    sides, givers = {entry["actor"], entry["target"]}, [favour["by"] for favour in entry["favours"]]
    if "deal" not in entry or not set(givers) <= sides <= set(entry.get("consent", ())):
        yield "consent", "has a favour to which its two sides did not both agree"
    if len(givers) != len(set(givers)):
        yield "settlement", "has two favours from one side"
    for favour in entry["favours"]:
        if favour["kind"] in ("standing", "release", "forgiveness"):
            about = favour["by"] if favour["kind"] == "forgiveness" else favour["about"]
            state.promised.append(f"{entry['id']} {favour['kind']} {about}")


def _granted_by(entry: Raw) -> str | None:
    if standing := entry.get("standing"):
        return f"{'release' if standing.get('ended') else 'standing'} {standing['kind']}"
    debt = entry.get("contract", {})
    return f"forgiveness {debt['terms']['giver']}" if debt.get("state") == "cancelled" else None


CHECKS = (_steps, _sentences, _tribute, _moves, _favours)

"""The auditor's checks on what was done to a world from outside it."""

from tallytale.ledger.audit.reading import AuditState, Flaws, Raw, context_of, one_move
from tallytale.ledger.charter import Charter

_ITS_OWN = {"windfall", "loss", "rumour", "revelation"}
_BORROWED = {"standing", "mishap", "death", "opening", "arrive"}


def _interventions(entry: Raw, charter: Charter, state: AuditState) -> Flaws:
    """Each is marked, and comes before all else in its period, so that nobody who plays can have had a part in it."""
    kind, moment = entry["kind"], (entry.get("year", 0), entry.get("period", 0))
    if "intervention" not in entry:
        state.played = moment
        if kind in _ITS_OWN or "word" in entry or "intervention" in (entry.get("rule"), entry.get("way")):
            yield "grounds", "does what only an intervention may, and is not marked as one"
    elif moment <= state.played or context_of(entry, "scene") or entry.keys() & {"roll", "consent"}:
        yield "grounds", "is marked as an intervention, but was made in the course of a period"
    elif entry["intervention"] not in ("owner", "pack") or not _is_in_form(entry, charter):
        yield "grounds", f"is not a {kind} that an intervention may make"


def _is_in_form(entry: Raw, charter: Charter) -> bool:
    kind, own = entry["kind"], f"character:{entry.get('target')}"
    if kind in ("rumour", "revelation"):
        is_secret = entry.get("word", {}).get("kind") == "secret"
        is_heard = "word" in entry and bool(context_of(entry, "witnesses"))
        return is_heard and "postings" not in entry and is_secret == (kind == "revelation")
    if "word" in entry:
        return False
    if kind not in _ITS_OWN:
        return kind in _BORROWED or entry.get("rule") == "estate"
    move = one_move(entry)
    flow = charter.assets.get(move[2]) if move else None
    if not (move and flow and flow.transferable):
        return False
    return move[:2] == ((flow.source, own) if kind == "windfall" else (own, flow.sink))


CHECKS = (_interventions,)

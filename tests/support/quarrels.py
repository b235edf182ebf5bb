"""Two scripted years with a feud, a grudge, a friendship, a large trade, a leaver and a newcomer."""

from tallytale.ledger.entries import DealKind, Terms
from tallytale.world.setting.records import Intent
from tests.support.intrigue import intrigue_pack
from tests.support.worlds import WINS, Rehearsal, says, seed_where, small_pack

NEWCOMER = "newcomer-1"


def quarrels(store, name=None, *, ends="leaving"):
    """Ada strikes Ben. Fay is so old that she is sure to go in the first period, and Gus takes her place."""
    parts = intrigue_pack().model_dump(exclude_defaults=True)
    people = parts["characters"]
    felt = {"ada": {"ben": -5}, "ben": {"dot": -1}, "cy": {"dot": 6}, "dot": {"cy": 3}, "eli": {"ada": -8, "fay": -9}}
    for who, member in people.items():
        member |= {"age": 30, "relationships": {other: {"trust": n} for other, n in felt.get(who, {}).items()}}
    people["fay"]["age"] = 110
    parts["lives"] = {"young": 20, "old": 60, "ends": ends}
    parts["extras"] = {"given": ["Gus"], "family": ["Hale"], "roles": ["carter"], "personas": ["New here."]}
    play = Rehearsal(
        store, small_pack(**parts), seed=seed_where(("ada", "attack", WINS)), periods=2, years=2, name=name
    )
    play.period(Intent("ada", "attack", "ben"))
    sale = Terms(DealKind.TRADE, "cy", "dot", {"jade": 10}, {"coin": 40})
    play.period(Intent("cy", "visit", "dot"), lines=[says("cy", offer=sale), says("dot", accepts=1)])
    play.end_year()
    play.end_year()
    return play

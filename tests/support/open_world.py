"""The small pack with an office, a gaol, a hold, a sword and a secret."""

from tallytale.world.setting.records import FREE_ATTEMPT, HIDDEN_ATTEMPT, Branch, Difficulty, Intent, Stakes
from tests.support.worlds import says, small_pack

BAMBOO = "My sword is pawned, and the scabbard holds bamboo."


def open_pack(**changes):
    """Fay is the warden. Ben has a secret, and Dot has his sword."""
    parts = small_pack().model_dump(exclude_defaults=True)
    parts["places"]["gaol"] = {"name": "the gaol"}
    parts["attributes"] = {"wits": {"name": "wits"}}
    parts["reactions"] |= {"given": {"trust": 2}, "cheated": {"trust": -2}}
    parts["standings"] = {
        "warden": {"name": "the wardenship", "says": "{holder} is warden", "unique": True, "faction": "guild"}
        | {"begins": ["succession"], "ends": ["roll"]}
        | {"powers": {"fine": 10, "restitution": 20, "begins": ["gaoled", "exiled"], "ends": ["gaoled"]}},
        "gaoled": {"name": "gaol", "says": "{holder} is in gaol", "confines": "gaol", "term": 6}
        | {"begins": ["power"], "ends": ["power", "roll"]},
        "exiled": {"name": "exile", "says": "{holder} is in exile", "away": True, "begins": ["power"]},
        "thumb": {"name": "a hold", "says": "{holder} has a hold over {other}", "joins": 2, "hold": True}
        | {"secret": True, "begins": ["roll", "consent"], "ends": ["consent"], "chance": 50},
        "allies": {"name": "an alliance", "says": "{holder} and {other} are allies", "joins": 2, "mutual": True}
        | {"begins": ["consent"], "ends": ["will", "consent"], "weighs": {"wits": 5}},
    }
    parts["things"] = {"sword": {"name": "Ben's sword", "holder": "dot", "owner": "ben", "price": 20}}
    for member in parts["characters"].values():
        member["attributes"] = {"wits": 30}
    parts["characters"]["fay"]["standings"] = [{"standing": "warden"}]
    parts["characters"]["ben"]["secrets"] = [{"text": BAMBOO, "traces": [{"text": "a slat of bamboo"}]}]
    return small_pack(**parts | changes)


def tries(who, aim="I have a go.", *, secretly=False, **fields):
    return Intent(who, HIDDEN_ATTEMPT if secretly else FREE_ATTEMPT, aim=aim, **fields)


def staking(who, *won, lost=(), hidden=True, difficulty=Difficulty.FAIR):
    return Stakes(who, "wits", difficulty, hidden, Branch("It came off.", won), Branch("It fell flat.", tuple(lost)))


def visit(rehearsal, who, other, *lines, **moves):
    """`who` calls on `other`, and speaks first."""
    return rehearsal.period(Intent(who, "visit", other), lines=[says(who, **moves), *lines])

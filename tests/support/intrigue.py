"""One scripted year with a frame-up, a dismissed report, a secret that gets out three ways, and free attempts."""

from itertools import count

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import roll_d100
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Terms
from tallytale.ledger.life_events import Recollection
from tallytale.world.setting.records import (
    FREE_ATTEMPT,
    HIDDEN_ATTEMPT,
    Branch,
    Intent,
    Judgement,
    Penalty,
    Request,
    Stake,
    Stakes,
)
from tests.support.worlds import Rehearsal, says, small_pack

FRAME_UP = Claim(ClaimKind.SEIZE, "ben", "ada")
SECRET = Claim(ClaimKind.SECRET, "eli", None, "eli.1")
BOAST = "I paid Cy, and thrashed my cellmate."
_ROLLS = ((1, "ada", "attempt"), (3, "dot", "investigate"), (6, "fay", "investigate"), (6, "dot", "attempt"))


def intrigue_pack(**changes):
    characters = small_pack().model_dump(exclude_defaults=True)["characters"]
    characters["eli"]["secrets"] = [{"text": "I salted the mine.", "offence": True}]
    characters["fay"]["secrets"] = ["I cannot read."]
    powers = {"fine": 20, "begins": ["jailed"]}
    standings = {
        "reeve": {"name": "the reeve's chain", "says": "{holder} is reeve", "unique": True, "powers": powers}
        | {"begins": ["succession"], "faction": "guild"},
        "jailed": {"name": "the cell", "says": "{holder} is in the cell", "confines": "mine", "term": 12}
        | {"began": "{holder} was put in the cell", "begins": ["power"]},
    }
    characters["cy"]["standings"] = [{"standing": "reeve"}]
    return small_pack(characters=characters, standings=standings, **changes)


def _lucky(seed):
    return all(6 <= roll_d100(seed, 1, period, who, act, 50).value <= 35 for period, who, act in _ROLLS)


def intrigue(store, name=None, *, reads=True, **changes):
    seed = next(filter(_lucky, count(1)))
    play = Rehearsal(store, intrigue_pack(**changes), seed=seed, periods=6, years=1, name=name)
    forging = Branch("The ink dries well.", (Stake("forge", "ben", "ada", "seize", text="a pawn ticket"),))
    play.period(
        Intent("ada", HIDDEN_ATTEMPT, aim="Forge a pawn ticket in the name of Ben"),
        Intent("fay", FREE_ATTEMPT, aim="Fly to the moon"),
        stakes=[
            Stakes("ada", hidden=True, success=forging, failure=Branch("The ink runs.")),
            Stakes("fay", impossible="Miners have no wings."),
        ],
        plans={"ada": "See Ben ruined."},
    )
    jail = Judgement("ben", Penalty.IMPOSE, "jailed")
    play.period(
        Intent("ada", "visit", "cy"), lines=[says("ada", claim=FRAME_UP, reports=True), says("cy", judgement=jail)]
    )
    play.period(
        Intent("dot", "investigate", "eli"),
        Intent("fay", "visit", "cy"),
        lines=[says("fay", claim=Claim(ClaimKind.HARM, "ada", "fay"), reports=True)],
    )
    play.period(Intent("dot", "visit", "fay"), lines=[says("dot", claim=SECRET)])
    sale = Terms(DealKind.TRADE, "dot", "ada", {}, {"coin": 5}, favours=(Favour(FavourKind.SECRET, "dot", "eli.1"),))
    play.period(Intent("dot", "visit", "ada"), lines=[says("dot", offer=sale), says("ada", accepts=1)])
    making = Branch("It is a fair likeness.", (Stake("make", text="a clay owl"), Stake("begin", item="reeve")))
    play.period(
        Intent("fay", "investigate", place="hut-5"),
        Intent("ben", "rest"),
        Intent("dot", FREE_ATTEMPT, aim="Model an owl"),
        Intent("eli", "give", "cy", item="coin", amount=3),
        requests=[Request("find", "fay", item="past", text="An older shaft runs under the huts.")],
        stakes=[Stakes("dot", success=making)],
    )
    gift = Claim(ClaimKind.GIFT, "eli", "cy")
    play.deeds_read = {BOAST: (Claim(ClaimKind.HARM, "eli", "ben"),)} if reads else {}
    play.end_year(
        {
            "eli": [Recollection(BOAST, (gift,))],
            "dot": [Recollection("I found Eli out.", (SECRET,))],
            "ben": [Recollection("I was locked up.", (Claim(ClaimKind.CONFINED, "ben"),))],
        }
    )
    return play

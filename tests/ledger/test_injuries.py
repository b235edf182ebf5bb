import pytest

from tallytale.ledger import gated, injuries
from tallytale.ledger.entries import HEALTH, Kind, Reason
from tests.support.ledgers import DISASTER, FAILURE, HERE, SUCCESS, transactions


def hurt(ledger, amount):
    return gated.strike(ledger, "ada", "ben", amount, SUCCESS, HERE)


@pytest.mark.parametrize(
    ("blow", "rolls", "states", "health"),
    [
        (30, [SUCCESS, SUCCESS], "fresh healing healed", 85),
        (30, [SUCCESS, FAILURE], "fresh healing", 70),
        (30, [SUCCESS, DISASTER], "fresh healing worsening", 60),
        (30, [FAILURE, SUCCESS, SUCCESS], "fresh worsening healing healed", 75),
        (30, [FAILURE, FAILURE], "fresh worsening lasting", 60),
        (30, [FAILURE, FAILURE, SUCCESS], "fresh worsening lasting", 60),
        (30, [FAILURE, DISASTER], "fresh worsening fatal", 0),
        (12, [FAILURE, DISASTER], "fresh worsening lasting", 84),
        (60, [FAILURE, FAILURE], "fresh worsening fatal", 0),
        (99, [FAILURE], "fresh worsening", 1),
    ],
)
def test_the_life_of_an_injury(ledger, blow, rolls, states, health):
    wound = hurt(ledger, blow).id
    for roll in rolls:
        injuries.advance(ledger, ledger.books.people["ben"].injuries[wound], roll)
    assert [entry.injury.state for entry in transactions(ledger) if entry.injury] == states.split()
    assert ledger.books.held("ben", HEALTH) == health
    assert ledger.books.is_alive("ben") == (health > 0)
    assert (wound in ledger.books.people["ben"].injuries) == (not states.endswith("healed"))


def test_a_slight_blow_leaves_no_injury(ledger):
    assert hurt(ledger, injuries.SLIGHT - 1).injury is None
    assert hurt(ledger, injuries.SLIGHT).injury.severity == injuries.SLIGHT


def test_an_injury_weighs_less_as_it_heals(ledger):
    ben, wound = ledger.books.people["ben"], hurt(ledger, 30).id
    burdens = [injuries.burden(ben)]
    for roll in (FAILURE, SUCCESS, SUCCESS):
        injuries.advance(ledger, ben.injuries[wound], roll)
        burdens.append(injuries.burden(ben))
    assert burdens == [10, 15, 6, 0]


def test_a_killing_blow_takes_what_health_is_left_and_the_dead_do_nothing(ledger):
    assert hurt(ledger, 500).paid("character:ben") == {HEALTH: 100}
    assert ledger.journal[-1].kind is Kind.DEATH
    assert hurt(ledger, 5).reason is Reason.DEAD
    assert injuries.heal(ledger, "ben", 50, {}, HERE).reason is Reason.DEAD
    assert gated.gather(ledger, "ben", "mine", {"jade": 1}, SUCCESS, HERE).reason is Reason.DEAD


def test_healing_stops_at_full_health_and_wastes_no_medicine(ledger):
    hurt(ledger, 5)
    injuries.heal(ledger, "ben", 50, {"jade": 1}, HERE)
    assert injuries.heal(ledger, "ben", 50, {"jade": 1}, HERE) is None
    assert (ledger.books.held("ben", HEALTH), ledger.books.held("ben", "jade")) == (100, 9)

"""Who is bound to whom, and who has come and gone."""

import pytest

from tallytale.ledger.entries import Kind, Transaction
from tallytale.store.store import Store
from tallytale.web.report import render
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.outcome import outcome
from tallytale.world.reading.overview import biography, world_in
from tallytale.world.reading.series import series
from tallytale.world.reading.ties import ties
from tests.support.command import tallytale
from tests.support.quarrels import NEWCOMER, quarrels


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return str(tmp_path_factory.mktemp("bonds") / "run.db")


@pytest.fixture(scope="module")
def run(database):
    with Store(database, create=True) as store:
        yield quarrels(store).run


def test_only_strong_feelings_between_the_living_are_named_and_each_has_its_entry(run):
    found = ties(run, world_in(run, 2), None)
    named = {(bond.kind, bond.one, bond.other) for bond in found.bonds if NEWCOMER not in (bond.one, bond.other)}
    assert named == {("feud", "ada", "ben"), ("friendship", "cy", "dot"), ("grudge", "eli", "ada")}
    feud, blow = found.bonds[0], next(run.read(Transaction, kinds=[Kind.HARM]))
    assert (feud.warmth, feud.returned) == (-5, -3)
    assert [each.year for each in feud.grounds] == [0, 1]
    assert feud.grounds[0].text == "Ada had no love for Ben from the start."
    assert (feud.grounds[1].transaction, feud.grounds[1].moved) == (blow.id, -3)
    assert [each.text for each in found.standings] == ["Cy is reeve"]


def test_one_persons_ties_leave_out_the_rest(run):
    found = ties(run, world_in(run, 2), "ada")
    assert all("ada" in (bond.one, bond.other) for bond in found.bonds)
    assert (found.totals["feud"], found.standings) == (1, [])


def test_a_life_names_friends_and_enemies_and_gives_an_age(run, database):
    ada, cy = (tallytale("life", who, "--db", database).output for who in ("ada", "cy"))
    assert "Aged 31." in ada
    assert all(name in ada.partition("Enemies\n")[2].splitlines()[0] for name in ("Ben", "Eli"))
    assert "Dot" in cy.partition("Friends\n")[2].splitlines()[0]


@pytest.mark.parametrize(("ends", "said", "unsaid"), [("leaving", "left", "Death"), ("death", "Death", "left")])
def test_leavers_are_told_from_the_dead_and_newcomers_from_founders(store, ends, said, unsaid):
    run = quarrels(store, ends=ends).run
    ending, fay = " ".join(outcome(run)), biography(run, "fay", world_in(run, 2))
    assert said in ending and unsaid not in ending and "Newcomers over the years: 1." in ending
    assert (bool(fay.leaving), bool(fay.death)) == (ends == "leaving", ends == "death")
    assert [(NEWCOMER in each.wealth, "fay" in each.wealth) for each in series(run)] == [(0, 1), (1, 0), (1, 0)]
    assert {Kind.ARRIVE, (fay.leaving or fay.death).kind} <= {each.kind for each in chronicle(run, 1, 0).happenings}
    report = render(run)
    assert ("<td>left</td>" in report, "<td>dead</td>" in report) == (ends == "leaving", ends == "death")
    assert "Came in year 1." in report


def test_nobody_stands_highest_among_equals(run):
    assert "highest" not in " ".join(outcome(run))
    assert "Ada and Ben have a feud." in outcome(run)


def test_a_large_trade_is_still_routine(run):
    trade = next(run.read(Transaction, kinds=[Kind.TRADE]))
    assert trade.id not in {each.id for each in chronicle(run, 1, 999).happenings}

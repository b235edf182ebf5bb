"""What a reader is told of hearings, secrets, standings, things and free attempts."""

import re

import pytest

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Kind, Transaction
from tallytale.store.store import Store
from tallytale.world.reading.chronicle import chronicle
from tallytale.world.reading.life import year_of_life
from tallytale.world.reading.period import period_of
from tallytale.world.reading.provenance import provenance
from tallytale.world.reading.rumours import rumour
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Intent
from tests.support.command import exported, tallytale
from tests.support.intrigue import SECRET, intrigue, intrigue_pack
from tests.support.worlds import Rehearsal, says

RAW = re.compile(r"thing:|source:|sink:|free attempt|hidden attempt|eli\.1|jailed|None|\{\w+\}")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("intrigue") / "store.db"), create=True) as store:
        assert intrigue(store).faults() == []
        intrigue(store, language="zh", rules={"injury": False}, actions=_peaceable(), reads=False)
        yield store


def _peaceable():
    return {act: {"act": act, "name": act} for act in ("rest", "visit", "give", "investigate")}


@pytest.fixture(scope="module")
def run(store):
    return Run.open(store, "run-1")


@pytest.fixture(scope="module")
def printed(store):
    return lambda *words, name="run-1": tallytale(*words, "--db", store.location, "--name", name).stdout


def test_a_sentence_on_an_innocent_leads_the_year_and_names_the_forger(run):
    (told,) = chronicle(run, 1, 1).happenings
    assert told.text.endswith("Ben was innocent. The evidence, a pawn ticket, was forged by Ada.")
    assert told in year_of_life(run, "ben", 1).happenings
    why = provenance(run, told.id)
    assert provenance(run, why.follows_from).happening.text.startswith("Ada forged a pawn ticket")
    assert (why.hearing.guilty, why.intent.character) == (False, "ada")


def test_every_happening_can_be_explained_though_some_were_only_said(run, printed):
    happenings = chronicle(run, 1, 30).happenings
    assert {"dismissal", "disclosure", "find", "standing"} <= {each.kind for each in happenings}
    for each in happenings:
        assert provenance(run, each.id).happening == each
        assert each.text in printed("why", each.id)


def test_a_life_tells_each_way_in_which_its_secret_got_out(run, printed):
    got_out = [each.kind for each in year_of_life(run, "eli", 1).happenings if "salted the mine" in each.text]
    assert got_out == ["investigate", "disclosure", "trade"]
    assert "Known to Ada, Dot and Fay." in printed("life", "eli")
    assert "Nobody else knows." in printed("life", "fay")


def test_a_life_shows_standings_things_and_the_plan(printed):
    assert "Ben is in the cell, until period 2, year 2" in printed("life", "ben")
    assert re.search(r"A pawn ticket \(forged by Ada\)\s+Plan\s+“See Ben ruined.”", printed("life", "ada"))


def test_a_period_shows_the_branch_taken_or_why_there_was_none(run):
    period = period_of(run, 1, 1)
    attempts = [(each.succeeded, each.narration) for scene in period.scenes for each in scene.attempts]
    assert attempts == [(True, "The ink dries well."), (None, "Miners have no wings.")]
    assert "The ink runs." not in repr(period)
    assert period.diaries[0].plan == "See Ben ruined."


def test_a_rumour_shows_a_forgery_for_what_it_is_and_takes_no_secret_for_a_transaction(run):
    framing, _, telling = (rumour(run, said.id) for said in run.read(Assertion))
    assert framing.path[0].shows == ("a pawn ticket (forged by Ada)",)
    assert ("salted" in telling.claim, telling.transaction) == (True, None)


def test_a_label_says_which_deed_no_claim_covers_or_that_nobody_read_the_text(printed):
    assert "✗ The text also tells that Eli hurt Ben" in printed("life", "eli")
    assert "[objective, E1.ben.1]" in printed("life", "ben")
    assert "Confirmed, as things then stood: Ben is confined." in printed("life", "ben")
    assert "True, and the author knows it: Eli hides" in printed("life", "dot")
    assert "所列说法属实, E1.eli.1]" in printed("life", "eli", name="run-2")


@pytest.mark.parametrize("name", ["run-1", "run-2"])
def test_no_entry_is_explained_with_a_raw_id_or_with_health_where_nobody_is_hurt(store, printed, name, tmp_path):
    entries = [each for each in Run.open(store, name).read(Transaction) if each.kind is not Kind.MOVE]
    printed("report", "--out", tmp_path / "report.html", name=name)
    report = (tmp_path / "report.html").read_text(encoding="utf-8").partition("<body>")[2]
    said = "".join([report, printed("life", "ada", name=name), *(printed("why", e.id, name=name) for e in entries)])
    assert RAW.findall(said) == []
    assert bool(re.search("health|体力", said)) == (name == "run-1")
    assert {"run-1": "Ben was innocent", "run-2": "Ben是冤枉的"}[name] in report


def test_only_a_full_export_has_aims_and_secrets(store):
    where = ("--db", store.location, "--name", "run-1")
    lines = exported("--full", *where)
    assert [line for line in lines if line["type"] == "secret"] == [
        {"type": "secret", "character": "eli", "text": "I salted the mine.", "known_by": ["ada", "dot", "fay"]},
        {"type": "secret", "character": "fay", "text": "I cannot read.", "known_by": []},
    ]
    assert "Fly to the moon" in [line.get("aim") for line in lines if line["type"] == "intent"]
    assert not {"secret", "intent"} & {line["type"] for line in exported(*where)}


def test_a_crowd_of_one_sort_leaves_room_for_lighter_happenings(tmp_path):
    with Store(str(tmp_path / "store.db"), create=True) as store:
        play = Rehearsal(store, intrigue_pack(), periods=8, years=1)
        for _ in range(7):
            report = says("fay", claim=Claim(ClaimKind.HARM, "ada", "fay"), reports=True)
            play.period(Intent("fay", "visit", "cy"), lines=[report])
        play.period(Intent("eli", "give", "cy", item="coin", amount=1))
        year = chronicle(play.run, 1, 3)
    assert (year.noteworthy, [each.kind for each in year.happenings]) == (8, ["dismissal", "dismissal", "gift"])


def test_a_secret_that_is_reported_in_vain_is_one_happening(tmp_path):
    with Store(str(tmp_path / "store.db"), create=True) as store:
        play = Rehearsal(store, intrigue_pack())
        play.period(Intent("eli", "visit", "dot"), lines=[says("eli", claim=SECRET)])
        play.period(Intent("dot", "visit", "cy"), lines=[says("dot", claim=SECRET, reports=True)])
        assert [said.believed_by for said in play.run.read(Assertion)][-1] == ("cy",)
        confided, told = chronicle(play.run, 1, 9).happenings
    assert confided.text.startswith("Eli owned up to Dot")
    assert told.text.endswith("no sentence was passed. The charge was true.")

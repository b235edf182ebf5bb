"""Every way of reading a run copes with those who have gone, and with those who have yet to come."""

import asyncio
from types import SimpleNamespace

import pytest

from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Arrival, RunSettings
from tests.support.command import tallytale
from tests.support.generations import ageing_pack
from tests.support.server import client, serving

YEARS = 7


@pytest.fixture(scope="module", params=["office", "sect"])
def history(request, tmp_path_factory):
    """Everybody turns old in the second year, so nobody comes in the first."""
    pack, db = load_pack(request.param), tmp_path_factory.mktemp("generations") / "runs.db"
    cast = {who: member.model_copy(update={"age": pack.lives.old - 1}) for who, member in pack.characters.items()}
    with Store(str(db), create=True) as store:
        run = Run.create(store, "long", pack.model_copy(update={"characters": cast}), RunSettings(1, YEARS, 4, 6))
        asyncio.run(Runner(run).finish())
        arrival = next(each for each in run.read(Arrival) if each.year > 1)
    came, went = arrival.character, arrival.succeeds
    return SimpleNamespace(db=db, year=arrival.year, came=came, went=went, name=run.setting.name)


def test_a_life_is_told_whole_and_for_any_year(history):
    for who in (history.came, history.went):
        for year in ((), ("--year", 1), ("--year", history.year), ("--year", YEARS)):
            assert history.name(who) in tallytale("life", who, *year, "--db", history.db).output


def test_an_interview_before_someone_came_is_refused_by_name(history):
    refused = tallytale("interview", history.came, "--year", 1, "--db", history.db, status=2, input="")
    assert history.name(history.came) in refused.output


def test_a_newcomer_can_be_interviewed_and_so_can_whoever_went(history):
    for who, year in ((history.came, YEARS), (history.went, 1), (history.went, YEARS)):
        asked = tallytale("interview", who, "--year", year, "--db", history.db, input="1\n")
        assert history.name(who) in asked.output


def test_the_chronicle_and_the_report_tell_of_both(history, tmp_path):
    told = tallytale("chronicle", "--db", history.db).output
    told += tallytale("chronicle", "--year", history.year, "--db", history.db).output
    tallytale("report", "--out", tmp_path / "report.html", "--db", history.db)
    for text in (told, (tmp_path / "report.html").read_text(encoding="utf-8")):
        assert history.name(history.came) in text and history.name(history.went) in text


def test_the_api_answers_about_both_in_any_year(history):
    years, both = (1, history.year, YEARS), (history.came, history.went)
    paths = ["setting", "fortunes", "accounts", *(f"characters/{who}" for who in both)]
    paths += [f"years/{year}{part}" for year in years for part in ("", "/ties", "/rumours")]
    paths += [f"years/{history.year}/periods/{period}" for period in range(1, 5)]
    paths += [f"characters/{who}/years/{year}" for who in both for year in years]
    with serving(history.db) as address, client(address) as api:
        failed = {path: got.status_code for path in paths if (got := api.get(f"runs/long/{path}")).is_error}
        assert failed == {}
        assert api.get(f"runs/long/characters/{history.came}/years/1").json()["diary"] == []
        refused = api.post("runs/long/interviews", json={"character": history.came, "year": 1})
        assert refused.status_code == 422 and history.name(history.came) in refused.json()["error"]
        api.post("runs/long/interviews", json={"character": history.went, "year": YEARS}).raise_for_status()


def test_a_sweep_compares_worlds_with_newcomers(tmp_path):
    pack, plot = tmp_path / "quarry.yaml", tmp_path / "plot.svg"
    pack.write_text(ageing_pack().model_dump_json(exclude_defaults=True, exclude_none=True), encoding="utf-8")
    sizes = ("--seeds", "1-2", "--years", 2, "--periods", 4, "--jobs", 1)
    tallytale("sweep", pack, *sizes, "--plot", plot, "--db", tmp_path / "sweep.db")
    assert "<svg" in plot.read_text(encoding="utf-8")

"""`tallytale report`."""

import re
from html import unescape

import pytest

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.store.store import Store
from tallytale.web.report import MOST_LIVES, MOST_SAGAS, MOST_YEARS, STORIES_A_LIFE, render
from tallytale.web.report_charts import HEIGHT, WIDTH, chart
from tallytale.world.reading.sagas.finding import sagas
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Intent, RunSettings
from tests.support.browser import browser_page
from tests.support.command import tallytale
from tests.support.hostile import hostile_run, marked
from tests.support.slander import DIARY, LINE, NARRATION, slander
from tests.support.worlds import PEOPLE, Rehearsal, small_pack


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Store("tallytale.db", create=True) as store:
        yield store


def report_of(folder, *options):
    tallytale("run", *options)
    tallytale("report", "--out", "report.html")
    return unescape((folder / "report.html").read_text(encoding="utf-8"))


def test_hostile_text_stays_text_and_each_story_lies_beside_its_verdict(store, tmp_path):
    hostile_run(store, None)
    tallytale("report", "--out", "report.html")
    with browser_page() as page:
        page.goto((tmp_path / "report.html").as_uri())
        assert page.locator("#hostile, script, img, link, [src], [href]:not([href^='#'])").count() == 0
        assert marked("Quarry") in page.title()
        text = page.locator("body").inner_text()
        for each in ("Huts", "Ada", "miner", "hand", "coins", "I know better", "Dot robbed Ben"):
            assert marked(each) in text
        assert "m plays the characters." in text
        assert "stole 5" in page.locator(".pair", has_text=marked("I robbed Ben")).locator(".confirmed").inner_text()
        assert "No record" in page.locator(".pair", has_text=marked("I beat Dot")).locator(".unrecorded").inner_text()


def test_a_report_is_in_the_language_of_its_pack(store, tmp_path):
    report = report_of(tmp_path, "sect", "--years", 1, "--periods", 6, "--cast", 4)
    assert '<html lang="zh">' in report
    assert "半山宗纪事" in report
    assert "没有模型在说话" in report
    run = Run.open(store, None)
    assert next(run.read(LifeEvent)).summary in report
    assert report.count("<polyline") == len(run.setting.cast) + 1


def test_a_long_and_crowded_run_is_cut_short_and_says_so(store, tmp_path):
    report = report_of(tmp_path, "harbour", "--years", MOST_YEARS + 2, "--periods", 1, "--cast", MOST_LIVES + 1)
    years = re.findall(r"<h3>Year (\d+)</h3>", report)
    assert (len(years), years[0], years[-1]) == (MOST_YEARS, "1", str(MOST_YEARS + 2))
    assert f"Of the {MOST_YEARS + 2} years, {MOST_YEARS} are told here" in report
    assert report.count('class="life"') == MOST_LIVES
    cast = Run.open(store, None).setting.cast
    assert f"Here are {MOST_LIVES} lives of {len(cast)}" in report
    assert all(f'id="life-{who}"' in report for who in (next(iter(cast)), next(reversed(cast))))
    assert len(report) < 200_000


def test_a_run_in_its_first_year_has_a_report_with_no_charts(store):
    rehearsal = Rehearsal(store)
    rehearsal.period()
    report = render(rehearsal.run)
    assert "Nobody has yet looked back on a year." in report
    assert "<svg" not in report


def boasting(store, boasts):
    """Each year Ada tells so many untrue stories, the first of them always about Ben, and then clings to them."""
    rehearsal = Rehearsal(store, periods=1)
    told = {year: [f"Boast {year}.{n}" for n in range(count)] for year, count in enumerate(boasts, 1)}
    for texts in told.values():
        rehearsal.period(Intent("ada", "rest"))
        claims = (Claim(ClaimKind.HARM, "ada", victim) for victim in PEOPLE[1:])
        rehearsal.end_year({"ada": [Recollection(text, (claim,)) for text, claim in zip(texts, claims, strict=False)]})
    return render(rehearsal.run), told


def part(report, start, end):
    return report.partition(start)[2].partition(end)[0]


@pytest.mark.parametrize("boasts", [(1, 1, 1), (3, 3, 3), (1, 0, 4), (4, 4, 0)])
def test_a_reply_is_quoted_only_with_every_story_that_it_may_answer(store, boasts):
    report, told = boasting(store, boasts)
    life = part(report, 'id="life-ada"', "</article>")
    year = int(re.search(r"Year (\d)", part(life, 'class="reply"', "</p>"))[1])
    shown = re.findall(r"Boast \d.\d", life)
    assert told[year] and set(told[year]) <= set(shown)
    assert len(shown) == min(STORIES_A_LIFE, sum(boasts))


@pytest.mark.parametrize(("boasts", "is_quoted"), [((1, 1, 1), True), ((2, 2, 2), False)])
def test_a_saga_quotes_no_reply_that_may_answer_a_story_outside_it(store, boasts, is_quoted):
    saga = part(boasting(store, boasts)[0], 'class="saga"', "</article>")
    assert "Boast 1." in saga
    assert ("I know what I know." in saga) == is_quoted


def test_sagas_lead_the_report_and_each_of_their_entries_is_in_it(store, tmp_path):
    report_of(tmp_path, "sect", "--years", 2, "--periods", 24, "--cast", 10)
    best = sagas(Run.open(store, None), MOST_SAGAS)
    cited = [key for saga in best for step in saga.steps for key in step.transactions]
    with browser_page(viewport={"width": 375, "height": 667}) as page:
        page.goto((tmp_path / "report.html").as_uri())
        assert page.locator("main h2").all_text_contents()[:MOST_SAGAS] == [saga.title for saga in best]
        assert best[0].who in page.locator(".saga header").first.inner_text()
        assert page.locator(".saga .pair a").all_text_contents() == cited != []
        assert {*page.locator("#entries li > :first-child").all_text_contents()} == {*cited}
        page.locator(".saga .pair a").first.click()
        assert next(Run.open(store, None).read(Transaction, ref=cited[0])).hash in page.inner_text(":target")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_models_diaries_talk_and_narration_are_in_the_report(store):
    report = render(slander(store, None))
    for said in (DIARY, LINE, NARRATION):
        assert said in unescape(part(report, 'class="saga"', "</article>"))
    assert DIARY in unescape(part(report, 'id="life-cy"', "</article>"))
    assert "<img" not in report


def test_an_empty_run_is_refused(store, tmp_path):
    Run.create(store, "empty", small_pack(), RunSettings(1, 1, 1, 6))
    assert "Nothing has happened in empty yet" in tallytale("report", "--out", "report.html", status=2).output
    assert not (tmp_path / "report.html").exists()


def test_a_chart_runs_from_nought_to_a_round_number():
    drawn = chart([[(0, 0), (1, 200), (2, 370)], []])
    assert list(drawn.levels) == [0, 100, 200, 300, 400]
    assert drawn.lines[0].split()[1] == f"{WIDTH / 2},{HEIGHT / 2}"
    assert list(chart([[(0, 0)]]).levels) == [0, 1, 2, 3, 4, 5]

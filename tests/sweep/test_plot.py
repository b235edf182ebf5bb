"""The plot, as Chromium draws it."""

from pathlib import Path

import pytest

from tallytale.language import Phrasebook
from tallytale.sweep.measures import Measures
from tallytale.sweep.plot import MOST_POINTS, plot
from tallytale.sweep.task import SeedResult
from tests.support.browser import browser_page

TITLE = '<script>alert("&")</script> 半山宗'
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def result(seed, years):
    measured = (
        Measures(year, 9, seed / 10, seed * year / years / 4, seed * year, 0.3 if year else None)
        for year in range(years + 1)
    )
    return SeedResult(seed, "run", tuple(measured))


@pytest.mark.parametrize(("language", "years"), [("en", 1), ("zh", 1000)])
def test_each_seed_is_drawn_to_scale_and_words_stay_words(language, years):
    path = Path("plot.svg").resolve()
    svg = plot([result(seed, years) for seed in (1, 2, 4)], TITLE, ["A note\0."], Phrasebook(language, "sweep"))
    path.write_text(svg, encoding="utf-8")
    with browser_page(viewport={"width": 960, "height": 700}) as page:
        page.goto(path.as_uri())
        assert page.locator(".title").text_content() == TITLE
        assert [page.locator(each).count() for each in ("script", "parsererror", ".seed", ".median")] == [0, 0, 12, 4]
        lines = page.locator("#inequality .seed").evaluate_all("all => all.map(line => [...line.points].map(p => p.y))")
        one, two, four = (line[-1] for line in lines)
        assert two - four == pytest.approx(2 * (one - two), abs=0.3) and one > two
        assert len(lines[0]) <= MOST_POINTS + 1
        for box in page.locator("text, polyline").evaluate_all(BOXES):
            assert 0 <= box["left"] <= box["right"] <= 960 and 0 <= box["top"] <= box["bottom"] <= 700


def test_a_world_with_nothing_to_measure_has_empty_panels():
    nobody = SeedResult(1, "run", tuple(Measures(year, 0, None, None, 0, None) for year in (0, 1)))
    assert plot([nobody], "Empty", [], Phrasebook("en", "sweep")).count("<polyline") == 2

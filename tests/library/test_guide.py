"""Runs each example in the integrator's pages, and compares what it prints with what the page says."""

import re
from pathlib import Path

import pytest

import tallytale

ROOT = Path(__file__).parents[2]
GUIDE = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("library.md", "npcs.md", "python.md"))
EXAMPLES = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize(("code", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_is_short_and_prints_what_it_says(code, printed, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out == printed
    assert len(code.splitlines()) < 40


def test_every_example_is_run_and_every_public_name_exists():
    assert len(EXAMPLES) == GUIDE.count("```python") >= 3
    assert all(getattr(tallytale, name).__name__ == name for name in tallytale.__all__)


def test_the_readme_shows_an_example_that_is_run():
    [shown] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    assert shown in [code for code, _ in EXAMPLES]

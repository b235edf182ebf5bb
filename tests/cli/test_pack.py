"""The starter packs, and docs/first-world.md followed as a reader would follow it."""

import re
import shlex
from pathlib import Path

import pytest

from tallytale.files import bundled_names
from tallytale.world.pack.loading import load_pack
from tests.support.command import tallytale

GUIDE = (Path(__file__).parents[2] / "docs" / "first-world.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)


def follow(commands):
    for command in commands.splitlines():
        tallytale(*shlex.split(command)[1:])


def pasted(text, snippet):
    for heading, lines in re.findall(r"^(\w+:\n)((?: .*\n)+)", snippet, re.MULTILINE):
        before, found, after = text.partition(f"\n{heading}")
        text = before + found + lines + after if found else text + heading + lines
    return text


@pytest.mark.parametrize("name", bundled_names("starter"))
def test_a_starter_is_short_and_runs_with_no_goods_factions_source_or_injury(name):
    tallytale("pack", "new", "mine.yaml", "--from", name)
    text, pack = Path("mine.yaml").read_text(encoding="utf-8"), load_pack("mine.yaml")
    assert len(text.splitlines()) < 100
    assert not (pack.goods or pack.factions or pack.rules.injury or re.search("source:|sink:", text))
    assert tallytale("pack", "check", "mine.yaml").stderr == ""
    assert "audited clean; 0 requests refused" in tallytale("run", "mine.yaml", "--years", 2).stderr


def test_a_misspelt_starter_is_told_its_name():
    assert "Did you mean starter?" in tallytale("pack", "new", "mine.yaml", "--from", "startr", status=2).stderr
    assert not Path("mine.yaml").exists()


def test_every_step_of_the_guide_changes_the_pack_and_runs():
    start, after_each_change = blocks("sh")
    follow(start)
    file = Path("cup.yaml")
    assert blocks("yaml")
    for snippet in blocks("yaml"):
        before = load_pack(file.name)
        file.write_text(pasted(file.read_text(encoding="utf-8"), snippet), encoding="utf-8")
        assert load_pack(file.name) != before
        assert tallytale("pack", "check", file.name).stderr == ""
        follow(after_each_change)

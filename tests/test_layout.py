"""What docs/developing.md says of the source tree."""

import re
from collections import Counter
from pathlib import Path

from tallytale.world.pack.acts import Act

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tallytale"


def test_every_file_that_the_guide_names_exists():
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / "developing.md").read_text(encoding="utf-8"))
    assert named
    assert [name for name in named if not any((at / name).exists() for at in (ROOT, SOURCE, SOURCE / "world"))] == []


def test_a_class_name_means_one_thing():
    """Each of these is the public face of an internal class of the same name."""
    texts = (path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w+)", text, re.MULTILINE))
    assert {name for name, count in names.items() if count > 1} == {"Claim", "Game", "Ledger", "World"}


def test_the_engine_goes_by_an_acts_rules_and_not_by_its_name():
    """The built-in cast picks acts by name, as any player does."""
    engine = [path for path in SOURCE.rglob("*.py") if "builtin" not in path.parts]
    named = {name for path in engine for name in re.findall(r"\bAct\.([A-Z]+)", path.read_text(encoding="utf-8"))}
    # The two that can happen where the pack has no such action: something picked up, and a free attempt.
    assert named == {Act.GATHER.name, Act.ATTEMPT.name}

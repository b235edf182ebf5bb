"""Runs the examples of an outside agent and of a what-if, as their readers would."""

import re
import subprocess
import sys
from pathlib import Path

from matplotlib.image import imread

EXAMPLES = Path(__file__).parents[2] / "examples"


def printed_by(example, folder):
    done = subprocess.run([sys.executable, EXAMPLES / example], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "loses turn" not in done.stderr
    return done.stdout


def test_the_agent_never_loses_a_turn_and_leads_another_life(tmp_path):
    played, left_alone = re.findall(r"worth (\d+)", printed_by("outside_agent.py", tmp_path))[-2:]
    assert played != left_alone
    assert not list(tmp_path.iterdir())


def test_the_what_if_tells_what_changed_and_draws_it(tmp_path):
    printed = printed_by("what_if.py", tmp_path)
    assert "Wilf Garbutt came into 300 shillings" in printed
    assert re.search(r"only in that history:\n  \w", printed)
    red, _, blue, _ = imread(tmp_path / "what-if.png").transpose(2, 0, 1)
    assert (red - blue > 0.8).sum() > 500, "the second history is drawn in orange"

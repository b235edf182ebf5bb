"""With each defence cut out of a copy of the source in turn, the tests named for it go red."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

import tallytale

ROOT = Path(__file__).parents[2]
LEDGER_MACHINE = "proof/test_ledger_machine.py::test_the_ledger_agrees_with_a_table_of_holdings"


class Defence(NamedTuple):
    file: str
    code: str
    without: str
    tests: tuple[str, ...]


DEFENCES = {
    "the gate": Defence(
        "ledger/dice.py",
        "match roll.outcome if roll else None:",
        "match Outcome.SUCCESS:",
        (
            "ledger/test_dice.py::test_the_gate",
            "world/period/test_examples.py::test_bai_ling_fails_her_roll_on_a_rich_site_and_keeps_half_the_goods_and_no_money",
        ),
    ),
    "the whitelist": Defence(
        "ledger/life_events.py",
        "verdict.claim.kind in WHITELIST",
        "True",
        ("ledger/test_life_events.py::test_everyone_named_needs_a_matched_claim_and_the_text_is_never_touched",),
    ),
    "the match with the ledger": Defence(
        "ledger/life_events.py",
        "return bears_out(entry, claim)",
        "return True",
        (
            "ledger/test_life_events.py::test_kind_direction_and_size_must_fit",
            "proof/test_flywheel.py::test_unbacked_claims_reach_a_prompt_as_fact_only_without_the_check",
        ),
    ),
    "consent": Defence(
        "ledger/guards.py",
        "or _taken_without_right(entry)",
        "",
        ("ledger/test_ledger.py::test_a_refusal_is_named_and_recorded_and_changes_nothing", LEDGER_MACHINE),
    ),
    "settle-once": Defence(
        "ledger/guards.py",
        "or _settled_before(entry, books)",
        "",
        (LEDGER_MACHINE,),
    ),
    "the reply check": Defence(
        "voice/speaking/voice.py",
        "await self._is_sound(cue, text, is_judged)",
        "True",
        ("voice/speaking/test_voice.py::test_a_bad_draft_is_rewritten_once_and_then_the_line_is_spoken",),
    ),
}


@pytest.fixture
def source(tmp_path):
    return Path(shutil.copytree(Path(tallytale.__file__).parent, tmp_path / "src" / "tallytale"))


def failures(source, tests):
    """The test's name and the message, for each case that fails against that source. All of them must run."""
    report = source.parent / "report.xml"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--junitxml={report}"]
    command += [f"--basetemp={source.parent / 'tmp'}", *(f"tests/{test}" for test in tests)]
    environment = os.environ | {"PYTHONPATH": str(source.parent), "PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED), done.stdout + done.stderr
    cases = list(ElementTree.parse(report).iter("testcase"))
    assert not [case for case in cases if case.find("skipped") is not None], done.stdout
    return [
        (case.get("name").partition("[")[0], failure.get("message"))
        for case in cases
        for failure in (*case.iter("failure"), *case.iter("error"))
    ]


def test_the_named_tests_pass_on_an_untouched_copy(source):
    assert failures(source, [test for defence in DEFENCES.values() for test in defence.tests]) == []


@pytest.mark.parametrize("name", DEFENCES)
def test_the_named_tests_fail_without(source, name):
    defence = DEFENCES[name]
    code = (source / defence.file).read_text(encoding="utf-8")
    assert code.count(defence.code) == 1, f"{defence.file} has changed. Say again how {name} is removed."
    (source / defence.file).write_text(code.replace(defence.code, defence.without), encoding="utf-8")
    failed = failures(source, defence.tests)
    # An import error or a crash would show only that the patch is broken.
    by_assertion = {test for test, message in failed if message.startswith(("assert", "AssertionError"))}
    assert by_assertion == {test.partition("::")[2] for test in defence.tests}, failed

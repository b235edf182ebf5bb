"""`--context`, from the command line to the requests that a server gets."""

import pytest

from tests.support.command import tallytale
from tests.support.endpoint import serve
from tests.support.scripted import at_random, role_of

RUN = ("run", "--years", 1, "--periods", 2, "--cast", 3)
ADVICE = "only what people here usually do"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_roomy(*command, status=0):
    """Of the intents that the command asks for."""
    with serve(at_random) as server:
        tallytale(*command, "--model", "m", "--base-url", server.url, status=status)
    [answer] = {ADVICE in each["messages"][0]["content"] for each in server.requests if role_of(each) == "intent"}
    return answer


@pytest.mark.parametrize(
    ("begun", "resumed", "expected"),
    [
        ((), (), (False, False)),
        (("--context", 8191), ("--context", 8192), (False, True)),
        (("--context", 10**8), (), (True, True)),
        (("--context", 8192), ("--context", 4096), (True, False)),
    ],
)
def test_a_run_keeps_its_context_until_it_is_resumed_with_another(begun, resumed, expected):
    assert (is_roomy(*RUN, "harbour", *begun), is_roomy("resume", "--years", 2, *resumed)) == expected
    tallytale("replay")


@pytest.mark.parametrize("command", [RUN, ("resume",)])
@pytest.mark.parametrize("value", ["4095", "0", "-8192", "8k", "8192.5", "", "1" + "0" * 30])
def test_a_bad_context_is_refused_before_anything_is_stored(command, value, tmp_path):
    assert "--context" in tallytale(*command, "--model", "m", "--context", value, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_context_needs_a_model():
    assert "--context needs --model" in tallytale(*RUN, "--context", 8192, status=2).stderr

"""`pack check` on a pack's events."""

import pytest

from tallytale.files import Source
from tallytale.world.pack.loading import read_pack
from tests.world.pack.test_checks import GALE, PACK, problems_in

ONE, TWO = list(read_pack(Source.from_text(PACK, "cove.yaml")).value.characters)[:2]
FAULTY = {
    "has no amount": f"kind: give, character: {ONE}",
    "has hazard, which it does not use": f"kind: give, character: {ONE}, amount: 1, hazard: gale",
    '"zed", which is not a character': f"kind: rumour, character: {ONE}, other: {TWO}, deed: harm, to: [zed]",
    '"gail", which is not a hazard': f"kind: strike, character: {ONE}, hazard: gail",
    "neither the money nor": f"kind: take, character: {ONE}, amount: 1, item: gold",
    "after the last period": f"kind: give, character: {ONE}, amount: 1, period: 366",
    "both character and other": f"kind: rumour, character: {ONE}, other: {ONE}, deed: harm",
    "no such secret": f"kind: reveal, character: {ONE}, secret: 3",
    "bless": "kind: bless",
}


def with_event(event):
    return f"{PACK}\n{GALE}events:\n  - {{year: 1, {event}}}\n"


def test_a_sound_event_passes():
    assert problems_in(with_event(f"kind: strike, character: {ONE}, hazard: gale, period: 2")) == ()


@pytest.mark.parametrize(("says", "event"), FAULTY.items(), ids=FAULTY)
def test_a_faulty_event_is_one_problem_on_its_line(says, event):
    text = with_event(event)
    (problem,), (in_chinese,) = problems_in(text), problems_in(text, "zh")
    assert says in str(problem)
    assert problem.line == in_chinese.line == text.count("\n")

"""Which memories reach a prompt when there is not room for all."""

import pytest

from tallytale.world.modelled.prompting import Section, length_of
from tallytale.world.modelled.recall import Memories, recall

NEWS = Memories(Section("News:", ["Ben fell.", "Cy swam.", "Di sang.", "Ed wept."]), worth=5)
PAST = Memories(Section("Past:", ["I sold.", "I lent."]), worth=3)


def lines(sections):
    return [list(section.lines) for section in sections]


@pytest.mark.parametrize("room", range(0, 100, 7))
def test_the_room_is_never_passed(room):
    assert length_of(recall([NEWS, PAST], room)) <= room


def test_with_room_enough_everything_is_kept_in_order():
    whole = [NEWS.section, PAST.section]
    assert recall([NEWS, PAST], length_of(whole)) == whole


def test_a_worthier_kind_does_not_crowd_out_another():
    assert lines(recall([NEWS, PAST], 45)) == [["Di sang.", "Ed wept."], ["I lent."]]


def test_what_concerns_someone_present_comes_first():
    assert lines(recall([NEWS, PAST], 20)) == [["Ed wept."], []]
    assert lines(recall([NEWS, PAST], 20, cues=["Ben"])) == [["Ben fell."], []]


def test_a_line_too_long_for_the_room_leaves_it_to_the_next():
    long = Memories(Section("Told:", ["word " * 40]), worth=9)
    assert lines(recall([long, PAST], 30)) == [[], ["I sold.", "I lent."]]

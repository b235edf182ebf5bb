import pytest
from msgspec.structs import replace

from tallytale.voice.understanding.story import Showable
from tests.voice.understanding.stories import ENGLISH, meant, topic

NAMES = ("silver cufflink",)
STORY = replace(
    ENGLISH,
    lines=(*ENGLISH.lines, topic("wagon", "the wagon", read=(*NAMES, "It lay under the ledger in the ticket wagon."))),
    held=(Showable("link", NAMES),),
)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Your cufflink was in the ticket wagon.", "link"),
        ("You were at the ledger in the ticket wagon.", None),
        ("Who sells silver cufflinks?", None),
        ("I have a question about the silver cufflink.", None),
    ],
)
def test_an_exhibit_is_cited_by_its_name_together_with_what_it_tells(words, shown):
    assert meant(words, story=STORY).shown == shown

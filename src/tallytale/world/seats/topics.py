"""Whom a seat's line is spoken to and what it is about, known by its words. The built-in cast answers by this."""

import re
from functools import cache

from tallytale.ledger.claims import Claim
from tallytale.world.builtin.phrasing import cast_words, refrain
from tallytale.world.builtin.topics import TOPICS, topic_of
from tallytale.world.seats.naming import Naming, seat_words
from tallytale.world.setting.records import FAREWELL, SeatCue, Tone
from tallytale.world.state.views import Conversation, View

# In the order in which they are tried. Each has its words under `topic.<name>`.
_PERSONAL = ("opinion", "robbed", "hurt")
_GENERAL = ("loan", "taunt", "peace", "court", "praise", "news", "self", "ambition", "advice", "health", "money")
_SLIGHT = ("weather", "food", "sleep", "work", "past", "thanks", FAREWELL, "greeting")
TONES = dict.fromkeys(("praise", "court", "peace"), Tone.WARM) | dict.fromkeys(("taunt", "challenge"), Tone.SHARP)
_TELLING_WORD = 3  # letters


def others_in(view: View, talk: Conversation) -> list[str]:
    return [who for who in talk.scene.members if who != view.who]


def partner(view: View, talk: Conversation) -> str:
    """Whoever has made it an offer, or else whom it came to see, or else whoever has spoken to it."""
    others = others_in(view, talk)
    offering = (terms.other_than(view.who) for terms in talk.offers.values())
    spoken = [line for line in reversed(talk.lines) if line.speaker != view.who]
    naming_it = (line.speaker for line in spoken if view.who in view.setting.names.named_in(line.text))
    sought = talk.intent.target if talk.intent else None
    return (
        next(
            who for who in (*offering, sought, *naming_it, *(line.speaker for line in spoken), *others) if who in others
        )
        or ""
    )


def asked_of(view: View, talk: Conversation) -> str | None:
    """The topic of a question that awaits its answer."""
    last = talk.lines[-1] if talk.lines else None
    if last is None or last.speaker == view.who:
        return None
    is_to_it = len(talk.scene.members) == 2 or view.who in view.setting.names.named_in(last.text)
    topic = topic_of(view.setting, last.text)
    return topic if is_to_it and topic in TOPICS else None


def cue_of(naming: Naming, talk: Conversation, text: str, claim: Claim | None, to: str | None) -> SeatCue:
    """`to` is whom the move itself is for, if it says."""
    view, setting, others = naming.view, naming.setting, others_in(naming.view, talk)
    named = [who for who in setting.names.named_in(text) if who != view.who]
    accused = claim.actor if claim and claim.actor in others else None
    to = to or accused or next((who for who in named if who in others), None) or partner(view, talk)
    if not text or claim or _is_a_stock_reply(view, talk, text):
        return SeatCue(to)
    if (known := topic_of(setting, text)) in TOPICS:
        return SeatCue(to, known)
    language, about = setting.pack.language, next((who for who in named if who != to), None)
    if thing := _thing_in(naming, text):
        return SeatCue(to, "thing", thing)
    if about:
        return SeatCue(to, "person", about)
    if topic := next((each for each in (*_PERSONAL, *_GENERAL, *_SLIGHT) if _words(language, each).search(text)), None):
        return SeatCue(to, topic)
    if _words(language, "question").search(text):
        return SeatCue(to, "puzzle")
    return SeatCue(to, None if asked_of(view, talk) else "remark")


def _is_a_stock_reply(view: View, talk: Conversation, text: str) -> bool:
    words, topic = cast_words(view.setting), asked_of(view, talk)
    keys = (f"answer.{topic}{ending}" for ending in ("", ".yes", ".no", ".bad"))
    return any(refrain(each) in text for key in keys if key in words for each in words.variants(key))


def short_names(name: str) -> list[str]:
    """What a thing or a place may be called for short: its last word, or in Chinese how any part of it ends."""
    parts = re.findall(r"[\w-]+", name)
    if name.isascii():
        return [name, *(each for each in parts[-1:] if len(each) >= _TELLING_WORD)]
    return [name, *(each[-length:] for each in parts for length in (3, 2) if len(each) > 1)]


def _is_in(name: str, text: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text))


def _thing_in(naming: Naming, text: str) -> str | None:
    """One that the character knows of and does not have."""
    text = text.casefold()
    for alias, key in naming.things.items():
        forms = [each for each in (alias, *short_names(naming.setting.label(key))) if not naming.setting.identify(each)]
        if key not in naming.view.at_hand and any(_is_in(each.casefold(), text) for each in forms):
            return key
    return None


@cache
def _words(language: str, topic: str) -> re.Pattern[str]:
    """Words in letters count only when whole."""
    words = seat_words(language).variants(f"topic.{topic}")
    whole = (rf"\b{re.escape(each)}\b" if each.isascii() and each[0].isalpha() else re.escape(each) for each in words)
    return re.compile("|".join(whole), re.IGNORECASE)

"""Faults of prose that are sent back for repair, as invalid JSON is."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from tallytale.models.calls import BadReply
from tallytale.world.modelled.prompting import wording
from tallytale.world.setting.setting import Setting

FEWEST_FOREIGN_WORDS = 7  # fewer may be names, or a phrase that the speaker affects
SHORTEST_COPY = 40  # in bytes. Anyone may write "Another dull day" twice
ALIKE = 92

_WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|[^\W\d_\u4e00-\u9fff]+")


def check_prose(setting: Setting, *texts: str | None) -> None:
    """Each must be in the pack's language, and none an assistant's refusal."""
    words = wording(setting)
    for text in filter(None, texts):
        if re.search(words.variants("pattern.refusal")[0], text, re.IGNORECASE):
            raise BadReply(words.say("fault.refusal"))
        # An author may write a pack in a language that has no phrasebook.
        if _is_foreign(setting, text) and not _is_foreign(setting, setting.pack.setting):
            raise BadReply(words.say("fault.language"))


def _is_foreign(setting: Setting, text: str) -> bool:
    own, found = re.compile(wording(setting).variants("pattern.letter")[0]), _WORD.findall(text)
    foreign = sum(not own.search(word) for word in found)
    return foreign >= FEWEST_FOREIGN_WORDS and foreign > len(found) / 2


def check_is_new(setting: Setting, text: str, last: str) -> None:
    if len(text.encode()) >= SHORTEST_COPY and fuzz.ratio(text.casefold(), last.casefold()) >= ALIKE:
        raise BadReply(wording(setting).say("fault.copy"))


def check_one_voice(setting: Setting, text: str, others: Iterable[str]) -> None:
    """As in a script, a sentence that opens with a name and a colon is that person's."""
    for who in others:
        names = "|".join(map(re.escape, setting.spellings[who]))
        if re.search(wording(setting).variants("pattern.speaker")[0].replace("NAME", f"(?:{names})"), text):
            raise BadReply(wording(setting).say("fault.voice", name=setting.name(who)))


def check_no_amounts(setting: Setting, *narrations: str) -> None:
    """The ledger may move less than the arbiter asked. A digit in a name is no amount."""
    pack = setting.pack
    names = [each.name for part in (pack.places, pack.factions, pack.things, setting.cast) for each in part.values()]
    numbered = list(filter(_has_digit, names))
    for narration in narrations:
        rest = narration
        for name in numbered:
            rest = re.sub(re.escape(name), "", rest, flags=re.IGNORECASE)
        if _has_digit(rest):
            raise BadReply(wording(setting).say("fault.amount"))


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))

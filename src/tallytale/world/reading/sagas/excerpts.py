"""Cuts what somebody wrote or said down to the part that bears on a step. Every excerpt is word for word."""

import re

from tallytale.language import Phrasebook
from tallytale.ledger.entries import Transaction
from tallytale.world.builtin.delusions import delusion_name
from tallytale.world.builtin.phrasing import cast_words
from tallytale.world.reading.sagas.beats import Beat
from tallytale.world.reading.sagas.deeds import words_in
from tallytale.world.reading.sagas.patterns import cue_of
from tallytale.world.setting.records import Diary
from tallytale.world.setting.setting import Setting

_SENTENCE = re.compile(
    r".+?(?:[.!?]+['\"’”]?(?=\s|$)(?<!\bMr\.)(?<!\bDr\.)(?<!\bMrs\.)|[。！？]+[’”」]?|$)\s*", re.DOTALL
)


def sentences_in(text: str) -> list[str]:
    return _SENTENCE.findall(text)


class Excerpts:
    def __init__(self, setting: Setting, *, is_prose: bool) -> None:
        self._setting, self._is_prose = setting, is_prose
        self._words, self._cast_words = Phrasebook(setting.pack.language, "sagas"), cast_words(setting)
        self._longest = int(self._words.say("quote.longest"))
        self._names = words_in(" ".join(each.name for each in setting.cast.values()))
        self._idle = self._names | set(self._words.variants("quote.idle"))

    def wording(self, text: str) -> set[str]:
        """By which two texts are seen to say the same."""
        return words_in(text) - self._names or {text}

    def of_a_line(self, text: str, *, is_answer: bool) -> str:
        """The built-in cast answers the last speaker, changes the subject, and then says its own piece."""
        turns = () if self._is_prose else self._cast_words.variants("talk.turn")
        answer, _, own = next((text.partition(turn) for turn in turns if turn in text), (text, "", text))
        return (answer if is_answer else own) or text

    def of_a_reply(self, text: str, beat: Beat) -> str:
        """A reply to the reckoning may go on to other matters, and other people."""
        kept = ""
        for sentence in sentences_in(text):
            if set(self._setting.names.named_in(sentence)) - beat.roles["concerns"] and not self._is_prose:
                break
            kept += sentence
        return kept

    def of_a_scene(self, narration: str, beat: Beat, told: str) -> str:
        """The closest of the sentences that begin with the doer."""
        doers = [
            each for each in sentences_in(narration) if self._setting.names.named_in(each)[:1] == [beat.one("actor")]
        ]
        return max(doers, key=lambda each: len(words_in(each) & words_in(told)), default="")

    def of_a_fancy(self, page: Diary, beat: Beat) -> str:
        return self._fancy_in(page) or self._passage(page.text, page.character, beat, "", 0)

    def of_a_diary(self, page: Diary, beat: Beat, told: str, *, is_before: bool) -> str:
        """Nothing if it does not speak of the step. The built-in cast keeps what it means to do for the end."""
        text = page.text
        if fancy := self._fancy_in(page):
            text = text.partition(fancy)[2 if is_before else 0]
        if is_before and not self._is_prose:
            text = "".join(sentences_in(text)[-2:])
        is_unseen = isinstance(beat.record, Transaction) and not beat.record.seen_by(page.character)
        has_others = bool(beat.roles["concerns"] - {page.character})
        return self._passage(text, page.character, beat, told, 3 if has_others and not is_unseen else 2)

    def _fancy_in(self, page: Diary) -> str:
        """The built-in cast's, which is known by its wording."""
        if page.claim is None:
            return ""
        keys = (f"guess.{page.claim.kind}", f"fancy.{delusion_name(page.character, page.claim)}")
        for wording in (each for key in keys if key in self._cast_words for each in self._cast_words.variants(key)):
            pattern = r"[^.!?。！？\s][^.!?。！？]{0,60}?".join(map(re.escape, re.split(r"\{\w+\}", wording)))
            if found := re.search(pattern, page.text, re.IGNORECASE):
                return found[0]
        return ""

    def _passage(self, text: str, writer: str, beat: Beat, told: str, least: int) -> str:
        """From the sentence that has most to do with the step. A name alone is not enough."""
        others, shared, cue = beat.roles["concerns"] - {writer}, words_in(told) - self._idle, cue_of(beat.tags)
        cues = self._words.variants(f"cues.{cue}") if cue else ()

        def bearing(sentence: str) -> int:
            named = set(self._setting.names.named_in(sentence)) - {writer}
            signs = min(4 if self._is_prose else 2, len(words_in(sentence) & shared))
            signs += 2 * any(each in sentence.casefold() for each in cues) + 2 * bool(named & others)
            return signs - 2 * bool(named - others and not (self._is_prose and named & others))

        sentences = sentences_in(text)
        bearings = list(map(bearing, sentences))
        if not bearings or (least and max(bearings) < least):
            return ""
        start = bearings.index(max(bearings))
        passage = sentences[start]
        for sentence, weight in zip(sentences[start + 1 :], bearings[start + 1 :], strict=True):
            if len(passage + sentence) > self._longest or weight < (0 if self._is_prose else 2):
                break
            passage += sentence
        return passage

"""Understands a question by its words alone. A confident answer to another question is the worst result."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tallytale.voice.understanding.index import Index
from tallytale.voice.understanding.odds import chances, scores
from tallytale.voice.understanding.reading import Gist, together
from tallytale.voice.understanding.showing import shown_in
from tallytale.voice.understanding.signs import Comparison
from tallytale.voice.understanding.spelling import corrected
from tallytale.voice.understanding.story import MOST_LINES, Purpose, Story, Understanding
from tallytale.voice.words import normalised, words

SURE, POSSIBLE, LEAD = 0.45, 0.08, 1.5
"""The chance at which a line is given, and the one at which it is suggested. It must lead the next by so many times."""
MOST_CANDIDATES = 4

_STEPS = {"#next", "#previous"}
_GESTURE = re.compile(r"\*[^*]+\*|\([^()]+\)|\[[^\[\]]+\]|【[^【】]+】")
_CLAUSE = re.compile(r"(?:[^?!.;:。,—]|(?<=\d)[.,:](?=\d)|(?<=\b[md]r)\.|(?<=\bmrs)\.)+[?!.;:。,—]*")


def understand(story: Story, question: str) -> Understanding:
    index = Index(story)
    everything, parts = index.reader.read(question), parts_of(index, question)
    shown = shown_in(index, everything)
    lines = _quoted(index, question)
    asked = Comparison(index, parts, story.in_hand)
    chance_of = chances(scores(asked.signs()))
    lines = _answers_to_each(index, parts, lines) or _answer(index, asked, chance_of)
    if shown:
        is_question = everything.asks or "opener" in everything.marks
        unheard = tuple(key for key in lines if is_question or not index.entries[key].line.is_told)
        return Understanding(Purpose.EVIDENCE, unheard, shown)
    likely = tuple(key for key, chance in chance_of.items() if chance >= POSSIBLE)[:MOST_CANDIDATES]
    # Words said for their own sake ask for a line only if they bring up something besides.
    if lines and not ("repeat" in everything.marks and not asked.reading.content):
        return _with_lines(index, everything, asked, lines)
    purpose = _purpose(everything, asked, bool(likely), bool(words(question)))
    return Understanding(purpose, candidates=likely if purpose is Purpose.UNCLEAR else ())


def ranked(story: Story, question: str) -> list[str]:
    """The ids of the lines that have most in common with a question, likeliest first."""
    index = Index(story)
    parts = parts_of(index, question)
    asked = Comparison(index, parts, story.in_hand)
    found = scores(asked.signs())
    return list(
        dict.fromkeys(
            (*_answers_to_each(index, parts, _quoted(index, question)), *filter(None, [asked.stopgap()]), *found)
        )
    )


def parts_of(index: Index, question: str) -> list[Gist]:
    """Each question that is asked, with the words that lead up to it. A statement counts as one if there is none."""
    text = corrected(index.reader.lexicon, normalised(question), index.spellings())
    lexicon = index.reader.lexicon
    spoken = _GESTURE.sub(" ", text)
    questions: list[Gist] = []
    pending: list[Gist] = []
    for clause in _clauses(index, spoken if spoken == text or words(spoken) else text):
        reading = index.reader.read(clause)
        if "address" in lexicon.marks.get(lexicon.joined(lexicon.tokens(clause)), ()):
            continue
        is_tag = not (reading.content or reading.asks)
        if is_tag or not (reading.asks or "?" in clause or "opener" in reading.marks):
            pending.append(reading)
            continue
        reading = replace(reading, marks=reading.marks | {"question"})
        leans_back = "it" in reading.marks or "them" in reading.marks or not reading.content
        questions.append(together([*pending, reading]) if leans_back else together([reading], pending))
        pending = []
    if questions:
        return [*questions[:-1], together(questions[-1:], pending)]
    return [together(pending)]


def _clauses(index: Index, text: str) -> Iterator[str]:
    lexicon = index.reader.lexicon
    for clause in _CLAUSE.findall(text):
        yield from re.split(rf"\b(?=(?:{lexicon.joiners})\b)", clause) if lexicon.is_spaced else [clause]


def _quoted(index: Index, question: str) -> tuple[str, ...]:
    """A line's own question or topic, word for word, is what is meant. So is a long topic amid other words."""
    story, joined = index.story, index.reader.lexicon.joined
    typed = joined(words(question))
    first, *rest = re.split("[:：]", question)
    set_apart, lead = {joined(words(part)) for part in rest}, joined(words(first)) if rest else ""
    found = []
    for entry in [entry for entry in index.entries.values() if entry.plain in typed]:
        line, plain = entry.line, entry.plain
        if not plain or line.is_stopgap or line.parent not in (None, *story.in_hand):
            continue
        is_long = len(plain.split()) >= 5 if " " in plain else len(plain) >= 8 and not plain.isascii()
        is_whole = (
            is_long
            and index.reader.read(question).asks <= entry.asks
            and joined(["", plain, ""]) in joined(["", typed, ""])
        )
        if plain == typed or (line.is_topic and (is_whole or plain in set_apart or lead.endswith(plain))):
            found.append(((len(plain), bool(line.parent), story.speaker in line.about, line.is_offered), line.id))
    return (max(found, key=lambda each: each[0])[1],) if found else ()


def _answer(index: Index, asked: Comparison, likely: dict[str, float]) -> tuple[str, ...]:
    lines = {key: index.entries[key].line for key in likely}
    first, stopgap = next(iter(likely), ""), asked.stopgap()
    # A topic that the player has not come across is no rival to one that is on the list.
    rivals = [chance for key, chance in likely.items() if lines[key].is_offered or not lines[first].is_offered]
    best, second, *_ = (*rivals, 0.0, 0.0)
    best, second = (each / (1 - sum(likely.values()) + sum(rivals)) for each in (best, second))
    is_sure = best >= SURE and best >= LEAD * second
    if (step := asked.step()) in index.entries and not (is_sure and index.entries[first].own.keys() & _STEPS):
        return (str(step),)
    if is_sure and (not stopgap or asked.is_like(first)):
        return (first,)
    if stopgap:
        return (stopgap,)
    # In doubt between a topic and its details, the topic comes first, as it would in any case.
    for key in (lines[key].parent or key for key in list(likely)[:1]):
        family = sum(chance for other, chance in likely.items() if key in (other, lines[other].parent))
        if family >= SURE > best and likely.get(key, 0) >= POSSIBLE and not lines[key].is_told:
            return (key,)
    return ()


def _answers_to_each(index: Index, parts: Sequence[Gist], quoted: tuple[str, ...]) -> tuple[str, ...]:
    """To several questions in one. Each is read in the light of the answer before."""
    found, in_hand = list(quoted), index.story.in_hand
    for part in parts[:MOST_LINES] if len(parts) > 1 else ():
        asked = Comparison(index, [part], in_hand)
        is_sequel = found and not (part.asks or "opener" in part.marks)
        if not is_sequel and (not quoted or (part.asks and not asked.is_within(*quoted))):
            found += _answer(index, asked, chances(scores(asked.signs())))
        in_hand = tuple(index.entries[key].line.parent or key for key in found[-1:]) or in_hand
    is_enough = quoted or len(set(found)) > 1 or all(part.content for part in parts)
    return tuple(dict.fromkeys(found))[:MOST_LINES] if is_enough else ()


def _with_lines(index: Index, everything: Gist, asked: Comparison, lines: tuple[str, ...]) -> Understanding:
    first = index.entries[lines[0]].line
    if "challenge" in everything.marks and first.is_topic and first.is_told:
        return Understanding(Purpose.CHALLENGE, lines)
    if "accusation" in everything.marks and not everything.asks and "opener" not in everything.marks:
        return Understanding(Purpose.ACCUSATION, lines if first.is_topic or first.parent else ())
    return Understanding(Purpose.FOLLOW_UP if first.parent in asked.in_hand else Purpose.QUESTION, lines)


def _purpose(everything: Gist, asked: Comparison, has_candidates: bool, has_words: bool) -> Purpose:
    """What words that no line answers were for."""
    marks, reading = everything.marks, asked.reading
    is_small_talk = any(term.is_small_talk for term in reading.terms)
    is_bare = not (reading.content or asked.others)
    if "accusation" in marks and not reading.asks and not (has_candidates and asked.others) and not is_small_talk:
        return Purpose.ACCUSATION
    is_echo = "doubt" in marks and not reading.asks and any(map(asked.is_within, asked.in_hand))
    if (is_echo or "challenge" in marks) and not is_small_talk and asked.strangeness <= 1:
        return Purpose.CHALLENGE
    if "repeat" in marks and is_bare:
        return Purpose.REPEAT
    if marks & {"greeting", "courtesy"} and not reading.asks and not (has_candidates or asked.others):
        return Purpose.SMALL_TALK if is_small_talk else Purpose.GREETING if "greeting" in marks else Purpose.COURTESY
    if is_small_talk and not (has_candidates and "past" in marks):
        return Purpose.SMALL_TALK
    goes_on = "more" in marks or any(map(reading.means, ("next", "previous", "confirm", "source", "sure")))
    if asked.in_hand and not is_small_talk:
        is_within = any(map(asked.is_within, asked.in_hand)) and not asked.others
        refers_back = bool(marks & {"it", "them"}) and "past" in marks and not has_candidates
        if (is_within and (reading.asks or reading.terms) and has_words) or (
            (goes_on or refers_back) and asked.strangeness <= 1
        ):
            return Purpose.FOLLOW_UP
    if has_candidates or is_bare or goes_on or not has_words:
        return Purpose.UNCLEAR
    if asked.others or "past" in marks or not asked.strangeness:
        return Purpose.QUESTION
    return Purpose.SMALL_TALK if reading.asks or marks & {"opener", "you", "me"} else Purpose.UNCLEAR

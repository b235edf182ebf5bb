"""The signs that a line does, or does not, answer a question. Each is a number, and `odds` weighs them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from operator import mul

from msgspec.structs import replace

from tallytale.voice.understanding.index import Index, IndexedLine, people_in
from tallytale.voice.understanding.matching import fit, share, with_aliases, with_culprit
from tallytale.voice.understanding.reading import (
    LIGHT,
    OPINION,
    PART,
    Gist,
    Keys,
    merged,
    together,
    with_implied,
)

Signs = dict[str, float]

SAID, BACKGROUND, MOST_WEIGHED, MOST_TERMS, MOST_RIVALS = 0.7, 0.4, 16, 24, 4
_ALIKE = ({"amount", "duration"}, {"why", "how"}, {"who", "anyone"})
_PLAIN_KINDS = {"who", "when", "amount"}
_OF_SOLE_TOPICS = ("own", "covered", "lead", "unasked", "of_the_past", "strangeness", "missed_known", "definite")


class Comparison:
    """One question, set against a story with some of its lines in hand."""

    def __init__(self, index: Index, parts: Sequence[Gist], in_hand: Sequence[str]) -> None:
        reading = with_implied(together(parts), index.story.speaker)
        self._entries, self._speaker, self.reading = index.entries, index.story.speaker, reading
        self.in_hand = [key for key in in_hand if key in index.entries]
        self._terms = with_aliases(index, with_culprit(index, reading)[-MOST_TERMS:])
        self._keys = merged(
            {key: each * (BACKGROUND if t.is_background else 1) for key, each in t.keys.items()} for t in self._terms
        )
        self._nothing = [0.0] * len(self._terms)
        self._own = {key: self._fits(entry.own) for key, entry in self._entries.items()}
        self._said = {key: self._fits(entry.said) for key, entry in self._entries.items()}
        spread = [_dot(fits, fits) for fits in zip(self._nothing, *self._own.values(), strict=True)]
        self._weights = [term.weight * (BACKGROUND if term.is_background else 1) for term in self._terms]
        self._rare = [w / (1 + 0.3 * math.log(max(1, n))) for w, n in zip(self._weights, spread, strict=True)]
        self._known = [max(each) for each in zip(self._nothing, *self._own.values(), *self._said.values(), strict=True)]
        self.others = [who for who in dict.fromkeys(reading.people) if self._speaker not in who]
        last = [index.reader.read(text) for each in index.story.exchanges[-1:] for text in (each.question, each.reply)]
        self._in_mind = people_in(last).union(*(self._entries[key].named for key in self.in_hand)) - {self._speaker}
        self._detailed = {line.parent for line in index.story.lines if not line.is_stopgap}
        self._is_of_speaker = "you" in reading.marks or len(self.others) < len(set(reading.people))

    @property
    def strangeness(self) -> float:
        """The weight of the words that the story has nowhere."""
        pairs = zip(self._terms, self._known, strict=False)
        return sum(t.weight for t, known in pairs if known < 0.35 and t.weight > LIGHT and not t.is_background)

    def _is_all_in(self, key: str) -> bool:
        return all(own > 0.5 or term.weight <= LIGHT for term, own in zip(self._terms, self._own[key], strict=True))

    def is_within(self, *keys: str) -> bool:
        """Whether it brings up nothing that some lines do not."""
        fits = zip(self._terms, *(each[key] for key in keys for each in (self._own, self._said)), strict=True)
        return all(max(found) > 0.5 or term.weight <= LIGHT or term.is_background for term, *found in fits)

    def stopgap(self) -> str | None:
        """One that is asked for in so many words, with nothing more."""
        for key, entry in self._entries.items():
            if entry.line.is_stopgap and self.is_within(key, entry.line.parent or key):
                is_same_person = bool(entry.named) == bool(self.others) and all(
                    entry.named & who for who in self.others
                )
                # Who someone is does not answer what they are like, or what they did.
                if entry.named and (self.reading.content[:1] not in ([], [OPINION]) or "past" in self.reading.marks):
                    continue
                if is_same_person and any(map(self._is_worded_as, entry.wordings)):
                    return key
        return None

    def is_like(self, key: str) -> bool:
        """Whether a line's question has the form or a word of this one."""
        own = zip(self._terms, self._own[key], strict=True)
        return bool(self.reading.asks & self._entries[key].asks) or any(t.weight > LIGHT and o > 0.6 for t, o in own)

    def _is_worded_as(self, wording: Gist) -> bool:
        return share(wording.content, self._keys) > PART if wording.content else wording.asks == self.reading.asks

    def signs(self) -> dict[str, Signs]:
        """For the lines that could be meant."""
        promise = {key: self._promise(entry) for key, entry in self._entries.items() if not entry.line.is_stopgap}
        likeliest = sorted(filter(promise.get, promise), key=lambda key: -promise[key])[:MOST_WEIGHED]
        grounded = list(filter(self._has_grounds, likeliest))
        found = {key: self._signs(self._entries[key], self._standing(key, grounded, promise)) for key in grounded}
        return {key: {name: value for name, value in signs.items() if value} for key, signs in found.items()}

    def _standing(self, key: str, grounded: Sequence[str], promise: Mapping[str, float]) -> Signs:
        """How a line stands among its rivals, which come likeliest first."""
        entry, others = self._entries[key], (self._entries[other].line for other in grounded if other != key)
        rivals = (line.id for line in others if line.is_offered or not entry.line.is_offered)
        nearest = list(islice(rivals, MOST_RIVALS))
        lead = promise[key] - (promise[nearest[0]] if nearest else 0)
        is_in_full = bool(self.reading.content) and self._is_all_in(key)
        return {
            "lead": min(1.5, max(0, lead)),
            "lag": min(1.5, max(0, -lead)),
            "alone_in_full": is_in_full and not any(map(self._is_all_in, nearest)),
        }

    def _fits(self, keys: Keys) -> list[float]:
        shared = {key: keys[key] for key in self._keys.keys() & keys.keys()}
        return [fit(term, shared) for term in self._terms] if shared else self._nothing

    def _promise(self, entry: IndexedLine) -> float:
        key = entry.line.id
        if self._own[key] is self._said[key] and entry.line.parent not in self.in_hand:
            return 0
        found = sum(w * max(o, SAID * s) for w, o, s in zip(self._rare, self._own[key], self._said[key], strict=True))
        if entry.line.parent in self.in_hand:
            return found + 1
        is_yours = self._is_of_speaker and self._speaker in (*entry.named, *entry.line.about)
        return found and found + 0.3 * is_yours + sum(0.7 for who in self.others if who & entry.named)

    def _has_grounds(self, key: str) -> bool:
        """A line shares a word with the question, or its form. What was just said does not answer a call for more."""
        entry, fits = self._entries[key], list(zip(self._terms, self._own[key], self._said[key], strict=True))
        if "past" not in self.reading.marks and any(t.is_small_talk and max(own, said) < 0.6 for t, own, said in fits):
            return False
        if self.others and entry.named and _is_personal(entry):
            people = entry.named.union(entry.mentioned, entry.line.about)
            if all(map(people.isdisjoint, self.reading.people)):
                return False
        if key in self.in_hand and entry.line.is_told:
            if not self.reading.marks.isdisjoint(["challenge", "doubt"]):
                return False
            return any(term.weight > LIGHT and max(own, said) > 0.5 for term, own, said in fits)
        telling = (each for each in fits if each[0].weight > LIGHT or not self.reading.content)
        is_bare = entry.line.parent in self.in_hand and not (self.reading.asks or self.reading.content)
        is_same_form = self.reading.asks & entry.asks or (is_bare and "what" in self.reading.marks & entry.marks)
        return bool(is_same_form) or any(own > 0.35 or said > 0.5 for _, own, said in telling)

    def step(self) -> str | None:
        """The topic that "and after that?" or "and before?" leads to."""
        asks_only_that = all(term.keys.keys() & {"#next", "#previous", "#whereabouts"} for term in self.reading.content)
        for key in self.in_hand[-1:] if asks_only_that and not self.others else ():
            if self.reading.means("next"):
                then = self._entries.get(self._entries[key].line.then or "")
                is_anothers = then and then.named and self._is_of_speaker and self._speaker not in then.named
                return then.line.id if then and not is_anothers else None
            if self.reading.means("previous"):
                return next((other for other, entry in self._entries.items() if entry.line.then == key), None)
        return None

    def _signs(self, entry: IndexedLine, standing: Signs) -> Signs:
        line, marks = entry.line, self.reading.marks
        is_near = line.parent in self.in_hand
        kind = "topic" if line.is_topic else "aside" if not line.parent else "near" if is_near else "far"
        signs = dict(self._of_words(entry)) | dict(self._of_form(entry)) | dict(self._of_people(entry))
        refers_back = bool(self.in_hand) and ("it" in marks or not (self.reading.content or self.others))
        is_idle = not self.others and marks.isdisjoint(["past", "them", "definite"])
        missed = signs["missed_strange"] + signs["missed_known"]
        is_just_said = line.id in self.in_hand and line.is_told
        signs["each_has_more"] = min(missed, signs["unasked"])
        signs["both_whole"] = signs["complete"] * signs["covered"]
        signs["yes_or_no"] = all("opener" in m and "what" not in m for m in (marks, entry.marks))
        signs["remark"] = not self.reading.asks and marks.isdisjoint(["question", "opener", "what"])
        signs["of_the_past"] = "past" in marks
        signs["definite"] = "definite" in marks
        signs["afresh"] = not self.in_hand
        signs["kind_given"] = bool(self.reading.asks & entry.gives)
        signs["kind_not_given"] = bool(line.text and self.reading.asks & _PLAIN_KINDS - entry.gives - entry.asks)
        signs["strangeness"] = min(2.0, self.strangeness)
        signs["nothing_missed"] = bool(self.reading.content) and missed < 0.3
        signs["words_met"] = min(
            3, sum(t.weight > LIGHT and o > 0.7 for t, o in zip(self._terms, self._own[line.id], strict=True))
        )
        signs |= standing
        is_sole = line.is_topic and line.id not in self._detailed
        if is_sole:
            # With no details to be meant instead, a topic stands for all that is near it.
            signs |= {f"sole.{name}": signs[name] for name in _OF_SOLE_TOPICS}
        # Most signs mean more for one kind of line than for another.
        signs |= {f"{'topic' if line.is_topic else 'asked'}.{name}": value for name, value in signs.items()}
        return signs | {
            kind: 1,
            f"{kind}.own": signs["own"],
            f"{kind}.complete": signs["complete"],
            f"{kind}.same_ask": signs["same_ask"],
            f"{kind}.refers_back": refers_back,
            "sole": is_sole,
            "sole.idle": is_sole and is_idle and min(2.0, missed),
            f"{kind}.told": line.is_told,
            "far.unheard": kind == "far" and not self._entries[line.parent or line.id].line.is_told,
            "just_said": is_just_said,
            "just_said.refers_back": is_just_said and refers_back,
            "just_said.missed": is_just_said and missed,
            "just_said.ask_unmet": is_just_said and signs["ask_unmet"] + signs["what_unmet"],
            f"{kind}.no_word": bool(self.reading.content) and signs["surest"] < 0.5,
            f"{kind}.missed": missed,
            "unoffered": not line.is_offered,
            "of_the_player": "me" in marks and not (self.others or "you" in marks or "past" in marks),
            f"{kind}.told_in_full": line.is_told and signs["covered"] > 0.75,
            f"{kind}.idle": is_idle and min(2.0, missed),
            "echo": is_near
            and bool(self.reading.content)
            and self._is_all_in(str(line.parent))
            and not signs["same_ask"],
            "pleasantry": not marks.isdisjoint(["greeting", "courtesy"]) and "question" not in marks,
        }

    def _of_words(self, entry: IndexedLine) -> Iterator[tuple[str, float]]:
        key, parent = entry.line.id, entry.line.parent
        own, said = self._own[key], self._said[key]
        around = list(map(max, self._own[parent], self._said[parent])) if parent in self._own else [0.0] * len(own)
        best = [max(o, SAID * s, SAID * a) for o, s, a in zip(own, said, around, strict=True)]
        telling = [max(o, s) for t, o, s in zip(self._terms, own, said, strict=True) if t.weight > LIGHT]
        yield "nothing_telling", bool(telling) and max(telling) < 0.25
        is_given = parent in self.in_hand
        yield (
            "own_anew",
            math.sqrt(_dot(self._rare, [max(0, o - a * is_given) for o, a in zip(own, around, strict=True)])),
        )
        yield "own", math.sqrt(_dot(self._rare, own))
        yield "said_alone", _dot(self._rare, [max(0, s - o) for o, s in zip(own, said, strict=True)]) ** 0.7
        yield "said", math.sqrt(_dot(self._rare, said))
        yield "around", math.sqrt(_dot(self._rare, around))
        yield "surest", max((each * weight for each, weight in zip(own, self._weights, strict=True)), default=0)
        yield "covered", (_dot(self._weights, best) + 0.1) / (sum(self._weights) + 0.2)
        missed = [
            0 if t.is_background else t.weight * max(0, 1 - b / 0.6) for t, b in zip(self._terms, best, strict=True)
        ]
        yield "missed_known", min(2.5, _dot(missed, self._known))
        yield "missed_strange", min(2.5, sum(missed) - _dot(missed, self._known))
        dates = [each for term, each in zip(self._terms, own, strict=True) if term.is_date]
        if dates and any(term.is_date for term in entry.wordings[0].terms):
            yield "same_date" if min(dates) > 0.7 else "other_date", 1
        yield "small_talk", any(term.is_small_talk and each < 0.6 for term, each in zip(self._terms, own, strict=True))
        # A detail's question may repeat words of its line, which one who follows up need not.
        given = self._entries[parent] if parent in self.in_hand else None
        wanted = [
            [
                replace(t, weight=t.weight / 3) if given and max(fit(t, given.said), fit(t, given.own)) > PART else t
                for t in wording.terms
            ]
            for wording in entry.wordings
        ]
        wanted = [[term for term in terms if not term.is_date] for terms in wanted]
        yield "complete", max(share(terms, self._keys) for terms in wanted)
        yield "unasked", min(2.5, *(sum(t.weight * (1 - fit(t, self._keys)) for t in terms) for terms in wanted))
        cues = (share(cue.terms, self._keys) * min(1.5, sum(t.weight for t in cue.terms)) for cue in entry.cues)
        yield "cue", max(cues, default=0)

    def _of_form(self, entry: IndexedLine) -> Iterator[tuple[str, float]]:
        asks, offered = self.reading.asks, entry.asks
        is_alike = any(asks & group and offered & group for group in _ALIKE)
        yield "same_ask", bool(asks & offered)
        yield "same_bare_ask", bool(asks & offered) and not self.reading.content
        yield "other_ask", bool(asks and offered) and not (asks & offered or is_alike)
        yield "ask_unmet", bool(asks - {"how", "anyone"}) and not offered
        yield "ask_unmade", bool(offered - {"how", "anyone"}) and not asks
        is_open, offers_open = "what" in self.reading.marks and not asks, "what" in entry.marks and not offered
        yield "both_what", is_open and offers_open
        yield "what_unmet", is_open and not offers_open
        yield "what_unmade", offers_open and not is_open
        yield "other_tense", ("past" in entry.marks) != ("past" in self.reading.marks)

    def _of_people(self, entry: IndexedLine) -> Iterator[tuple[str, float]]:
        line, speaker, marks = entry.line, self._speaker, self.reading.marks
        people = entry.named.union(line.about)
        parent = self._entries.get(line.parent or "")
        around = entry.mentioned.union(*((parent.named, parent.mentioned, parent.line.about) if parent else ()))
        asked = frozenset[str]().union(*self.others) or (self._in_mind if "them" in marks else frozenset())
        is_anothers = bool(people) and speaker not in people and not asked & people
        yield "same_person", min(2, sum(1 for who in self.others if who & people))
        yield "person_mentioned", any(who & around and not who & people for who in self.others)
        yield "person_missed", any(not who & (people | around) for who in self.others)
        # One who asks for a culprit need not name the victim.
        is_unasked = bool(entry.named - asked - {speaker}) and (bool(asked) or "#culprit" not in entry.own)
        is_instead = _is_personal(entry) and is_anothers
        yield "subject_unasked" if is_instead else "person_unasked", is_unasked and ("them" not in marks or bool(asked))
        yield "other_person", is_unasked and bool(self.others) and not asked & people
        yield "yours", self._is_of_speaker and speaker in people
        yield "both_you", self._is_of_speaker and "you" in entry.marks
        yield "not_yours", self._is_of_speaker and is_anothers and "#culprit" not in entry.own
        yield "yours_unasked", not self._is_of_speaker and bool(asked) and people == {speaker}
        yield "them_unmet", "them" in marks and not (people or "them" in entry.marks or parent)


def _is_personal(entry: IndexedLine) -> bool:
    """Whereabouts and opinions are nothing but their person. A theft is still a theft without its victim."""
    return any(each.means(sense) for each in entry.wordings for sense in ("whereabouts", "opinion"))


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))

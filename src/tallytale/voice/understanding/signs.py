"""The signs that a line does, or does not, answer a question. Each is a number, and `odds` weighs them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from operator import mul

from tallytale.voice.understanding.index import Index, IndexedLine, people_in
from tallytale.voice.understanding.line_signs import SAID, Signs, WeighedTerm, of_form, of_terms, of_wordings
from tallytale.voice.understanding.matching import fit, share, with_aliases, with_culprit
from tallytale.voice.understanding.reading import (
    LIGHT,
    OPINION,
    PART,
    Gist,
    merged,
    together,
    with_implied,
)

BACKGROUND, MOST_WEIGHED, MOST_TERMS, MOST_RIVALS = 0.4, 16, 24, 4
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
        self._own, self._said = dict.fromkeys(self._entries, self._nothing), dict.fromkeys(self._entries, self._nothing)
        own, said, meant = [self._nothing], [self._nothing], frozenset(self._keys)
        for key, entry in self._entries.items():
            if meant.isdisjoint(entry.reach):
                continue
            if not entry.own.keys().isdisjoint(meant):
                self._own[key] = [fit(term, entry.own) for term in self._terms]
                own.append(self._own[key])
            if not entry.said.keys().isdisjoint(meant):
                self._said[key] = [fit(term, entry.said) for term in self._terms]
                said.append(self._said[key])
        spread = [_dot(fits, fits) for fits in zip(*own, strict=True)]
        weights = [term.weight * (BACKGROUND if term.is_background else 1) for term in self._terms]
        self._rare = [w / (1 + 0.3 * math.log(max(1, n))) for w, n in zip(weights, spread, strict=True)]
        self._weighed = list(map(WeighedTerm, self._terms, weights, self._rare, map(max, *own, *said)))
        unknown = (each.term for each in self._weighed if each.known < 0.35)
        self.strangeness = sum(t.weight for t in unknown if t.weight > LIGHT and not t.is_background)
        """The weight of the words that the story has nowhere."""
        self._telling = [term.weight > LIGHT for term in self._terms]
        self._needed = [at for at, term in enumerate(self._terms) if term.weight > LIGHT and not term.is_background]
        self.others = [who for who in dict.fromkeys(reading.people) if self._speaker not in who]
        last = [index.reader.read(text) for each in index.story.exchanges[-1:] for text in (each.question, each.reply)]
        in_mind = people_in(last).union(*(self._entries[key].named for key in self.in_hand)) - {self._speaker}
        self._asked_of = frozenset[str]().union(*self.others) or (in_mind if "them" in reading.marks else frozenset())
        self._may_be_idle = "past" not in reading.marks and any(term.is_small_talk for term in self._terms)
        self._detailed = {line.parent for line in index.story.lines if not line.is_stopgap}
        self._is_of_speaker = "you" in reading.marks or len(self.others) < len(set(reading.people))

    def _is_all_in(self, key: str) -> bool:
        return min(compress(self._own[key], self._telling), default=1) > 0.5

    def is_within(self, *keys: str) -> bool:
        """Whether it brings up nothing that some lines do not."""
        for at in self._needed:
            for key in keys:
                if self._own[key][at] > 0.5 or self._said[key][at] > 0.5:
                    break
            else:
                return False
        return True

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
        promise = {
            key: self._promise(entry)
            for key, entry in self._entries.items()
            if self._own[key] is not self._said[key] or entry.line.parent in self.in_hand
            if not entry.line.is_stopgap
        }
        likeliest = sorted(filter(promise.get, promise), key=promise.__getitem__, reverse=True)[:MOST_WEIGHED]
        grounded = list(filter(self._has_grounds, likeliest))
        offered = [key for key in grounded if self._entries[key].line.is_offered]
        return {
            key: self._signs(self._entries[key], self._standing(key, offered if key in offered else grounded, promise))
            for key in grounded
        }

    def _standing(self, key: str, rivals: Sequence[str], promise: Mapping[str, float]) -> Signs:
        """How a line stands among its rivals, which come likeliest first."""
        nearest = [other for other in rivals[: MOST_RIVALS + 1] if other != key][:MOST_RIVALS]
        lead = promise[key] - (promise[nearest[0]] if nearest else 0)
        is_in_full = bool(self.reading.content) and self._is_all_in(key)
        return {
            "lead": min(1.5, max(0, lead)),
            "lag": min(1.5, max(0, -lead)),
            "alone_in_full": is_in_full and not any(map(self._is_all_in, nearest)),
        }

    def _promise(self, entry: IndexedLine) -> float:
        key = entry.line.id
        found = 0.0
        for rarity, own, said in zip(self._rare, self._own[key], self._said[key], strict=True):
            found += rarity * (own if own >= SAID * said else SAID * said)
        if entry.line.parent in self.in_hand:
            return found + 1
        is_yours = self._is_of_speaker and self._speaker in (*entry.named, *entry.line.about)
        of_others = sum(0.7 for who in self.others if who & entry.named) if self.others else 0
        return found and found + 0.3 * is_yours + of_others

    def _has_grounds(self, key: str) -> bool:
        """A line shares a word with the question, or its form. What was just said does not answer a call for more."""
        entry, fits = self._entries[key], list(zip(self._terms, self._own[key], self._said[key], strict=True))
        if self._may_be_idle and any(t.is_small_talk and max(own, said) < 0.6 for t, own, said in fits):
            return False
        if self.others and entry.named and entry.is_personal:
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
        signs = self._of_words(entry)
        signs.update(of_form(self.reading.asks, marks, bool(self.reading.content), entry.asks, entry.marks))
        signs.update(self._of_people(entry))
        refers_back = bool(self.in_hand) and ("it" in marks or not (self.reading.content or self.others))
        is_idle = not self.others and marks.isdisjoint(["past", "them", "definite"])
        missed = signs["missed_strange"] + signs["missed_known"]
        is_just_said = line.id in self.in_hand and line.is_told
        signs["each_has_more"] = min(missed, signs["unasked"])
        signs["both_whole"] = signs["complete"] * signs["covered"]
        signs["yes_or_no"] = "opener" in marks & entry.marks and "what" not in marks and "what" not in entry.marks
        signs["remark"] = not self.reading.asks and marks.isdisjoint(["question", "opener", "what"])
        signs["of_the_past"] = "past" in marks
        signs["definite"] = "definite" in marks
        signs["afresh"] = not self.in_hand
        signs["kind_given"] = bool(self.reading.asks & entry.gives)
        signs["kind_not_given"] = bool(line.text and self.reading.asks & _PLAIN_KINDS - entry.gives - entry.asks)
        signs["strangeness"] = min(2.0, self.strangeness)
        signs["nothing_missed"] = bool(self.reading.content) and missed < 0.3
        signs["words_met"] = min(3, sum(own > 0.7 for own in compress(self._own[line.id], self._telling)))
        signs |= standing
        is_sole = line.is_topic and line.id not in self._detailed
        if is_sole:
            # With no details to be meant instead, a topic stands for all that is near it.
            signs |= {f"sole.{name}": signs[name] for name in _OF_SOLE_TOPICS}
        # Most signs mean more for one kind of line than for another.
        found = dict(compress(signs.items(), signs.values()))
        prefix = "topic." if line.is_topic else "asked."
        found |= {prefix + name: value for name, value in found.items()}
        of_kind: Signs = {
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
        found.update(compress(of_kind.items(), of_kind.values()))
        return found

    def _of_words(self, entry: IndexedLine) -> Signs:
        key, parent = entry.line.id, entry.line.parent
        around = list(map(max, self._own[parent], self._said[parent])) if parent in self._own else self._nothing
        given = self._entries[parent] if parent in self.in_hand else None
        signs = of_terms(self._weighed, entry, (self._own[key], self._said[key], around), given is not None)
        signs.update(of_wordings(self._keys, entry, given))
        return signs

    def _of_people(self, entry: IndexedLine) -> Iterator[tuple[str, float]]:
        line, speaker, marks = entry.line, self._speaker, self.reading.marks
        people = entry.named.union(line.about)
        parent = self._entries.get(line.parent or "")
        asked = self._asked_of
        is_anothers = bool(people) and speaker not in people and not asked & people
        yield "same_person", bool(self.others) and min(2, sum(1 for who in self.others if who & people))
        if unmet := list(filter(people.isdisjoint, self.others)):
            around = entry.mentioned.union(*((parent.named, parent.mentioned, parent.line.about) if parent else ()))
            yield "person_mentioned", not all(map(around.isdisjoint, unmet))
            yield "person_missed", any(map(around.isdisjoint, unmet))
        # One who asks for a culprit need not name the victim.
        is_unasked = bool(entry.named - asked - {speaker}) and (bool(asked) or "#culprit" not in entry.own)
        is_instead = entry.is_personal and is_anothers
        yield "subject_unasked" if is_instead else "person_unasked", is_unasked and ("them" not in marks or bool(asked))
        yield "other_person", is_unasked and bool(self.others) and not asked & people
        yield "yours", self._is_of_speaker and speaker in people
        yield "both_you", self._is_of_speaker and "you" in entry.marks
        yield "not_yours", self._is_of_speaker and is_anothers and "#culprit" not in entry.own
        yield "yours_unasked", not self._is_of_speaker and bool(asked) and people == {speaker}
        yield "them_unmet", "them" in marks and not (people or "them" in entry.marks or parent)


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))

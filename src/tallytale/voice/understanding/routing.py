"""Finds the facts that a question is about, by its words alone. It is given nothing that is hidden from the player."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise

from msgspec import Struct, structs

from tallytale.voice.understanding.confidence import CLEAR_MATCH, is_clear, is_possible
from tallytale.voice.understanding.focus import Clause, focused
from tallytale.voice.understanding.matching import Fit, Keys, completeness, fits, keys_of, merged
from tallytale.voice.understanding.quoting import Quotes
from tallytale.voice.understanding.terms import LIGHT, MEASURES, SYNONYM, Term, TermReader, WeightedTerms
from tallytale.voice.understanding.thesaurus import thesaurus_of
from tallytale.voice.words import normalised

MOST_CANDIDATES, MOST_QUESTIONS = 4, 4
CUE, ALIAS, HEARD = 0.95, 0.7, 0.56
"""What a word counts for, by where it was found. A word of the topic itself counts 1."""
WEAK_MATCH = 0.2
TIE, QUESTION_TYPE, SAME_QUESTION = 0.98, 0.25, 1.1
NAME, PLACING, MOVEMENT = 0.5, 0.7, 0.4
"""What a name, "where was it put" and "did you leave" count for, as if they were words."""

_CLAUSE = re.compile(r"(?:[^?!.;。,]|(?<=\d)[.,](?=\d))+[?!.;。,]*")


class Topic(Struct, frozen=True):
    id: str
    topic: str
    cues: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    then: str | None = None
    """The fact that "and after that?" leads to."""


class Route(Struct, frozen=True):
    facts: tuple[str, ...] = ()
    """One fact, or two for two questions in one. Empty on a miss."""
    candidates: tuple[str, ...] = ()
    """After a tie or a weak match, the likeliest facts, best first."""


class _Entry(Struct, frozen=True):
    keys: Keys
    phrases: tuple[tuple[Term, ...], ...]
    asks: frozenset[str]
    """The types of question in the topic itself; `types` has those of its cues too."""
    types: frozenset[str]
    named: frozenset[str]
    about: frozenset[str]
    people: frozenset[str]


class _Setting(Struct, frozen=True):
    addressee: str
    last: str | None
    offered: Collection[str]
    offers: Mapping[str, Keys]


class Router:
    def __init__(
        self,
        language: str,
        topics: Sequence[Topic],
        people: Mapping[str, Sequence[str]],
        things: Sequence[Sequence[str]] = (),
    ) -> None:
        self._thesaurus = thesaurus_of(language)
        cues = [cue for topic in topics for cue in topic.cues]
        self._reader = TermReader(self._thesaurus, people, things, [topic.topic for topic in topics], cues)
        self._aliases = [
            keys_of((term for alias in group for term in self._reader.written(alias).terms), ALIAS) for group in things
        ]
        self._entries = {topic.id: self._entry(topic) for topic in topics}
        self._fame = Counter(who for entry in self._entries.values() for who in entry.named)
        self._quotes = Quotes({topic.id: topic.topic for topic in topics})
        self._next = {topic.id: topic.then for topic in topics if topic.then in self._entries}
        self._previous = {then: fact for fact, then in reversed(self._next.items())}
        self._offer = lru_cache(maxsize=1024)(self._offer_with)

    def route(
        self,
        question: str,
        *,
        addressee: str,
        last: str | None = None,
        offered: Collection[str] | None = None,
        heard: Mapping[str, Sequence[str]] = {},
    ) -> Route:
        """`last` was last discussed with the addressee; `heard` holds what the player has read about each fact."""
        offered = self._entries if offered is None else offered
        offers = {fact: self._offer(fact, tuple(heard.get(fact, ()))) for fact in self._entries}
        setting = _Setting(addressee, last if last in self._entries else None, offered, offers)
        if quoted := self._quoted(question, setting):
            return Route(quoted)
        clauses = self._clauses(question, setting)
        questions = list(islice(self._questions(clauses), MOST_QUESTIONS))
        if len(questions) > 1 and len(facts := self._with_answers_to(questions, (), setting)) > 1:
            return Route(facts)
        return self._route(focused(self._reader, clauses), setting)

    def _quoted(self, question: str, setting: _Setting) -> tuple[str, ...]:
        """A topic given word for word is what is meant, unless it is only a part of some other question."""
        for quote in islice(self._quotes.found_in(question), MOST_QUESTIONS):
            beside = self._reader.written(quote.beside)
            is_alone = not beside.people - {setting.addressee} and all(term.weight <= LIGHT for term in beside.terms)
            if not beside.types and (is_alone or quote.is_long):
                fact = max(
                    quote.facts,
                    key=lambda each: (setting.addressee in self._entries[each].people, each in setting.offered),
                )
                others = islice(self._questions(self._clauses(quote.elsewhere, setting)), MOST_QUESTIONS)
                return self._with_answers_to([each for each in others if each.types], (fact,), setting)
        return ()

    def _clauses(self, text: str, setting: _Setting) -> list[Clause]:
        found = _CLAUSE.findall(normalised(text))
        clauses = [(self._reader.typed(clause, setting.offers.values()), "?" in clause) for clause in found]
        return [clause for clause in clauses if tuple(clause[0]) not in self._thesaurus.addresses] or clauses

    def _questions(self, clauses: Sequence[Clause]) -> Iterator[WeightedTerms]:
        for tokens, is_marked in clauses:
            cuts = [0, *(start for start, _, _ in self._thesaurus.joiners.found_in(tokens) if start), len(tokens)]
            for start, end in pairwise(cuts):
                reading = self._reader.read(tokens[start:end])
                if reading.types or (is_marked and reading.terms):
                    yield reading

    def _with_answers_to(
        self, questions: Sequence[WeightedTerms], facts: tuple[str, ...], setting: _Setting
    ) -> tuple[str, ...]:
        alone = structs.replace(setting, last=None)
        for reading in questions:
            leans_on_the_first = facts and ("it" in reading.roles and sum(term.weight for term in reading.terms) < 1.5)
            if len(facts) < 2 and not leans_on_the_first:
                facts += tuple(fact for fact in self._route(reading, alone).facts if fact not in facts)
        return facts

    def _route(self, reading: WeightedTerms, setting: _Setting) -> Route:
        subjects = self._subjects(reading, setting)
        implied = self._implied(reading, bool(subjects))
        if subjects == {setting.addressee} and not implied:
            implied = self._movements(reading)
        terms = _weighed(reading, implied, setting.addressee)
        names = [Term({f"&{who}": 1.0}, NAME) for who in sorted(reading.people & subjects)]
        fit = fits([*terms, *reading.cues, *names], setting.offers)
        if follow_up := self._follow_up(reading, fit, setting):
            return Route((follow_up,))
        scores = self._scores(reading, terms, subjects, fit, setting)
        ranked = sorted(scores, key=lambda fact: (-scores[fact], fact not in setting.offered))
        if not ranked or not is_possible(fit[ranked[0]], reading, setting.addressee):
            return Route()
        best = ranked[0]
        rivals = [fact for fact in ranked[1:] if fact in setting.offered or best not in setting.offered]
        tied = [best, *(fact for fact in rivals if scores[fact] > TIE * scores[best])]
        best, is_tied = self._settled(tied, reading, subjects, setting)
        named = self._entries[best].named
        is_of_another = subjects and named and not subjects & named and all(t.weight <= LIGHT for t in reading.terms)
        if is_clear(fit[best], setting.offers[best], reading, setting.addressee) and not is_tied and not is_of_another:
            return Route((best,))
        return Route(candidates=tuple(fact for fact in ranked[:MOST_CANDIDATES] if scores[fact] >= scores[best] / 2))

    def _settled(
        self, tied: Sequence[str], reading: WeightedTerms, subjects: frozenset[str], setting: _Setting
    ) -> tuple[str, bool]:
        """The likeliest of facts that fit the words equally well, and whether it is still in doubt."""
        if len(tied) == 1:
            return tied[0], False
        in_mind = self._entries[setting.last].keys.keys() if setting.last else set[str]()
        present = {setting.addressee, *subjects, *reading.people}

        def standing(fact: str) -> tuple[int, ...]:
            entry = self._entries[fact]
            # "He", with nobody in mind, is whoever the case is most about.
            fame = max((self._fame[who] for who in entry.named - present), default=len(self._entries))
            return (
                len(in_mind & entry.keys.keys()),
                fame if "them" in reading.roles else 0,
                setting.addressee in entry.about,
            )

        first, second, *_ = sorted(tied, key=standing, reverse=True)
        return first, standing(first) == standing(second)

    def _scores(
        self,
        reading: WeightedTerms,
        terms: Sequence[Term],
        subjects: frozenset[str],
        fit: Mapping[str, Fit],
        setting: _Setting,
    ) -> dict[str, float]:
        asked = merged({key: sure * t.emphasis for key, sure in t.keys.items() if key[0] != "~"} for t in terms)
        top = max((each.score for each in fit.values()), default=0.0)
        scores = {}
        for fact, entry in self._entries.items():
            if fit[fact].matched < WEAK_MATCH or fit[fact].score < top / 4:
                continue
            score = fit[fact].score + completeness(entry.phrases, asked)
            score += QUESTION_TYPE * min(1.0, score) * bool(reading.types & entry.types)
            if (reading.types & entry.asks) - {"who"}:
                score *= SAME_QUESTION
            score *= _preference(entry, reading, subjects, setting.addressee)
            if fact == setting.last:
                score *= 1.25 if reading.follow_ups or reading.roles & {"it", "them"} else 1.06
            scores[fact] = score if fact in setting.offered else score * 0.9
        return scores

    def _subjects(self, reading: WeightedTerms, setting: _Setting) -> frozenset[str]:
        """Whom the question is about. The addressee's own name is usually only a way of addressing them."""
        asks_where = "where" in reading.types or any(map(self._asks_whereabouts, reading.terms))
        if asks_where and {"you first", "during"} <= reading.roles:
            return frozenset([setting.addressee])
        if others := reading.people - {setting.addressee}:
            return others
        if "them" in reading.roles and "you" not in reading.roles and setting.last:
            return self._entries[setting.last].people - {setting.addressee}
        return frozenset([setting.addressee]) if "you" in reading.roles else reading.people

    def _follow_up(self, reading: WeightedTerms, fit: Mapping[str, Fit], setting: _Setting) -> str | None:
        last = setting.last
        own = [term for term in reading.terms if not term.is_follow_up]
        if last is None or any(term.is_aside for term in own):
            return None
        if reading.people - {setting.addressee} - self._entries[last].people:
            return None
        step = (
            self._next if "next" in reading.follow_ups else self._previous if "previous" in reading.follow_ups else None
        )
        content = [term for term in own if term.weight > LIGHT and (step is None or not self._asks_whereabouts(term))]
        if content:
            is_new_subject = max(each.matched for each in fit.values()) >= CLEAR_MATCH
            unfamiliar = sum(term.weight for term in content if not term.is_familiar)
            refers_back = reading.follow_ups or (reading.roles & {"it", "them"} and "past" in reading.roles)
            if is_new_subject or unfamiliar > 1 or not refers_back:
                return None
        elif not reading.follow_ups:
            asks_whereabouts = "it" not in reading.roles or bool(own)
            if asks_whereabouts and self._whereabouts(reading, bool(reading.people or "you" in reading.roles)):
                return None
            if not (reading.types or (reading.roles & {"it", "them"} and "past" in reading.roles)):
                return None
        return (step or {}).get(last) or last

    def _asks_whereabouts(self, term: Term) -> bool:
        return any(f"#{sense}" in term.keys for sense in self._thesaurus.of_a_person.values())

    def _implied(self, reading: WeightedTerms, is_of_a_person: bool) -> list[Term]:
        """What the form of a question asks for, beyond its words."""
        terms = [Term({f"?{kind}": 1.0}, weight) for kind, weight in MEASURES.items() if kind in reading.types]
        if "where" in reading.types and "handling" in reading.roles:
            terms.append(Term({"?placing": 1.0}, PLACING))
        return terms + self._whereabouts(reading, is_of_a_person)

    def _whereabouts(self, reading: WeightedTerms, is_of_a_person: bool) -> list[Term]:
        """Whereabouts are what "where were you?" and "you, at ten?" ask for; "where did you put it?" hardly is."""
        content = [term for term in reading.terms if term.weight > LIGHT and not term.is_follow_up]
        kinds = (reading.types if content else reading.roles) if is_of_a_person else frozenset()
        if is_of_a_person and "during" in reading.roles and any(self._asks_whereabouts(term) for term in content):
            kinds = frozenset(self._thesaurus.of_a_person)
        senses = dict.fromkeys(sense for kind, sense in self._thesaurus.of_a_person.items() if kind in kinds)
        if not content:
            weight = 1.0
        elif "handling" in reading.roles:
            weight = LIGHT
        elif "during" in reading.roles:
            # In "where were you when the lights failed?", the lights only give the time.
            weight = 0.6 + min(2.0, sum(term.weight for term in content))
        else:
            weight = 0.5 if all(term.is_familiar for term in content) else LIGHT
        related = self._thesaurus.related
        return [Term({f"#{sense}": 1.0} | {f"~{other}": 0.4 for other in related[sense]}, weight) for sense in senses]

    def _movements(self, reading: WeightedTerms) -> list[Term]:
        """Whether you left, came or slept is part of where you were."""
        if "past" not in reading.roles or "who" in reading.roles:
            return []
        said = merged(term.keys for term in reading.terms if term.weight > LIGHT)
        return [
            Term({f"#{sense}": 1.0}, MOVEMENT)
            for sense in dict.fromkeys(self._thesaurus.of_a_person.values())
            if any(said.get(f"#{other}", 0) >= SYNONYM for other in self._thesaurus.related[sense])
        ]

    def _entry(self, topic: Topic) -> _Entry:
        readings = [self._reader.written(text) for text in (topic.topic, *topic.cues)]
        phrases = tuple(
            (*each.terms, *self._implied(each, bool(each.people or "you" in each.roles))) for each in readings
        )
        named = readings[0].people
        people = named | frozenset(topic.about)
        keys = [keys_of(terms, CUE if number else 1.0) for number, terms in enumerate(phrases)]
        keys += [keys_of(each.cues) for each in readings]
        keys += [self._aliases[thing] for each in readings for thing in each.things]
        keys += [{f"&{who}": 0.6 for each in readings for who in each.people}, {f"&{who}": 1.0 for who in people}]
        types = frozenset(kind for each in readings for kind in each.types)
        return _Entry(merged(keys), phrases, readings[0].types, types, named, frozenset(topic.about), people)

    def _offer_with(self, fact: str, heard: tuple[str, ...]) -> Keys:
        keys = [self._entries[fact].keys]
        for reading in map(self._reader.written, heard):
            keys += [keys_of(reading.terms, HEARD), {f"&{who}": 0.4 for who in reading.people}]
            keys += [{key: sure * HEARD for key, sure in self._aliases[thing].items()} for thing in reading.things]
        return merged(keys)


def _weighed(reading: WeightedTerms, implied: Sequence[Term], addressee: str) -> list[Term]:
    """The terms of a question, each weighed in the light of the rest."""
    terms = [structs.replace(term, weight=LIGHT) if _only_follows_up(term) else term for term in reading.terms]
    if "past" in reading.roles:
        if not implied and all(term.weight <= LIGHT for term in terms):
            # In "did you take it?", a small word is all that there is to go on.
            terms = [term if term.is_follow_up else structs.replace(term, weight=2 * LIGHT) for term in terms]
        if "them" in reading.roles or reading.people - {addressee}:
            # A hotel is small talk until it is asked whether he was seen there.
            terms = [
                structs.replace(term, is_aside=False, is_familiar=False) if term.is_aside else term for term in terms
            ]
    return [*terms, *implied]


def _only_follows_up(term: Term) -> bool:
    has_a_sense = any(key[0] == "#" and sureness >= SYNONYM for key, sureness in term.keys.items())
    return term.is_follow_up and not has_a_sense


def _preference(entry: _Entry, reading: WeightedTerms, subjects: frozenset[str], addressee: str) -> float:
    if not subjects:
        return 1.08 if addressee in entry.people else 1.0
    if subjects & entry.people:
        is_also_yours = "you" in reading.roles and addressee in entry.people - subjects
        return 1.25 if is_also_yours else 1.15
    return 0.75 if entry.named else 0.85 if entry.people else 1.0

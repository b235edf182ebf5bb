"""Finds where a reply uses a line's own words and changes their meaning."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from tallytale.voice.checking.clauses import Clause, Token
from tallytale.voice.checking.lexicon import Lexicon, WordKind
from tallytale.voice.checking.manner import PRESENT_COMPANY, SPEAKER

_MOST_COMPARED = 20


class Alteration(NamedTuple):
    terms: Sequence[Token]
    certain: bool


class SourceLines:
    """The clauses that may be said."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.terms = [term for clause in clauses for term in clause.terms]
        self.keys = frozenset(term.key for term in self.terms)
        self.places = _places(self.terms)
        self.content = [clause.content for clause in clauses]
        self.homes = {key: at for at, keys in enumerate(self.content) for key in keys if key in self.places}
        self.denied = {term.key for clause in clauses for term in _after_negator(clause)}
        heads = {term for clause in clauses for term in _after_negator(clause)[:1]}
        self.affirmed = {term.key for term in self.terms if term not in heads}
        self.most_negators = max((clause.keys.count("<not>") for clause in clauses), default=0)
        self.actors_and_content = [term for term in self.terms if term.can_be_content or term.kind is WordKind.PERSON]
        self.outline = _outline(self.terms)
        self.spelling = spelling_of(clauses)
        self.words = frozenset(term.word for term in self.terms)
        self.wordings = frozenset(clause.words for clause in clauses)
        self._closest: dict[frozenset[str], list[Clause]] = {}

    def closest(self, clause: Clause) -> list[Clause]:
        """The clauses that share most with this one."""
        content = clause.content
        if content not in self._closest:
            shared = [len(content & keys) for keys in self.content]
            most = max(shared, default=0)
            best = (each for each, count in zip(self.clauses, shared, strict=True) if count == most > 0)
            self._closest[content] = list(dict.fromkeys(best))[:_MOST_COMPARED]
        return self._closest[content]


def alterations(statements: Sequence[Clause], source: SourceLines, lexicon: Lexicon) -> Iterator[Alteration]:
    said = frozenset(key for clause in statements for key in clause.keys)
    denies_in_short = any(clause.of(WordKind.NEGATOR) and not _after_negator(clause) for clause in statements)
    for clause in statements:
        closest = source.closest(clause)
        if any(clause.keys == each.keys for each in closest):
            continue
        clause = _made_active(clause, source, lexicon)
        if _flips_negation(clause, source, closest, denies_in_short):
            yield Alteration(clause.terms, certain=True)
        elif (
            _reverses_roles(clause, source.places)
            or (len(closest) == 1 and _reverses_roles(clause, _places(closest[0].terms)))
            or (closest and all(_changes_a_relation(clause, each, lexicon) for each in closest))
            or (closest and all(_makes_a_wish_true(clause, each, lexicon) for each in closest))
            or _takes_a_value(clause, statements, source)
            or _borrows_from_another_clause(clause, closest, source)
            or _changes_voice(clause, closest, lexicon)
            or (closest and all(_drops_the_subject(clause, each, said, lexicon) for each in closest))
            or _recombines(clause, statements, source)
            or _drops_a_qualifier(clause, closest, said, lexicon)
        ):
            yield Alteration(clause.terms, certain=False)
        for term in clause.terms:
            if term.key not in source.keys and (lexicon.opposites.get(term.key, frozenset()) & source.keys) - said:
                yield Alteration([term], certain=False)
    yield from _exchanges(statements, source)


def spelling_of(clauses: Sequence[Clause]) -> str:
    """The clauses' words, for finding a term whose words are grouped otherwise there. Stances stay whole."""
    spelled = (" ".join("|" if t.kind is WordKind.STANCE else t.word for t in clause.terms) for clause in clauses)
    return f" {' | '.join(spelled)} "


def stands_for_a_noun(pronoun: Token, clause: Clause, source: SourceLines) -> bool:
    """Whether the line has, in this pronoun's place, words that the clause leaves out."""
    if pronoun.key in PRESENT_COMPANY:
        return False
    line = source.actors_and_content
    own = [term for term in clause.terms if term.can_be_content]
    following = [term.key for term in own if term.start > pronoun.start]
    leading = [term.key for term in own if term.start < pronoun.start]
    keys = [term.key for term in line]
    if leading and leading[-1] in keys:
        replaced = line[keys.index(leading[-1]) + 1 :][:1]
    elif following and following[0] in keys:
        before = line[: keys.index(following[0])]
        replaced = [] if any(term.kind is WordKind.PERSON for term in before[-1:]) else before[:1] + before[-1:]
        if any(term.key in clause.keys for term in replaced):
            return False
    else:
        return False
    return any(term.kind not in (WordKind.PERSON, WordKind.VALUE) and term.key not in clause.keys for term in replaced)


def _after_negator(clause: Clause) -> list[Token]:
    first = next((at for at, term in enumerate(clause.terms) if term.kind is WordKind.NEGATOR), len(clause.terms))
    return [term for term in clause.terms[first:] if term.can_be_content]


def _flips_negation(clause: Clause, source: SourceLines, closest: Sequence[Clause], denies_in_short: bool) -> bool:
    negators = len(clause.of(WordKind.NEGATOR))
    if not negators:
        excused = clause.asks or denies_in_short
        affirms = any(key in source.keys and key not in source.affirmed for key in clause.content)
        return not excused and (affirms or (bool(closest) and all(_is_all_but_not(clause, each) for each in closest)))
    if negators > source.most_negators:
        return True
    if denied := [term for term in _after_negator(clause) if term.key in source.keys]:
        return denied[0].key not in source.denied or not any(each.of(WordKind.NEGATOR) for each in closest)
    return False


def _is_all_but_not(clause: Clause, line: Clause) -> bool:
    """As "it is mine" is of "it is not mine", where no content word is denied."""
    return "<not>" in line.keys and set(line.keys) - set(clause.keys) == {"<not>"}


def _made_active(clause: Clause, source: SourceLines, lexicon: Lexicon) -> Clause:
    """Reads "I was paid by Anna" as "Anna paid I", if the lines name no one with a "by"."""
    terms = clause.terms
    by = next((at for at, term in enumerate(terms) if lexicon.has("agents", term.word)), 0)
    verbs = (at for at in range(2, by) if lexicon.has("passives", terms[at - 1].word))
    verb = next((at for at in verbs if terms[at].has_substance and lexicon.is_past(terms[at].word)), 0)
    if not verb or terms[by].key in source.keys or clause.of(WordKind.NEGATOR):
        return clause
    end = next((at for at in range(by + 1, len(terms)) if lexicon.has("relations", terms[at].word)), len(terms))
    active = *terms[by + 1 : end], terms[verb], *terms[: verb - 1], *terms[verb + 1 : by], *terms[end:]
    is_agent = any(
        t.kind is not WordKind.VALUE and (t.can_be_content or t.kind is WordKind.PERSON) for t in terms[by + 1 : end]
    )
    return Clause(active, clause.asks) if is_agent else clause


def _drops_the_subject(clause: Clause, line: Clause, said: frozenset[str], lexicon: Lexicon) -> bool:
    """A bare "locked the gate" is heard as the speaker's own deed, although the line has Tom do it."""
    verb = clause.terms[0]
    is_deed = lexicon.is_past(verb.word) or any(lexicon.has("aspects", term.word) for term in clause.terms[1:2])
    if not (is_deed and verb.has_substance and verb.key in line.keys[1:]):
        return False
    before = line.terms[: line.keys.index(verb.key)]
    if not before or lexicon.has("passives", before[-1].word):
        return False
    subject = {t.key for t in before if t.kind in (WordKind.CONTENT, WordKind.NAME, WordKind.PERSON)}
    return bool(subject) and SPEAKER not in subject and subject.isdisjoint(said)


def _places(terms: Sequence[Token]) -> dict[str, int]:
    """Where each key stands, for those that occur once."""
    counts = Counter(term.key for term in terms)
    return {term.key: at for at, term in enumerate(terms) if counts[term.key] == 1}


def _reverses_roles(clause: Clause, places: Mapping[str, int]) -> bool:
    """Moving a phrase to the front keeps the meaning. Only an exchange puts three terms in reverse order."""
    keys = dict.fromkeys(t.key for t in clause.terms if t.can_be_content or t.kind in (WordKind.PERSON, WordKind.LINK))
    highest = second = -1
    for place in (places[key] for key in keys if key in places):
        if place < second:
            return True
        highest, second = (place, second) if place > highest else (highest, place)
    return False


def _drops_a_qualifier(clause: Clause, closest: Sequence[Clause], said: frozenset[str], lexicon: Lexicon) -> bool:
    """Part of a line may be left out, but not its hedge, nor the "before" from between two words that are kept."""
    if closest and all(each.of(WordKind.HEDGE) for each in closest) and "<maybe>" not in said and not clause.asks:
        return True
    terms = [
        t for each in closest[:1] for t in each.terms if t.can_be_content or t.kind in (WordKind.PERSON, WordKind.LINK)
    ]
    return any(
        term.key not in said
        and lexicon.has("qualifiers", term.word)
        and all(other.key in said for other in terms[max(at - 1, 0) : at + 2] if other is not term)
        for at, term in enumerate(terms)
    )


def _changes_a_relation(clause: Clause, line: Clause, lexicon: Lexicon) -> bool:
    """As "until eight" does to "from eight until nine", and "at dinner" to "before dinner"."""
    own, theirs = _governed(clause, lexicon), _governed(line, lexicon)
    for key, relation in own.items():
        former = theirs.get(key)
        if former and former.key != relation.key:
            trades_ends = {former.key, relation.key} == {lexicon.range_start_key, lexicon.range_key}
            if trades_ends or any(lexicon.has("qualifiers", term.word) for term in (former, relation)):
                return True
        displaced = [other for other, term in theirs.items() if term.key == relation.key]
        is_moved = not former and key in line.keys and bool(displaced) and relation.kind is not WordKind.FUNCTION
        if is_moved and all(other in clause.keys and other not in own for other in displaced):
            return _stand_apart(key, displaced[0], line)
    return False


def _stand_apart(key: str, other: str, line: Clause) -> bool:
    """Two words of one phrase are not rivals for a place: "in the red room" may become "in the room that is red"."""
    return abs(line.keys.index(key) - line.keys.index(other)) > 2


def _governed(clause: Clause, lexicon: Lexicon) -> dict[str, Token]:
    """For each word that comes first after a preposition, the preposition."""
    governed: dict[str, Token] = {}
    relation = None
    for term in clause.terms:
        if lexicon.has("relations", term.word) or term.key in (lexicon.range_start_key, lexicon.range_key):
            relation = term
        elif relation and (term.can_be_content or term.kind is WordKind.PERSON):
            governed.setdefault(term.key, relation)
            relation = None
    return governed


def _makes_a_wish_true(clause: Clause, line: Clause, lexicon: Lexicon) -> bool:
    """As "I know who did" does to "I wish I knew who did"."""
    wish = next((at for at, term in enumerate(line.terms) if lexicon.has("intentions", term.word)), None)
    if wish is None or clause.asks or any(lexicon.has("intentions", term.word) for term in clause.terms):
        return False
    is_sentence = len(clause.terms) > 1 and clause.terms[0].key == line.terms[0].key
    return is_sentence and any(term.key in clause.content for term in line.terms[wish + 1 :])


def _takes_a_value(clause: Clause, statements: Sequence[Clause], source: SourceLines) -> bool:
    """Whether a time or number has left its own clause, which is also said, for another."""
    homes = {source.homes[t.key] for t in clause.terms if t.key in source.homes and t.kind is not WordKind.VALUE}
    for value in clause.of(WordKind.VALUE):
        home = source.homes.get(value.key)
        if homes and home is not None and home not in homes:
            rest = source.content[home] - {value.key}
            if rest and any(rest <= each.content and value.key not in each.keys for each in statements):
                return True
    return False


def _changes_voice(clause: Clause, closest: Sequence[Clause], lexicon: Lexicon) -> bool:
    """As "the police called" does to "the police were called"."""
    own = _voices(clause, lexicon)
    return any(
        own.get(pair, passive) != passive for each in closest for pair, passive in _voices(each, lexicon).items()
    )


def _voices(clause: Clause, lexicon: Lexicon) -> dict[tuple[str, str], bool]:
    """For each subject and the verb beside it, whether the verb is passive."""
    voices = {}
    for at, verb in enumerate(clause.terms[1:], 1):
        is_passive = at > 1 and lexicon.has("passives", clause.terms[at - 1].word)
        subject = clause.terms[at - 1 - is_passive]
        if lexicon.is_past(verb.word) and (subject.has_substance or subject.kind is WordKind.PERSON):
            voices[subject.key, verb.key] = is_passive
    return voices


def _recombines(clause: Clause, statements: Sequence[Clause], source: SourceLines) -> bool:
    """Whether a clause says words over again in a company that they do not keep in the line."""
    own = _outline(clause.terms)
    is_repeat = any(clause.content < each.content for each in statements[:_MOST_COMPARED])
    return is_repeat and bool(clause.content) and own not in source.outline


def _outline(terms: Sequence[Token]) -> str:
    return "".join(f"|{term.key}|" for term in terms if term.can_be_content)


def _borrows_from_another_clause(clause: Clause, closest: Sequence[Clause], source: SourceLines) -> bool:
    """Whether a person or value of the line has taken the place of another."""
    for kind in (WordKind.PERSON, WordKind.VALUE):
        own = {term.key for term in clause.of(kind)} & source.keys
        theirs = [{term.key for term in each.of(kind)} for each in closest]
        if theirs and all(own - keys and keys - own for keys in theirs):
            return True
    return False


def _exchanges(statements: Sequence[Clause], source: SourceLines) -> Iterator[Alteration]:
    """Two clauses that each mix the same two clauses of the line have traded parts."""
    mixed: dict[tuple[int, int], frozenset[str]] = {}
    for clause in statements:
        content = clause.content
        for pair in combinations(sorted({source.homes[key] for key in content if key in source.homes})[:4], 2):
            own = frozenset(key for key in content if source.homes.get(key) in pair)
            if not mixed.setdefault(pair, own) & own:
                yield Alteration(clause.terms, certain=False)


def reorderings(statements: Sequence[Clause], source: SourceLines, lexicon: Lexicon) -> Iterator[Alteration]:
    """Two events may be told in either order, unless a "then" in the line or in the reply says which came first."""
    if not any(clause.follows for clause in (*statements, *source.clauses)):
        return
    lines = [_units(clause, lexicon) for clause in source.clauses]
    placed = []
    for clause in statements:
        if _runs_backwards(clause, source, lexicon):
            yield Alteration(clause.terms, certain=False)
        units = _units(clause, lexicon)
        shared = [len(units & line) for line in lines]
        if not clause.asks and (most := max(shared, default=0)) and shared.count(most) == 1:
            placed.append((clause, shared.index(most)))
    seen = set()
    last = {line: at for at, (_, line) in enumerate(placed)}
    for at, ((first, later), (second, earlier)) in enumerate(pairwise(placed)):
        seen.add(later)
        is_told_once = earlier not in seen and last[later] == at
        is_ordered = is_told_once and any(each.follows for each in source.clauses[earlier + 1 : later + 1])
        is_timed = first.of(WordKind.VALUE) and second.of(WordKind.VALUE)
        if earlier < later and (second.follows or (is_ordered and not is_timed)):
            yield Alteration((*first.terms, *second.terms), certain=False)


def _runs_backwards(clause: Clause, source: SourceLines, lexicon: Lexicon) -> bool:
    """Whether one clause joins two events of the line, the later one first."""
    homes = [source.homes[t.key] for t in clause.terms if t.key in source.homes and not lexicon.has("optional", t.word)]
    if len(homes) < 4 or homes != sorted(homes, reverse=True) or homes[1] != homes[0] or homes[-2] != homes[-1]:
        return False
    return any(each.follows for each in source.clauses[homes[-1] + 1 : homes[0] + 1])


def _units(clause: Clause, lexicon: Lexicon) -> set[str]:
    """Finer than keys, so that 出了门 is found in 出门."""
    return {unit for key in clause.content if not lexicon.has("optional", key) for unit in key.split()}

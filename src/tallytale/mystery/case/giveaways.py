"""Warns of a secret that shows through in what players or models may read from the start."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from tallytale.files import DocumentPath, problem
from tallytale.files.wording import excerpt
from tallytale.knowledge.beliefs import State
from tallytale.ledger.names import NameIndex
from tallytale.mystery.case.references import Problems, is_too_large
from tallytale.mystery.case.shape import Inquiry
from tallytale.voice.words import content_words

# The share of a secret's words that gives it away. Naming the right person is most of the damage.
_SHARE_WITH_NAME = 1 / 3
_SHARE_WITHOUT = 0.6
_FEWEST_WORDS = {"en": 2, "zh": 3}

_SENTENCE = re.compile(r"[^.!?;。！？；]+")


def giveaways(case: Inquiry) -> Problems:
    if is_too_large(case):
        return
    language = case.language
    people = NameIndex({who: (suspect.name, *suspect.aliases) for who, suspect in case.suspects.items()})
    names = content_words(" ".join(suspect.name for suspect in case.suspects.values()), language)
    briefed = content_words(case.briefing, language)
    public = [
        (at, sentence, content_words(sentence, language) - names, {*people.named_in(sentence), *subject})
        for at, text, subject in _public(case)
        for sentence in _SENTENCE.findall(text)
    ]
    sentences_with = defaultdict(list)
    for number, (at, _, words, _) in enumerate(public):
        for word in words if at == ("briefing",) else words - briefed:
            sentences_with[word].append(number)
    warned = set()
    for fact, secret, subjects in _secrets(case, people):
        telling = content_words(secret, language) - names
        enough = max(_FEWEST_WORDS[language], (_SHARE_WITH_NAME if subjects else _SHARE_WITHOUT) * len(telling))
        shared = Counter(number for word in telling for number in sentences_with[word])
        for number in sorted(number for number, count in shared.items() if count >= enough):
            at, sentence, _, named = public[number]
            if (not subjects or subjects[0] in named) and (at, fact) not in warned:
                warned.add((at, fact))
                yield problem(at, "case.giveaway", warning=True, key=at[-1], fact=fact, text=excerpt(sentence.strip()))


def _public(case: Inquiry) -> Iterator[tuple[DocumentPath, str, tuple[str, ...]]]:
    yield ("briefing",), case.briefing, ()
    for key, fact in case.facts.items():
        yield ("facts", key, "topic"), fact.topic, ()
    for who, suspect in case.suspects.items():
        yield ("suspects", who, "persona"), suspect.persona, (who,)
        yield ("suspects", who, "intro"), suspect.intro or "", (who,)


def _secrets(case: Inquiry, people: NameIndex) -> Iterator[tuple[str, str, list[str]]]:
    """Each wording of a concealed fact, and whom it is about, the first named first."""
    for who, suspect in case.suspects.items():
        for fact, belief in suspect.beliefs.items():
            if belief.state is State.CONCEALED and fact in case.facts:
                truth = case.facts[fact].truth
                yield fact, truth, people.named_in(truth)
                if belief.says:
                    yield fact, belief.says, people.named_in(truth) or [who]

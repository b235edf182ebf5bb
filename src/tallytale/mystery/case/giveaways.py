"""Warns of a secret that shows through in what players or models may read from the start."""

import re
from collections.abc import Iterator

from tallytale.files import DocumentPath, Problem
from tallytale.files.wording import excerpt
from tallytale.knowledge.beliefs import State
from tallytale.ledger.names import NameIndex
from tallytale.mystery.case.references import Problems, is_too_large
from tallytale.mystery.case.shape import Case
from tallytale.voice.words import content_words

# The share of a secret's words that gives it away. Naming the right person is most of the damage.
_SHARE_WITH_NAME = 1 / 3
_SHARE_WITHOUT = 0.6
_FEWEST_WORDS = {"en": 2, "zh": 3}

_SENTENCE = re.compile(r"[^.!?;。！？；]+")


def giveaways(case: Case) -> Problems:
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
    warned = set()
    for fact, secret, subjects in _secrets(case, people):
        telling = content_words(secret, language) - names
        for at, sentence, words, named in public:
            shared = words & telling if at == ("briefing",) else (words - briefed) & telling
            share = _SHARE_WITH_NAME if subjects else _SHARE_WITHOUT
            is_enough = len(shared) >= max(_FEWEST_WORDS[language], share * len(telling))
            if is_enough and (not subjects or subjects[0] in named) and (at, fact) not in warned:
                warned.add((at, fact))
                message = f'this {at[-1]} may give away the secret {fact}: "{excerpt(sentence.strip())}".'
                yield Problem(at, message, "Reword it. A secret belongs in truth, says and evidence.", warning=True)


def _public(case: Case) -> Iterator[tuple[DocumentPath, str, tuple[str, ...]]]:
    yield ("briefing",), case.briefing, ()
    for key, fact in case.facts.items():
        yield ("facts", key, "topic"), fact.topic, ()
    for who, suspect in case.suspects.items():
        yield ("suspects", who, "persona"), suspect.persona, (who,)
        yield ("suspects", who, "intro"), suspect.intro or "", (who,)


def _secrets(case: Case, people: NameIndex) -> Iterator[tuple[str, str, list[str]]]:
    """Each wording of a concealed fact, and whom it is about, the first named first."""
    for who, suspect in case.suspects.items():
        for fact, belief in suspect.beliefs.items():
            if belief.state is State.CONCEALED and fact in case.facts:
                truth = case.facts[fact].truth
                yield fact, truth, people.named_in(truth)
                if belief.says:
                    yield fact, belief.says, people.named_in(truth) or [who]

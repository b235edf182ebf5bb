"""Finds the facts that a question is about, by its words alone."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from tallytale.voice.lexicon import lexicon_of


class Topic(Struct, frozen=True):
    id: str
    topic: str
    cues: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    then: str | None = None


class Route(Struct, frozen=True):
    facts: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()


class Router:
    def __init__(
        self,
        language: str,
        topics: Sequence[Topic],
        people: Mapping[str, Sequence[str]],
        things: Sequence[Sequence[str]] = (),
    ) -> None:
        self._lexicon = lexicon_of(language)
        self._topics = {topic.id: topic for topic in topics}

    def route(
        self,
        question: str,
        *,
        addressee: str,
        last: str | None = None,
        offered: Collection[str] | None = None,
        heard: Mapping[str, Sequence[str]] = {},
    ) -> Route:
        tokens, asked = self._lexicon.tokens(question), self._terms(question)
        scores = {}
        for key, topic in self._topics.items():
            if tokens == self._lexicon.tokens(topic.topic):
                return Route((key,))
            score = (
                len(asked & self._terms(topic.topic, *topic.cues)) + len(asked & self._terms(*heard.get(key, ()))) / 2
            )
            if score:
                scores[key] = score + (addressee in topic.about) / 4
        best = [key for key in scores if scores[key] == max(scores.values())]
        if not best and last in self._topics and any(self._lexicon.follow_ups.found_in(tokens)):
            return Route((last,))
        return Route(tuple(best)) if len(best) == 1 else Route(candidates=tuple(best[:4]))

    def _terms(self, *texts: str) -> set[str]:
        return {t for text in texts for t in self._lexicon.tokens(text) if not self._lexicon.roles.of([t])}

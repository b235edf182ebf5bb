"""How often a question reaches the right fact with no model, beside plain BM25 over topics and cues.

By default it runs the development questions; `--misses` lists those that go wrong. `--held-out` runs the questions
that the router was not developed on instead, as totals only, so that they stay unseen. Questions for a bundled case
are asked three times: at the start of a game, with every statement and exhibit read, and with two cues left to a fact.
"""

import argparse
import math
import statistics
import time
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import msgspec
from ruamel.yaml import YAML

from tallytale.files import Source, read
from tallytale.files.bundled import CONTENT
from tallytale.mystery.case.shape import Case
from tallytale.voice.understanding.routing import Route, Router, Topic
from tallytale.voice.understanding.thesaurus import is_han
from tallytale.voice.words import stem, words

DATA = Path(__file__).parent / "data" / "routing"


class Bm25:
    def __init__(self, topics):
        self.documents = {key: Counter(self.terms(" ".join((each.topic, *each.cues)))) for key, each in topics.items()}
        self.spread = Counter(term for document in self.documents.values() for term in document)
        self.length = statistics.mean(document.total() for document in self.documents.values())

    @staticmethod
    def terms(text):
        for word in words(text):
            yield from ([*word, *map("".join, pairwise(word))] if is_han(word) else [stem(word)])

    def score(self, term, document):
        rarity = math.log((len(self.documents) + 1) / (self.spread[term] + 0.5))
        return rarity * document[term] * 2.2 / (document[term] + 1.2 * (0.25 + 0.75 * document.total() / self.length))

    def route(self, question, **_):
        terms = list(self.terms(question))
        scores = {key: sum(self.score(term, each) for term in terms) for key, each in self.documents.items()}
        best = max(scores, key=scores.get)
        return Route((best,) if scores[best] else ())


def router_for(case):
    topics = [Topic(key, fact.topic, fact.cues, fact.about, fact.then) for key, fact in case.facts.items()]
    people = {key: (suspect.name, *suspect.aliases) for key, suspect in case.suspects.items()}
    things = [(each.name, *each.aliases) for part in (case.places, case.evidence) for each in part.values()]
    return Router(case.language, topics, people, things)


def load(path):
    return YAML(typ="base").load(path)


def outcomes(router, asked, addressee, heard):
    for question in asked["questions"]:
        route = router.route(question["ask"], addressee=question["to"], heard=heard)
        outcome = "unclear" if not route.facts else "right" if route.facts[0] == question["fact"] else "wrong"
        yield outcome, question["ask"], question["fact"], route
    for text in asked["off_topic"]:
        route = router.route(text, addressee=addressee, heard=heard)
        yield "routed" if route.facts else "ignored", text, None, route


def own_case_routers(case):
    topics = msgspec.convert(case["topics"], list[Topic])
    yield "own cases, router", Router(case["language"], topics, case["people"], case.get("things", ())), {}
    yield "own cases, BM25", Bm25({topic.id: topic for topic in topics}), {}


def everything_read(case):
    heard = {
        key: [text for trace in fact.traces for text in (case.evidence[trace].name, case.evidence[trace].text)]
        for key, fact in case.facts.items()
    }
    for suspect in case.suspects.values():
        for key, belief in suspect.beliefs.items():
            heard[key] += [belief.says] if belief.says else []
        for lie in suspect.lies.values():
            heard[lie.target].append(lie.claim)
    return heard


def bundled_case_routers(case):
    facts = {key: fact.model_copy(update={"cues": fact.cues[:2]}) for key, fact in case.facts.items()}
    yield "bundled cases, router, nothing read", router_for(case), {}
    yield "bundled cases, router, all read", router_for(case), everything_read(case)
    yield "bundled cases, router, two cues", router_for(case.model_copy(update={"facts": facts})), {}
    yield "bundled cases, BM25", Bm25(case.facts), {}


def runs_in(folder):
    """A file of questions either brings its own topics or has the name of a bundled case."""
    for path in sorted((DATA / folder).rglob("*.yaml")):
        asked = load(path)
        if "topics" in asked:
            language, people, routers = asked["language"], asked["people"], own_case_routers(asked)
        else:
            case = read(Source.from_path(CONTENT / "cases" / path.name), Case).value
            language, people, routers = case.language, case.suspects, bundled_case_routers(case)
        for name, router, heard in routers:
            yield (folder, language, name), outcomes(router, asked, next(iter(people)), heard)


def report(runs, list_misses=False):
    totals = defaultdict(Counter)
    for row, results in runs:
        for outcome, text, fact, route in results:
            totals[row][outcome] += 1
            totals[row]["among the candidates"] += fact in route.candidates
            if list_misses and "router" in row[-1] and outcome not in ("right", "ignored"):
                print(f"{row[-1]}, {outcome}: {text} ({fact}) {route.facts or list(route.candidates)}")
    for row, count in sorted(totals.items()):
        asked, off_topic = count["right"] + count["wrong"] + count["unclear"], count["routed"] + count["ignored"]
        print(
            f"{', '.join(row)}: {count['right']}/{asked} right ({count['right'] / asked:.0%}), {count['wrong']} wrong, "
            f"{count['unclear']} unclear ({count['among the candidates']} with the fact among the candidates); "
            f"{count['routed']}/{off_topic} off-topic routed ({count['routed'] / off_topic:.0%})"
        )


def report_speed(language):
    cases = [case for case in map(load, sorted((DATA / "dev").glob("*.yaml"))) if case["language"] == language]
    written = [topic for case in cases for topic in case["topics"]] * 2
    topics = [msgspec.convert(topic | {"id": f"F{number}"}, Topic) for number, topic in enumerate(written[:30])]
    router = Router(language, topics, {key: names for case in cases for key, names in case["people"].items()})
    questions = [question["ask"] for case in cases for question in case["questions"]]
    heard = {topic.id: questions[number : number + 4] for number, topic in enumerate(topics)}

    def milliseconds(question):
        started = time.process_time()
        router.route(question, addressee="", heard=heard)
        return (time.process_time() - started) * 1000

    first, *rest = map(milliseconds, questions)
    print(
        f"{language}, 30 facts, CPU time: median {statistics.median(rest):.2f} ms, slowest {max(rest):.2f} ms, "
        f"500 characters {milliseconds(' '.join(questions)[:500]):.1f} ms, first with 120 new texts {first:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--misses", action="store_true")
    choice.add_argument("--held-out", action="store_true")
    options = parser.parse_args()
    if options.held_out:
        report(runs_in("blind"))
    else:
        report(runs_in("dev"), options.misses)
        report_speed("en")
        report_speed("zh")

"""How often a question reaches the right fact with no model, beside plain BM25 over topics and cues.

By default it runs the development questions; `--misses` lists those that go wrong. `--held-out` runs the questions
that it was not developed on instead, as totals only, so that they stay unseen. Questions for a bundled case
are asked four times: at the start of a game, with every statement and exhibit read, with two cues left to a fact, and
with everything read but no cues.
"""

import argparse
import math
import statistics
import time
from collections import Counter, defaultdict
from itertools import pairwise, product
from pathlib import Path

from msgspec.structs import replace
from ruamel.yaml import YAML

from tallytale.files import Source, read
from tallytale.files.bundled import CONTENT
from tallytale.mystery.case.shape import Case
from tallytale.voice.understanding.by_words import understand
from tallytale.voice.understanding.lexicon import is_han
from tallytale.voice.understanding.story import Purpose, Story, StoryLine, Understanding
from tallytale.voice.words import stem, words

DATA = Path(__file__).parent / "data" / "routing"


class Bm25:
    def __init__(self, story):
        self.documents = {line.id: Counter(self.terms(" ".join((line.asked, *line.cues)))) for line in story.lines}
        self.spread = Counter(term for document in self.documents.values() for term in document)
        self.length = statistics.mean(document.total() for document in self.documents.values())

    @staticmethod
    def terms(text):
        for word in words(text):
            yield from ([*word, *map("".join, pairwise(word))] if is_han(word) else [stem(word)])

    def score(self, term, document):
        rarity = math.log((len(self.documents) + 1) / (self.spread[term] + 0.5))
        return rarity * document[term] * 2.2 / (document[term] + 1.2 * (0.25 + 0.75 * document.total() / self.length))

    def __call__(self, _, question):
        terms = list(self.terms(question))
        scores = {key: sum(self.score(term, each) for term in terms) for key, each in self.documents.items()}
        best = max(scores, key=scores.get)
        return Understanding(Purpose.QUESTION, (best,) if scores[best] else ())


def topic_line(id, topic, cues=(), about=(), then=None, read=()):
    return StoryLine(id, topic, None, True, cues=tuple(cues), about=tuple(about), then=then, read=tuple(read))


def own_story(case):
    people = {who: tuple(names) for who, names in case["people"].items()}
    lines = tuple(topic_line(**topic) for topic in case["topics"])
    return Story(case["language"], next(iter(people)), people, tuple(map(tuple, case.get("things", ()))), lines)


def bundled_story(case, read=None, most_cues=None):
    """Its topics alone, since these questions are labelled by fact."""
    lines = tuple(
        topic_line(key, fact.topic, fact.cues[:most_cues], fact.about, fact.then, read[key] if read else ())
        for key, fact in case.facts.items()
    )
    people = {key: (suspect.name, *suspect.aliases) for key, suspect in case.suspects.items()}
    things = tuple((each.name, *each.aliases) for part in (case.places, case.evidence) for each in part.values())
    return Story(case.language, next(iter(people)), people, things, lines)


def load(path):
    return YAML(typ="base").load(path)


def labelled(story, asked):
    """Each question with the story of the one to whom it is put, and its fact."""
    yield from ((replace(story, speaker=each["to"]), each["ask"], each["fact"]) for each in asked["questions"])
    yield from ((story, text, None) for text in asked["off_topic"])


def outcomes(understander, story, asked):
    for told, text, fact in labelled(story, asked):
        meant = understander(told, text)
        if fact is None:
            yield "routed" if meant.lines else "ignored", text, None, meant
        else:
            yield "unclear" if not meant.lines else "right" if meant.lines[0] == fact else "wrong", text, fact, meant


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


def stories_in(folder):
    """A file of questions either brings its own topics or has the name of a bundled case."""
    for path in sorted((DATA / folder).rglob("*.yaml")):
        asked = load(path)
        if "topics" in asked:
            yield "alike topics" if path.parent.name == "alike" else "own cases", own_story(asked), asked
        else:
            case = read(Source.from_path(CONTENT / "cases" / path.name), Case).value
            yield "bundled cases, nothing read", bundled_story(case), asked
            yield "bundled cases, all read", bundled_story(case, everything_read(case)), asked
            yield "bundled cases, two cues", bundled_story(case, most_cues=2), asked
            yield "bundled cases, all read, no cues", bundled_story(case, everything_read(case), 0), asked


def runs_in(folder):
    for name, story, asked in stories_in(folder):
        yield (folder, story.language, name, "words"), outcomes(understand, story, asked)
        if name in ("own cases", "bundled cases, nothing read"):
            yield (folder, story.language, name, "BM25"), outcomes(Bm25(story), story, asked)


def report(runs, list_misses=False):
    totals = defaultdict(Counter)
    for row, results in runs:
        for outcome, text, fact, meant in results:
            totals[row][outcome] += 1
            totals[row]["among the candidates"] += fact in meant.candidates
            if list_misses and "words" in row[-1] and outcome not in ("right", "ignored"):
                print(f"{row[-1]}, {outcome}: {text} ({fact}) {meant.lines or list(meant.candidates)}")
    for row, count in sorted(totals.items()):
        asked, off_topic = count["right"] + count["wrong"] + count["unclear"], count["routed"] + count["ignored"]
        print(
            f"{', '.join(row)}: {count['right']}/{asked} right ({count['right'] / asked:.0%}), {count['wrong']} wrong, "
            f"{count['unclear']} unclear ({count['among the candidates']} with the fact among the candidates); "
            f"{count['routed']}/{off_topic} off-topic routed ({count['routed'] / off_topic:.0%})"
        )


def report_speed(language, size):
    cases = [case for case in map(load, sorted((DATA / "dev").glob("*.yaml"))) if case["language"] == language]
    written = [topic for case in cases for topic in case["topics"]] * 10
    questions = [question["ask"] for case in cases for question in case["questions"]]
    topics = [
        topic | {"id": f"F{number}", "read": questions[number % 100 :][:4]}
        for number, topic in enumerate(written[:size])
    ]
    people = {key: names for case in cases for key, names in case["people"].items()}
    story = own_story({"language": language, "people": people, "topics": topics})

    def milliseconds(question):
        started = time.process_time()
        understand(story, question)
        return (time.process_time() - started) * 1000

    first, *rest = map(milliseconds, questions)
    print(
        f"{language}, {size} topics, CPU time: median {statistics.median(rest):.2f} ms, slowest {max(rest):.2f} ms, "
        f"500 characters {milliseconds(' '.join(questions)[:500]):.1f} ms, first {first:.0f} ms"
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
        for language, size in product(["en", "zh"], [30, 300]):
            report_speed(language, size)

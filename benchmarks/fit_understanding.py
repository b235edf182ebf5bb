"""Fits the weights by which words choose a line, and writes them to content/understanding.yaml.

    python -m benchmarks.fit_understanding [--without NAME ...]

Run it after changing voice/understanding/signs.py or the word lists. It uses the development questions and
conversations only. `--without` leaves out the conversations of some cases, so that they can be measured as unseen.
"""

import argparse
import asyncio
import math
import random
from collections import Counter

from benchmarks import conversation, routing
from tallytale.files.bundled import CONTENT
from tallytale.mystery.play import rules
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.records import Move, Verb
from tallytale.mystery.play.story import Teller
from tallytale.mystery.play.typed_moves import read_move
from tallytale.voice.understanding.by_words import parts_of
from tallytale.voice.understanding.index import Index
from tallytale.voice.understanding.showing import shown_in
from tallytale.voice.understanding.signs import Comparison
from tallytale.voice.understanding.story import Purpose, Understanding

ROUNDS, STEP, SHRINKING = 12, 0.3, 1.0
UNWRITTEN, AGAIN = 0.25, 0.12
"""The weight of a question put with its answer taken out, and of one put twice running."""
HEADING = "# What each sign counts for when words choose a line. Written by `python -m benchmarks.fit_understanding`.\n"


def example(story, text, right, harmless, weight):
    """The signs of each line, and which lines are right. With none right, it is right to give none."""
    index = Index(story)
    signs = Comparison(index, parts_of(index, text), story.in_hand).signs()
    lines = [(list(each.items()), key in right) for key, each in signs.items() if key in right or key not in harmless]
    return lines, weight


def without_answers(lines, weight):
    """Had the writer not thought of the question, no other line would have done instead."""
    return [line for line in lines if not line[1]], weight * UNWRITTEN


def routing_examples(name, story, asked):
    for told, text, fact in routing.labelled(story, asked):
        yield example(told, text, {fact}, (), (0.2 if name.startswith("bundled") else 0.7) * (1 if fact else 4))


async def conversation_examples(case, written):
    """Each turn follows the right answer to the one before."""
    game, examples = Game(case), []
    for line in (*written.get("before", ()), f"talk {written['with']}"):
        await game.play(read_move(case, game.progress, line))
    progress = game.progress
    for turn in written["turns"]:
        story, text = Teller(case, progress, written["with"]).story(), str(turn["say"])
        right, harmless = (
            [line.id for line in story.lines if line.text and conversation.is_one_of(case, line, turn.get(part, []))]
            for part in ("answers", "may")
        )
        if not (right or turn.get("off_topic")):
            # A topic on which the speaker has nothing to say cannot be labelled, and may be just what was asked.
            harmless += [line.id for line in story.lines if line.text is None]
        examples.append(example(story, text, right, harmless, 1.0))
        index = Index(story)
        meant = Understanding(Purpose.QUESTION, tuple(right[:1]), shown_in(index, index.reader.read(text)))
        progress, _ = rules.apply(case, progress, Move(Verb.ASK, written["with"], text), meant)
        if right and any(line.id == right[0] and not line.parent for line in story.lines):
            examples.append(example(Teller(case, progress, written["with"]).story(), text, right, harmless, AGAIN))
    return examples


def fitted(examples):
    """Multinomial logistic regression by AdaGrad, with no answer as a choice whose score is 0."""
    weights, squares, dice = Counter(), Counter(), random.Random(0)
    uses = Counter(name for lines, _ in examples for name in {name for signs, _ in lines for name, _ in signs})
    mean = Counter()
    for number in range(ROUNDS):
        dice.shuffle(examples)
        for lines, weight in examples:
            odds = [math.exp(sum(weights[name] * value for name, value in signs)) for signs, _ in lines]
            total, of_right = 1 + sum(odds), sum(each for each, (_, right) in zip(odds, lines, strict=True) if right)
            slopes = Counter()
            for each, (signs, right) in zip(odds, lines, strict=True):
                error = weight * (each / total - (each / of_right if right else 0))
                for name, value in signs:
                    slopes[name] += error * value
            for name, slope in slopes.items():
                # A sign for one kind of line is held closer to nothing, since it has fewer examples.
                slope += SHRINKING * (1 if "." in name else 0.2) * weights[name] / uses[name]
                squares[name] += slope**2
                weights[name] -= STEP * slope / math.sqrt(squares[name] + 1e-3)
        # The last rounds are averaged, so that the order of the examples hardly matters.
        if number >= ROUNDS // 2:
            mean.update({name: weight / (ROUNDS // 2) for name, weight in weights.items()})
    return mean


async def main(without):
    examples = []
    for language in ("en", "zh"):
        for case, written in conversation.conversations_in("dev", language):
            if not any(name in case.title for name in without):
                examples += await conversation_examples(case, written)
    examples += [without_answers(*each) for each in examples if any(right for _, right in each[0])]
    # Questions labelled by topic keep their answers, since a neighbouring topic is often a fair reply to them.
    examples += [each for story in routing.stories_in("dev") for each in routing_examples(*story)]
    weights = sorted(fitted(examples).items())
    listed = "".join(f"{name}: {weight:.2f}\n" for name, weight in weights if abs(weight) >= 0.05)
    (CONTENT / "understanding.yaml").write_text(HEADING + listed, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--without", nargs="*", default=[], metavar="TITLE")
    asyncio.run(main(parser.parse_args().without))

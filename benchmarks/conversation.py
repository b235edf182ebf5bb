"""How often a suspect gives the line that answers, over whole conversations.

    python -m benchmarks.conversation [--blind] [--language en] [--misses] [--model NAME --base-url URL]

The conversations under data/conversations are model-written and model-labelled. Each file names its case, which is
bundled or lies beside it. A turn gives what is said, the lines that would answer it (`answers`), and lines that would
do no harm (`may`), each by its opening words. Lines that the engine makes are written <when>, <where>, <amount>,
<origin>, <intro> and <briefing>. Conversations are played side by side, and a miss is never put right.
"""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML

from tallytale.models.calls import MemoryLog
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.mystery.case.loading import load_case
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.items import phrases
from tallytale.mystery.play.records import BadMove, Move, Turn, Verb
from tallytale.mystery.play.typed_moves import read_move
from tallytale.voice.speaking.calibration import Examiner
from tallytale.voice.speaking.connection import Connection
from tallytale.voice.speaking.judge import Judge
from tallytale.voice.speaking.listener import Listener
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.words import words

DATA = Path(__file__).parent / "data" / "conversations"


def conversations_in(folder, language):
    for path in sorted((DATA / folder).glob("*.yaml")):
        written = YAML(typ="safe").load(path)
        beside = path.parent / "cases" / f"{written['case']}.yaml"
        case = load_case(str(beside) if beside.exists() else written["case"])
        if case.language == language:
            yield from ((case, each) for each in written["conversations"])


def is_one_of(case, line, labels):
    made = [
        part
        for part in ("when", "where", "amount", "origin", "briefing")
        if line.asked == phrases(case.language).say(f"asked.{part}")
    ]
    made += ["intro"] if any(line.text == suspect.intro for suspect in case.suspects.values()) else []
    return any(line.text.startswith(label) or label.strip("<>") in made for label in labels)


def score(case, labelled, turn):
    answers = labelled.get("answers", [])
    right = [line for line in turn.lines if is_one_of(case, line, answers)]
    # A detail brings its line with it, the first time.
    brought = [answer.line for answer in turn.answers] if right else []
    harmless = (*answers, *labelled.get("may", []))
    stray = [
        line for line in turn.lines if not (is_one_of(case, line, harmless) or (line.is_new and line.text in brought))
    ]
    is_off_topic = bool(labelled.get("off_topic"))
    spoken, written = words(turn.reply or ""), [word for line in turn.lines for word in words(line.text)]
    return Counter(
        turns=1,
        answerable=bool(answers),
        answered=bool(right),
        wrong=bool(stray),
        off_topic=is_off_topic,
        taken=is_off_topic and bool(stray or (turn.facts and not turn.lines)),
        with_lines=bool(turn.lines),
        own_words=bool(turn.lines) and turn.source == "model" and spoken != written,
        usual_calls=turn.calls <= 3,
        calls=turn.calls,
    )


async def play(case, conversation, voice):
    plain = Game(case)
    for line in (*conversation.get("before", ()), f"talk {conversation['with']}"):
        await plain.play(read_move(case, plain.progress, line))
    game, played = Game(case, voice, plain.progress), []
    for labelled in conversation["turns"]:
        try:
            move = read_move(case, game.progress, str(labelled["say"]))
            turn = await game.play(move) if isinstance(move, Move) else Turn(0, Move(Verb.ASK))
        except BadMove:
            turn = Turn(0, Move(Verb.ASK))
        played.append((case, conversation["with"], labelled, turn))
    return played


async def measure(folder, language, endpoint=None, most=None):
    calibrations = {}
    if endpoint:
        examiner = Examiner(Connection(endpoint, MemoryLog()), language, None, calibrations)
        results = await asyncio.gather(Judge(examiner).calibrate("c"), Listener(examiner).calibrate("c"))
        print(f"{language}: may judge {results[0].passed}, may understand {results[1].passed}")
    games = [
        play(case, each, endpoint and Voice(endpoint, MemoryLog(), language, calibrations=calibrations))
        for case, each in list(conversations_in(folder, language))[:most]
    ]
    return [turn for played in await asyncio.gather(*games) for turn in played]


def totals(played):
    return sum((score(case, labelled, turn) for case, _, labelled, turn in played), Counter())


def share(count, part, whole):
    return f"{count[part]:d}/{count[whole]} ({count[part] / max(1, count[whole]):.1%})"


def report(options, language, played):
    count = totals(played)
    print(
        f"{language}: answered {share(count, 'answered', 'answerable')}, a line that does not answer",
        f"{share(count, 'wrong', 'turns')}, off-topic taken for the case's {share(count, 'taken', 'off_topic')}",
    )
    if options.model:
        print(
            f"{language}: own words {share(count, 'own_words', 'with_lines')}, at most three calls",
            f"{share(count, 'usual_calls', 'turns')}, {count['calls'] / count['turns']:.2f} calls a turn",
        )
    for case, who, labelled, turn in played:
        marks = score(case, labelled, turn)
        is_miss = bool(marks["wrong"] or marks["taken"] or marks["answerable"] > marks["answered"])
        row = {"to": who, **labelled, "lines": [line.text for line in turn.lines], "reply": turn.reply}
        text = json.dumps(row | {"purpose": turn.purpose, "source": turn.source, "miss": is_miss}, ensure_ascii=False)
        if options.misses and is_miss:
            print(text)
        if options.transcript:
            print(text, file=options.transcript)


async def main(options):
    endpoint = Endpoint(EndpointSettings(options.model, options.base_url, timeout=1800)) if options.model else None
    for language in [options.language] if options.language else ["en", "zh"]:
        report(options, language, await measure("blind" if options.blind else "dev", language, endpoint, options.most))
    if endpoint:
        await endpoint.aclose()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--blind", action="store_true")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--language", choices=["en", "zh"])
    parser.add_argument("--most", type=int, help="play only the first so many conversations")
    parser.add_argument("--transcript", type=argparse.FileType("w", encoding="utf-8"))
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    asyncio.run(main(parser.parse_args()))

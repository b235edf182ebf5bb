"""Decides which lines of its story a suspect gives to a question or an exhibit, and what the notebook gains."""

from collections.abc import Sequence

from msgspec.structs import replace

from tallytale.knowledge import questioning
from tallytale.knowledge.inconsistencies import Statement
from tallytale.knowledge.questioning import Answer, Reaction, Stance
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.items import held_items
from tallytale.mystery.play.records import HeardDetail, Note, Progress, Turn
from tallytale.mystery.play.story import Teller, fact_of
from tallytale.voice.speaking.cue import CueLine
from tallytale.voice.understanding.story import Purpose, Understanding

Step = tuple[Progress, Turn]

_ABOUT_WHAT_IS_IN_HAND = (Purpose.FOLLOW_UP, Purpose.CHALLENGE, Purpose.REPEAT)


def answer(case: Inquiry, progress: Progress, turn: Turn, who: str, meant: Understanding) -> Step:
    if meant.shown:
        shown = _shown(case, progress, replace(turn, purpose=Purpose.EVIDENCE), who, meant.shown)
        is_news = any(line.is_new for line in shown[1].lines)
        if is_news or any(each.reaction is not Reaction.CALM for each in shown[1].answers) or not meant.lines:
            return shown
        progress, meant = shown[0], replace(meant, purpose=Purpose.QUESTION)
    return _asked(case, progress, replace(turn, purpose=meant.purpose), who, meant)


def _asked(case: Inquiry, progress: Progress, turn: Turn, who: str, meant: Understanding) -> Step:
    sitting, wanted = progress.sitting(who), meant.lines
    about = wanted or (sitting.in_hand if meant.purpose in _ABOUT_WHAT_IS_IN_HAND else ())
    if meant.purpose is Purpose.REPEAT:
        wanted = about
    facts = tuple(dict.fromkeys(fact for line in about if (fact := fact_of(line))))
    memory, answers = questioning.ask(case.beliefs[who], sitting.memory, facts, case.rules)
    progress = progress.with_sitting(who, replace(sitting, memory=memory, in_hand=about or sitting.in_hand))
    progress, turn = _told(case, progress, turn, who, answers, wanted)
    if meant.purpose is Purpose.CHALLENGE:
        # To be doubted is no reason to say the same thing over again.
        turn = replace(turn, lines=tuple(line for line in turn.lines if line.is_new))
    return progress, turn


def _shown(case: Inquiry, progress: Progress, turn: Turn, who: str, ref: str) -> Step:
    sitting, [item] = progress.sitting(who), held_items(case, progress, [ref])
    memory, answers = questioning.show(case.beliefs[who], sitting.memory, item.clue, item.about, case.rules)
    facts = tuple(answer.fact for answer in answers)
    progress = progress.with_sitting(who, replace(sitting, memory=memory, in_hand=facts))
    progress, turn = _told(case, progress, replace(turn, shown=item.ref), who, answers, facts)
    if reaction := Teller(case, progress, who).reaction_to(item.ref):
        is_cornered = any(answer.reaction is Reaction.CORNERED for answer in answers)
        kept = (line for line in turn.lines if line.is_new or is_cornered)
        turn = replace(turn, lines=(CueLine(reaction, item.name), *kept))
    return progress, turn


def _told(
    case: Inquiry, progress: Progress, turn: Turn, who: str, answers: Sequence[Answer], wanted: Sequence[str]
) -> Step:
    """A line that has not been heard comes before its details. Those of a line that has just fallen go unsaid."""
    teller, sitting, facts = Teller(case, progress, who), progress.sitting(who), [each.fact for each in answers]
    notes, details = list(progress.notes), list(progress.details)
    lines: dict[str, CueLine] = {}
    note_of: dict[str | None, int] = {}
    for each in (each for each in answers if each.line):
        is_new = not teller.has_told(each.fact)
        if each.line and (is_new or each.fact in wanted):
            lines[teller.position(each.fact).key] = CueLine(each.line, case.facts[each.fact].topic, is_new)
        # A refusal is noted too, or it would stand out among the answers of those who have nothing to hide.
        if each.line:
            statement = Statement(who, each.fact, each.line, each.values)
            note_of[each.fact] = _noted(notes, Note(statement, each.stance is Stance.TRUTH, progress.turn))
    for line in (teller.line(key) for key in wanted if key not in case.facts):
        if line and line.text:
            lines[line.id] = CueLine(line.text, line.asked, not line.is_told)
            if line.parent in note_of and not (line.is_told or line.is_stopgap):
                details.append(HeardDetail(note_of[line.parent], line.asked, line.text))
    asked = (*(fact for fact in sitting.asked if fact not in facts), *facts)
    sitting = replace(sitting, asked=asked, told=tuple(dict.fromkeys((*sitting.told, *lines))))
    return replace(progress.with_sitting(who, sitting), notes=tuple(notes), details=tuple(details)), replace(
        turn,
        facts=tuple(facts),
        answers=tuple(answers),
        lines=tuple({line.text: line for line in lines.values()}.values()),
        noted=tuple(range(len(progress.notes) + 1, len(notes) + 1)),
    )


def _noted(notes: list[Note], new: Note) -> int:
    """Its number, after adding it if it is not there yet."""
    for number, note in enumerate(notes, 1):
        if note.statement == new.statement and note.is_true == new.is_true:
            return number
    notes.append(new)
    return len(notes)

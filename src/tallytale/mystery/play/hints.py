"""Hints in three grades, each about the solver's next move: a nudge, a direction, and the move itself."""

from msgspec.structs import replace

from tallytale.mystery.case.shape import Case
from tallytale.mystery.play.answering import Step
from tallytale.mystery.play.items import clue_name, held_items, phrases
from tallytale.mystery.play.records import Move, Progress, Turn, Verb
from tallytale.mystery.play.solver import way_to_win

GRADES = 3


def give_hint(case: Case, progress: Progress, turn: Turn) -> Step:
    plan = way_to_win(case, progress)
    first = next(plan)
    move = next(plan) if first.verb is Verb.LEAVE else first
    level = min(GRADES, progress.hint_level + 1) if move == progress.hinted else 1
    words = phrases(case.language)
    text = words.say(
        f"hint.{_kind(case, progress, move, first)}.{level}",
        name=case.suspects[move.suspect].name if move.suspect else "",
        place=case.places[move.place].name if move.place else "",
        topic=case.facts[move.text].topic if move.text in case.facts else move.text,
        items=words.listed(_item_name(case, progress, ref) for ref in move.items),
        count=len(move.items),
        answers=words.sentences(
            words.say("hint.answer", ask=question.ask, answer=question.options[question.answer])
            for question in case.solution.questions.values()
        ),
    )
    hint = words.say("hint", level=level, grades=GRADES, text=text.strip())
    return replace(progress, hints=progress.hints + 1, hinted=move, hint_level=level), replace(turn, hint=hint)


def _kind(case: Case, progress: Progress, move: Move, first: Move) -> str:
    if first.verb is Verb.LEAVE:
        return "leave"
    asked = progress.sitting(move.suspect or "").asked
    is_repeat = any(move.text in (fact, case.facts[fact].topic) for fact in asked)
    return "press" if is_repeat else move.verb.value


def _item_name(case: Case, progress: Progress, clue: str) -> str:
    ref = held_items(case, progress, [clue])[0].ref
    name = clue_name(case, clue)
    return name if ref == clue else phrases(case.language).say("numbered", name=name, ref=ref)

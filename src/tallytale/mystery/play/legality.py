"""Refuses moves that cannot be made. What has not been found is refused in the same words as what does not exist."""

from msgspec.structs import replace

from tallytale.files.wording import excerpt
from tallytale.models.replies import safe_text
from tallytale.mystery.case.shape import Case, Inquiry
from tallytale.mystery.play.items import held_item, held_items, phrases
from tallytale.mystery.play.records import LONGEST_QUESTION, BadMove, Move, Progress, Verb
from tallytale.voice.words import normalised

_ADDRESSED = (Verb.ASK, Verb.SHOW, Verb.TALK, Verb.ACCUSE)


def refusal(case: Inquiry, why: str, /, **values: object) -> BadMove:
    return BadMove(phrases(case.language).say(f"refused.{why}", **values))


def no_such_suspect(case: Inquiry, named: str | None) -> BadMove:
    names = phrases(case.language).listed(suspect.name for suspect in case.suspects.values())
    return refusal(case, "suspect" if named else "nobody", named=excerpt(named or ""), names=names)


def no_such_place(case: Inquiry, progress: Progress, named: str | None) -> BadMove:
    names = phrases(case.language).listed(case.places[key].name for key in progress.places)
    return refusal(case, "place" if named else "nowhere", named=excerpt(named or ""), names=names)


def legal(case: Inquiry, progress: Progress, move: Move) -> Move:
    """The move with only what its verb uses, and each item under its lasting reference."""
    if progress.solved is not None:
        raise refusal(case, "over")
    if move.verb in (Verb.HINT, Verb.ACCUSE) and not isinstance(case, Case):
        raise refusal(case, "no_case")
    if move.verb in _ADDRESSED and move.suspect not in case.suspects:
        raise no_such_suspect(case, move.suspect)
    match move.verb:
        case Verb.ASK:
            return Move(move.verb, move.suspect, _question(case, move.text))
        case Verb.SHOW if len(move.items) != 1:
            raise refusal(case, "one_item")
        case Verb.SHOW:
            return Move(move.verb, move.suspect, items=_held(case, progress, move.items))
        case Verb.TALK:
            return Move(move.verb, move.suspect)
        case Verb.SEARCH if move.place not in progress.places:
            raise no_such_place(case, progress, move.place)
        case Verb.SEARCH:
            return Move(move.verb, place=move.place)
        case Verb.ACCUSE if isinstance(case, Case):
            offered = replace(move, text="", place=None, items=_held(case, progress, move.items))
            return _untried(case, progress, _accusation(case, offered))
    return Move(move.verb)


def _question(case: Inquiry, text: str) -> str:
    if len(text) > LONGEST_QUESTION:
        raise refusal(case, "long", most=LONGEST_QUESTION)
    if question := " ".join(safe_text(text).split()):
        return question
    raise refusal(case, "no_question")


def _held(case: Inquiry, progress: Progress, refs: tuple[str, ...]) -> tuple[str, ...]:
    for ref in refs:
        if not held_item(case, progress, ref):
            raise refusal(case, "item", named=excerpt(ref))
    return tuple(dict.fromkeys(item.ref for item in held_items(case, progress, refs)))


def _untried(case: Case, progress: Progress, move: Move) -> Move:
    for tried in progress.tries:
        if (tried.suspect, set(tried.items), tried.answers) == (move.suspect, set(move.items), move.answers):
            raise refusal(case, "same_try")
    return move


def _accusation(case: Case, move: Move) -> Move:
    questions, words = case.solution.questions, phrases(case.language)
    if not move.items:
        raise refusal(case, "no_proof")
    if len(move.items) > case.solution.most_items:
        raise refusal(case, "too_many", most=case.solution.most_items, count=len(move.items))
    keys = {normalised(key): key for key in questions}
    if strays := [key for key in move.answers if normalised(key) not in keys]:
        raise refusal(case, "stray_answer", named=excerpt(strays[0]))
    given = {keys[normalised(key)]: normalised(answer).strip() for key, answer in move.answers.items()}
    answers, lines = {}, []
    for key, question in questions.items():
        options = {str(number): option for number, option in enumerate(question.options, 1)}
        options |= {normalised(option): option for option in question.options}
        if given.get(key) in options:
            answers[key] = options[given[key]]
        else:
            lines.append(question.ask)
            lines += [f"  {key}={number}  {text}" for number, text in enumerate(question.options.values(), 1)]
    if lines:
        raise BadMove("\n".join([words.say("refused.unanswered"), *lines]))
    return replace(move, answers=answers)

"""The authored words for a turn, and the cue from which a model may word them afresh."""

from msgspec import Struct

from tallytale.knowledge.questioning import Reaction, Stance
from tallytale.language import capitalised
from tallytale.ledger.dice import pick
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.items import phrases
from tallytale.mystery.play.records import Turn, Verb


class Script(Struct, frozen=True):
    reply: str
    direction: str | None = None
    lines: tuple[str, ...] = ()  # for a model to word; empty when the reply is always spoken as written
    has_content: bool = False
    reaction: Reaction = Reaction.CALM


def script_for(case: Inquiry, turn: Turn, who: str) -> Script:
    words, suspect = phrases(case.language), case.suspects[who]

    def stock(kind: str) -> str:
        # Chosen by the turn alone, so that silence about a secret cannot be told from ignorance.
        own: tuple[str, ...] = getattr(suspect.lines, kind)
        if own:
            return pick(own, kind, turn.number)
        return words.vary(f"line.{kind}", turn.number, name=capitalised(suspect.name))

    if turn.move.verb is Verb.TALK:
        return Script(stock("greeting"))
    if turn.move.verb is Verb.ASK and not turn.answers:
        return Script(stock("unclear"))
    told = [answer for answer in turn.answers if answer.stance is not Stance.IGNORANCE]
    lines = list(dict.fromkeys(answer.line or stock("concedes") for answer in told))
    if not told:
        lines.append(stock("unknown" if turn.answers else "unmoved"))
    elif len(told) < len(turn.answers):
        lines.append(words.say("line.unknown.rest"))
    reaction = max((answer.reaction for answer in told), key=_DRAMA.index, default=Reaction.CALM)
    opener = stock("insists") if told and told[0].reaction is Reaction.CORNERED else ""
    return Script(
        words.sentences([opener, *lines]),
        None if reaction is Reaction.CALM else stock(reaction.value),
        tuple(lines),
        any(answer.line for answer in told),
        reaction,
    )


_DRAMA = (Reaction.CALM, Reaction.SHAKEN, Reaction.CORRECTED, Reaction.CORNERED, Reaction.RETREATS, Reaction.ADMITS)

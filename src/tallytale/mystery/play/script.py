"""The authored words for a turn: the story's lines, and the stock phrases around them or in their place."""

from msgspec import Struct

from tallytale.knowledge.questioning import Reaction, Stance
from tallytale.language import capitalised
from tallytale.ledger.dice import pick
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.items import phrases
from tallytale.mystery.play.records import Turn
from tallytale.voice.understanding.story import Purpose

_DRAMA = (Reaction.CALM, Reaction.SHAKEN, Reaction.CORRECTED, Reaction.CORNERED, Reaction.RETREATS, Reaction.ADMITS)
_WITH_NO_LINE = {
    None: "greeting",
    # Not "I don't know": the question may have been misread, and nobody lies except on purpose.
    Purpose.QUESTION: "no_answer",
    Purpose.FOLLOW_UP: "no_more",
    Purpose.CHALLENGE: "stands_by",
    Purpose.ACCUSATION: "accused",
    Purpose.EVIDENCE: "unmoved",
    Purpose.REPEAT: "no_more",
    Purpose.GREETING: "greeting",
    Purpose.COURTESY: "courtesy",
    Purpose.SMALL_TALK: "small_talk",
    Purpose.UNCLEAR: "unclear",
}


class Script(Struct, frozen=True):
    reply: str
    stock: tuple[str, ...]
    direction: str | None
    reaction: Reaction


def script_for(case: Inquiry, turn: Turn, who: str) -> Script:
    words, suspect = phrases(case.language), case.suspects[who]

    def phrase(kind: str) -> str:
        # Chosen by the turn alone, so that silence about a secret cannot be told from ignorance.
        if own := getattr(suspect.lines, kind, ()):
            return str(pick(own, kind, turn.number))
        return words.vary(f"line.{kind}", turn.number, name=capitalised(suspect.name))

    stances = [answer.stance for answer in turn.answers]
    reaction = max((answer.reaction for answer in turn.answers), key=_DRAMA.index, default=Reaction.CALM)
    before, after = [], ["concedes"] if Stance.CONCESSION in stances else []
    if not turn.lines:
        is_unknown = Stance.IGNORANCE in stances and turn.purpose not in (Purpose.FOLLOW_UP, Purpose.CHALLENGE)
        before = [] if after else ["unknown" if is_unknown else _WITH_NO_LINE[turn.purpose]]
    elif reaction is Reaction.CORNERED:
        before += ["insists"] if turn.lines[0].text in (answer.line for answer in turn.answers) else []
    elif turn.purpose is not Purpose.REPEAT and not any(line.is_new for line in turn.lines):
        before.append("again")
    elif turn.lines[0].text in (suspect.intro, suspect.name):
        before.append("self")
    opening = [phrase(kind) for kind in before]
    after += ["unknown.rest"] if turn.lines and Stance.IGNORANCE in stances else []
    closing = [phrase(kind) for kind in after]
    return Script(
        words.sentences([*opening, *(line.text for line in turn.lines), *closing]),
        (*opening, *closing),
        None if reaction is Reaction.CALM else phrase(reaction.value),
        reaction,
    )

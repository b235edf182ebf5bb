"""Checks a caller's beliefs, and copies them so that a later change to its lists cannot undo the check."""

from collections.abc import Iterator
from math import ceil

import msgspec
from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.knowledge.beliefs import Belief, Lie, State
from tallytale.knowledge.ladders import Pressure, breaking, clues_of, threshold
from tallytale.library.arguments import listed, named, text, wrong

RULES = Pressure()


def sound_beliefs(given: object) -> dict[str, Belief]:
    beliefs = {fact: _belief(belief, fact) for fact, belief in named(given, "`beliefs`").items()}
    if faults := [f"{fact} {fault}." for fact, belief in beliefs.items() for fault in _faults(belief)]:
        raise BadInput("\n".join(faults))
    return beliefs


def storable(fact: str, belief: Belief) -> Belief:
    """A sound belief as it will come back from a save. Pressure is whole, so a threshold can be rounded up."""
    lies = [
        lie if lie.gives_way_at is None else replace(lie, gives_way_at=ceil(max(0, lie.gives_way_at)))
        for lie in belief.lies
    ]
    try:
        return _belief(msgspec.json.decode(msgspec.json.encode(replace(belief, lies=lies)), type=Belief), fact)
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise BadInput(f"{fact} has a part that cannot be saved: {error}.") from None


def _belief(belief: object, fact: str) -> Belief:
    if not isinstance(belief, Belief):
        raise wrong(belief, fact, "a Belief")
    if (state := text(belief.state, f"`state` of {fact}")) not in tuple(State):
        raise BadInput(f"{fact} has the state {state!r}, which is none of {', '.join(State)}.")
    for field in ("says", "refusal", "corrected_says"):
        if (line := getattr(belief, field)) is not None:
            text(line, f"`{field}` of {fact}")
    lies = tuple(_lie(lie, fact) for lie in listed(belief.lies, f"`lies` of {fact}"))
    corrected_by = _clues(belief.corrected_by, f"`corrected_by` of {fact}")
    return replace(belief, state=State(state), lies=lies, corrected_by=corrected_by)


def _lie(lie: object, fact: str) -> Lie:
    if not isinstance(lie, Lie):
        raise wrong(lie, f"Each lie of {fact}", "a Lie")
    if not isinstance(lie.gives_way_at, int | float | None):
        raise wrong(lie.gives_way_at, f"`gives_way_at` of {fact}", "a number")
    what = f"`break_by` of {fact}"
    entries = tuple(_clues([each] if isinstance(each, str) else each, what) for each in listed(lie.break_by, what))
    return replace(lie, claim=text(lie.claim, f"Each lie's `claim` of {fact}"), break_by=entries)


def _clues(clues: object, what: str) -> tuple[str, ...]:
    return tuple(text(clue, f"Each clue in {what}") for clue in listed(clues, what))


def _faults(belief: Belief) -> Iterator[str]:
    if not belief.says and (belief.lies or belief.state in (State.KNOWN, State.BELIEVES)):
        yield "needs `says`: the truth, the mistake or the admission"
    if (belief.lies or belief.refusal) and belief.state != State.CONCEALED:
        yield "has a lie or a refusal, but is not concealed"
    if belief.corrected_by and belief.state != State.BELIEVES:
        yield "has `corrected_by`, but is not a mistake"
    if len(breaking(belief.lies, clues_of(belief.lies))) < len(belief.lies) or breaking(belief.lies, ()):
        yield "has a lie with no entry of its own in `break_by`"
    if not all(threshold(belief.lies, step, RULES) <= RULES.most for step in range(len(belief.lies))):
        yield f"has a lie that never gives way, since pressure stops at {RULES.most}"

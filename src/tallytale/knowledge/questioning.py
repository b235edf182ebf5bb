"""What a character says when asked or shown something, and what that leaves in its memory."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tallytale.knowledge.beliefs import NO_BELIEF, Belief, Beliefs, State, Values
from tallytale.knowledge.ladders import Pressure, breaking, clues_of, threshold


class Stance(StrEnum):
    TRUTH = "truth"
    LIE = "lie"
    MISTAKE = "mistake"
    IGNORANCE = "ignorance"
    REFUSAL = "refusal"
    CONCESSION = "concession"  # gives up a mistake, with nothing to put in its place


class Reaction(StrEnum):
    CALM = "calm"
    SHAKEN = "shaken"  # by a clue that bears on the ladder, but does not yet break this lie
    CORNERED = "cornered"
    RETREATS = "retreats"
    ADMITS = "admits"
    CORRECTED = "corrected"


class Answer(Struct, frozen=True):
    """`line` is all that may be said. It is None for ignorance and for a concession."""

    fact: str
    state: State
    stance: Stance
    line: str | None = None
    reaction: Reaction = Reaction.CALM
    lie: str | None = None
    pressure: int = 0
    values: Values = Values()


class Secret(Struct, frozen=True, omit_defaults=True):
    pressure: int = 0
    step: int = 0  # how many lies have given way
    from_questions: int = 0  # pressure added by questions in this conversation


class QuestioningState(Struct, frozen=True, omit_defaults=True):
    """All that questioning has done to one character. Stored, so a field may be added but never changed."""

    secrets: dict[str, Secret] = {}
    shown: tuple[str, ...] = ()
    corrected: dict[str, str] = {}  # the clue that corrected each mistake
    discussed: tuple[str, ...] = ()  # secrets, the latest last

    def secret(self, fact: str) -> Secret:
        return self.secrets.get(fact, _UNTOUCHED)


Outcome = tuple[QuestioningState, tuple[Answer, ...]]

_UNTOUCHED = Secret()


def ask(beliefs: Beliefs, memory: QuestioningState, facts: Sequence[str], rules: Pressure) -> Outcome:
    """A question about one fact or several. It presses on each secret among them, and moves one ladder at most."""
    secrets = [fact for fact in facts if beliefs.get(fact, NO_BELIEF).state == State.CONCEALED]
    for fact in secrets:
        room = rules.most_in_conversation - memory.secret(fact).from_questions
        memory = _pressed(memory, fact, min(rules.question, room), rules, by_question=True)
    moving = next((fact for fact in secrets if _can_move(beliefs[fact], memory, fact, rules)), None)
    answers = []
    for fact in facts:
        memory, answer = _answer(beliefs.get(fact, NO_BELIEF), memory, fact, moves=fact == moving)
        answers.append(answer)
    return memory, tuple(answers)


def show(
    beliefs: Beliefs, memory: QuestioningState, clue: str | None, about: Sequence[str], rules: Pressure
) -> Outcome:
    """`about` lists the facts that the thing shown concerns. A lie or a mistake is shown with no `clue`.

    There is no answer if the thing means nothing to the character, or nothing that it will admit.
    """
    borne_on = [fact for fact, belief in beliefs.items() if clue in clues_of(belief.lies)]
    if clue is not None and clue not in memory.shown:
        memory = replace(memory, shown=(*memory.shown, clue))
        for fact in borne_on:
            memory = _pressed(memory, fact, rules.clue, rules)
    answers = []
    put_right = [fact for fact, belief in beliefs.items() if clue in belief.corrected_by]
    for fact in put_right:
        if clue and fact not in memory.corrected:
            memory = replace(memory, corrected=memory.corrected | {fact: clue})
            memory, answer = _answer(beliefs[fact], memory, fact)
            answers.append(replace(answer, reaction=Reaction.CORRECTED))
    ladders = borne_on or [fact for fact in about if beliefs.get(fact, NO_BELIEF).lies]
    if ladders:
        fact = max(ladders, key=lambda fact: _urgency(beliefs[fact], memory, fact, rules))
        memory, answer = _answer(beliefs[fact], memory, fact, moves=_can_move(beliefs[fact], memory, fact, rules))
        is_shaken = (
            fact in borne_on and answer.stance in (Stance.LIE, Stance.REFUSAL) and answer.reaction is Reaction.CALM
        )
        answers.append(replace(answer, reaction=Reaction.SHAKEN) if is_shaken else answer)
    if not answers:
        remarks = (_answer(beliefs.get(fact, NO_BELIEF), memory, fact)[1] for fact in (*put_right, *about))
        answers = [remark for remark in remarks if remark.stance is not Stance.IGNORANCE][:1]
    return memory, tuple(answers)


def leave(memory: QuestioningState) -> QuestioningState:
    return replace(memory, secrets={fact: replace(secret, from_questions=0) for fact, secret in memory.secrets.items()})


def after_learning(memory: QuestioningState, fact: str, belief: Belief, rules: Pressure) -> QuestioningState:
    """A new belief starts at the top of its ladder, under the pressure of the clues that have already been shown."""
    memory = replace(
        memory,
        secrets={key: each for key, each in memory.secrets.items() if key != fact},
        corrected={key: clue for key, clue in memory.corrected.items() if key != fact},
        discussed=tuple(key for key in memory.discussed if key != fact),
    )
    shown = clues_of(belief.lies).intersection(memory.shown)
    return _pressed(memory, fact, rules.clue * len(shown), rules) if shown else memory


def _pressed(
    memory: QuestioningState, fact: str, amount: int, rules: Pressure, *, by_question: bool = False
) -> QuestioningState:
    before = memory.secret(fact)
    from_questions = before.from_questions + (amount if by_question else 0)
    after = Secret(min(rules.most, before.pressure + amount), before.step, from_questions)
    return replace(memory, secrets=memory.secrets | {fact: after})


def _is_broken(belief: Belief, memory: QuestioningState, fact: str) -> bool:
    return len(breaking(belief.lies, memory.shown)) > memory.secret(fact).step


def _can_move(belief: Belief, memory: QuestioningState, fact: str, rules: Pressure) -> bool:
    secret = memory.secret(fact)
    return _is_broken(belief, memory, fact) and secret.pressure >= threshold(belief.lies, secret.step, rules)


def _urgency(belief: Belief, memory: QuestioningState, fact: str, rules: Pressure) -> tuple[int, ...]:
    """Of several ladders, one that can move comes first, then one that is broken, then the last discussed."""
    return (
        _can_move(belief, memory, fact, rules),
        _is_broken(belief, memory, fact),
        memory.secret(fact).step < len(belief.lies),
        memory.discussed.index(fact) if fact in memory.discussed else -1,
    )


def _answer(
    belief: Belief, memory: QuestioningState, fact: str, *, moves: bool = False
) -> tuple[QuestioningState, Answer]:
    silent = Answer(fact, State(belief.state), Stance.IGNORANCE, pressure=memory.secret(fact).pressure)
    match belief.state:
        case State.KNOWN:
            return memory, replace(silent, stance=Stance.TRUTH, line=belief.says, values=belief.values)
        case State.BELIEVES if fact not in memory.corrected:
            return memory, replace(silent, stance=Stance.MISTAKE, line=belief.says, values=belief.values)
        case State.BELIEVES:
            stance = Stance.TRUTH if belief.corrected_says else Stance.CONCESSION
            return memory, replace(silent, stance=stance, line=belief.corrected_says)
        case State.CONCEALED if belief.lies:
            return _from_ladder(belief, memory, silent, moves=moves)
        case State.CONCEALED if belief.refusal:
            return memory, replace(silent, stance=Stance.REFUSAL, line=belief.refusal)
    return memory, silent


def _from_ladder(
    belief: Belief, memory: QuestioningState, silent: Answer, *, moves: bool
) -> tuple[QuestioningState, Answer]:
    fact, has_lied = silent.fact, silent.fact in memory.discussed
    secret = replace(memory.secret(fact), step=memory.secret(fact).step + moves)
    discussed = (*(other for other in memory.discussed if other != fact), fact)
    memory = replace(memory, secrets=memory.secrets | {fact: secret}, discussed=discussed)
    if secret.step == len(belief.lies):
        reaction = Reaction.ADMITS if moves else Reaction.CALM
        return memory, replace(silent, stance=Stance.TRUTH, line=belief.says, reaction=reaction, values=belief.values)
    lie = belief.lies[secret.step]
    reaction = Reaction.CORNERED if _is_broken(belief, memory, fact) else Reaction.CALM
    reaction = Reaction.RETREATS if moves and has_lied else reaction
    stance = Stance.REFUSAL if lie.claim == belief.refusal else Stance.LIE
    return memory, replace(silent, stance=stance, line=lie.claim, reaction=reaction, lie=lie.id, values=lie.values)

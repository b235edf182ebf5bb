"""Turns a summons into what the seat is shown, and the seat's move into a decision."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace
from pydantic import ValidationError

from tallytale.files.wording import excerpt, printable
from tallytale.language import capitalised
from tallytale.world.builtin.minding import chore
from tallytale.world.minds.mind import Notice
from tallytale.world.period.year_end import MOST_EVENTS
from tallytale.world.runs.seating import Decided, Duty, Summons
from tallytale.world.seats import acting, talking, verdicts, year_end
from tallytale.world.seats.forms import ActForm, FaceForm, Form, HandOver, RememberForm, SpeakForm
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.ready_lines import ready_lines
from tallytale.world.seats.shape import Day, Named, ReadyMove, SeatTurn, TurnKind
from tallytale.world.seats.sheet import sheet

F = TypeVar("F", bound=Form)


def idle_turn(naming: Naming, kind: TurnKind, why: str, news: list[Day]) -> SeatTurn:
    """A turn with nothing to answer."""
    view, setting = naming.view, naming.setting
    held = {asset: view.held[asset] for asset in setting.assets if asset in view.held} | view.at_hand
    return SeatTurn(
        id=None,
        kind=kind,
        character=Named(view.who, view.me.name, view.me.role),
        language=setting.pack.language,
        year=view.year,
        period=view.period,
        date=setting.date(view.year, view.period),
        question=naming.words.say(f"question.{why}", name=view.me.name, year=view.year, most=MOST_EVENTS),
        news=news,
        sheet=sheet(naming),
        holdings=naming.aliased(held),
        names=naming.vocabulary(),
        options=[],
        health=view.health,
    )


def turn_for(
    naming: Naming, summons: Summons, news: list[Day], searches: Sequence[Notice], *, has_model: bool
) -> SeatTurn:
    words, setting = naming.words, naming.setting
    turn = replace(idle_turn(naming, summons.duty.value, summons.duty.value, news), id=summons.id)
    if summons.conversation:
        talk = summons.conversation
        return replace(
            turn, scene=talking.company(naming, talk, has_model=has_model), options=list(ready_lines(naming, talk))
        )
    if summons.duty is Duty.ACT:
        actions = acting.actions_open(naming, has_model=has_model)
        if (key := f"stopped.{summons.stopped_by}") in words:
            turn = replace(turn, question=setting.words.sentences([words.say(key), turn.question]))
        return replace(turn, actions=actions, options=list(acting.ready_acts(naming, actions)))
    turn = replace(turn, date=words.say("year_end", year=turn.year))
    if summons.duty is Duty.REMEMBER:
        offered = year_end.memorable(naming, summons.notices)
        memories = [
            Named(number, capitalised(naming.to_you(each.summary)), source)
            for number, (source, each) in offered.items()
        ]
        first = ReadyMove(words.say("ready.keep"), {"keep": list(offered)[:MOST_EVENTS]})
        return replace(turn, memories=memories, options=[first])
    reckoning = verdicts.reckoning_of(summons.view, summons.events, searches)
    stances = [ReadyMove(words.say(f"ready.{key}"), {"clings": key == "clings"}) for key in ("lets_go", "clings")]
    return replace(turn, reckoning=reckoning, options=stances)


def decide(naming: Naming, summons: Summons, move: Mapping[str, object], *, has_model: bool) -> Decided:
    """Raises `BadInput`, going only by what the character knows."""
    if "auto" in move:
        if not (_read(naming, HandOver, move).carry_on and summons.duty is Duty.ACT):
            return Decided(built_in=True)
        diary, intent = chore(summons.view, None) or (None, None)
        return Decided(diary, intent, built_in=bool(intent), carries_on=True)
    if summons.conversation:
        return talking.speak(naming, summons.conversation, _read(naming, SpeakForm, move))
    if summons.duty is Duty.ACT:
        return acting.act(naming, _read(naming, ActForm, move), has_model=has_model)
    if summons.duty is Duty.REMEMBER:
        return year_end.remember(naming, summons.notices, _read(naming, RememberForm, move))
    return year_end.face(naming, _read(naming, FaceForm, move))


def _read(naming: Naming, form: type[F], move: Mapping[str, object]) -> F:
    try:
        return form.model_validate(move)
    except ValidationError as error:
        first = error.errors()[0]
        field = printable(excerpt(".".join(map(str, first["loc"]))))
        key = {"missing": "missing", "extra_forbidden": "extra"}.get(first["type"], "field")
        fields = naming.words.say("comma").join(form.model_fields)
        raise naming.refusal(key, field=field, problem=first["msg"], fields=fields) from None

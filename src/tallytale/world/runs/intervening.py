"""The owner's interventions: checked against the world as it stands, and queued for the next period.

They are numbered in the calls table and a world counts those that it has had, so one that comes too late for its
period, while another process is playing, is carried out in the next.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct
from pydantic import ValidationError

from tallytale.errors import BadInput, Stopped
from tallytale.files import one_of, printable, suggest
from tallytale.files.wording import excerpt
from tallytale.language import Phrasebook
from tallytale.ledger.entries import Hand, Reason, Refusal, Transaction
from tallytale.store.call_log import INTERVENTION, StoredCalls, from_outside
from tallytale.store.stream import Conflict
from tallytale.world.pack.interventions import FIELDS, lacking, spare
from tallytale.world.pack.shape import Intervention
from tallytale.world.period.interventions import begin_step, carry_out
from tallytale.world.period.opening import open_books
from tallytale.world.runs.run import Run, encode
from tallytale.world.setting.records import Intervened, Record
from tallytale.world.setting.salience import is_sequel
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import describe, describe_standing
from tallytale.world.state.world import World

MOST_QUEUED = 200


class Queued(Struct, frozen=True):
    """An intervention that was accepted. `text` is what it would do to the world as that stands."""

    year: int
    period: int
    date: str
    text: str


class Leverage(Struct, frozen=True):
    """The interventions that are waiting, and the names, by id, that another may use."""

    waiting: list[Queued]
    date: str  # on which another would be carried out
    characters: dict[str, str]  # the living
    items: dict[str, str]
    hazards: dict[str, str]
    standings: dict[str, str]
    between_two: list[str]  # the standings that need an `other`


def leverage(run: Run) -> Leverage:
    world, waiting, _ = _as_it_will_stand(run, StoredCalls(run.stream))
    setting, pack = world.setting, world.setting.pack
    return Leverage(
        waiting,
        setting.date(world.year, world.period),
        {who: setting.name(who) for who in world.books.people if world.books.is_alive(who)},
        {key: setting.label(key) for key in setting.assets},
        {key: each.name for key, each in pack.hazards.items()},
        {key: each.name for key, each in pack.standings.items()},
        [key for key, each in pack.standings.items() if each.joins == 2],
    )


def intervene(run: Run, request: Mapping[str, object]) -> Queued:
    """`request` has a `kind` and its fields. Raises `BadInput`, and then nothing is stored."""
    wish, log = _read(request), StoredCalls(run.stream)
    while True:
        world, waiting, step = _as_it_will_stand(run, log)
        if len(waiting) >= MOST_QUEUED:
            raise BadInput(f"{MOST_QUEUED} interventions are waiting already. Let {run.name} go on first.")
        order = Intervened(Hand.OWNER, step, _resolved(world.setting, wish).as_request(), world.interventions + 1)
        records = carry_out(world, order)
        if isinstance(refusal := records[0], Refusal):
            raise BadInput(_why_not(world, Intervention.model_validate(order.request), refusal.reason))
        log.turn_to(step)
        try:
            log.record(from_outside(_key(order.number), INTERVENTION, "", encode(order)))
        except Conflict:
            continue  # another has taken its number, and may have changed what can be done
        return _queued(world, records)


def queued_for(log: StoredCalls, world: World, step: int | None = None) -> Iterator[Intervened]:
    """Those that the world has not had yet. Given a step, only those that are due by then."""
    for number in count(world.interventions + 1):
        if (call := log.by_key(_key(number))) is None:
            return
        try:
            order = msgspec.json.decode(call.reply, type=Intervened)
            Intervention.model_validate(order.request)
        except (msgspec.DecodeError, ValidationError):
            raise Stopped("An intervention is damaged, or from a newer Tallytale.") from None
        if step is not None and order.due > step:
            return
        yield order


def _key(number: int) -> str:
    return f"{INTERVENTION}/{number}"


def _as_it_will_stand(run: Run, log: StoredCalls) -> tuple[World, list[Queued], int]:
    """A copy of the world to try things on, after those that are waiting; those; and the step for another."""
    last = run.last_step()
    world, waiting = run.world_at(last), []
    if last < 0:
        open_books(world)
    orders = list(queued_for(log, world))
    free = _next_period(run, log, max([last + 1, *(each.due for each in orders)]))
    for step in filter(run.settings.is_period, range(last + 1, free + 1)):
        world.prelude = []
        begin_step(world, step)
        while orders and orders[0].due <= step:
            waiting.append(_queued(world, carry_out(world, orders.pop(0))))
    return world, waiting, free


def _next_period(run: Run, log: StoredCalls, first: int) -> int:
    return next(step for step in count(first) if run.settings.is_period(step) and not log.has_begun(step))


def _read(request: Mapping[str, object]) -> Intervention:
    kind = request.get("kind") if isinstance(request, Mapping) else None
    if not isinstance(kind, str) or kind not in FIELDS:
        raise _unknown("kind of intervention", str(kind), FIELDS)
    fields = {key: value for key, value in request.items() if value is not None}
    allowed = [*FIELDS[kind][0], *FIELDS[kind][1]]
    for key in (key for key in fields if key != "kind" and key not in allowed):
        raise BadInput(f"`{kind}` takes no {_quoted(str(key))}. It takes {', '.join(allowed)}.")
    if isinstance(to := fields.get("to"), str | list):
        fields["to"] = (to,) if isinstance(to, str) else tuple(to)
    try:
        return Intervention.model_validate(fields, strict=True)
    except ValidationError as faults:
        fault = faults.errors()[0]
        raise BadInput(f"The `{fault['loc'][0]}` of `{kind}` will not do. {fault['msg']}.") from None


def _resolved(setting: Setting, wish: Intervention) -> Intervention:
    """With ids in place of names."""
    pack = setting.pack
    sections: dict[str, Mapping[str, Any]] = {"item": setting.assets, "hazard": pack.hazards}
    sections |= {"standing": pack.standings, "home": pack.places}
    ids: dict[str, object] = {"to": tuple(map(setting.require, wish.to))}
    ids |= {field: setting.require(name) for field in ("character", "other") if (name := getattr(wish, field))}
    for field, declared in sections.items():
        if name := getattr(wish, field):
            by_name = {each.name.casefold(): key for key, each in declared.items()}
            ids[field] = name if name in declared else by_name.get(name.casefold())
            if ids[field] is None:
                raise _unknown("place" if field == "home" else field, name, declared)
    wish = wish.model_copy(update=ids)
    _require_fields(setting, wish)
    return wish


def _require_fields(setting: Setting, wish: Intervention) -> None:
    joins = setting.standings[wish.standing].joins if wish.standing else 0
    if missing := lacking(wish.kind, wish.given, joins=joins, has_extras=setting.pack.extras is not None):
        instead = " Or give a `standing`." if "deed" in missing else ""
        raise BadInput(f"This `{wish.kind}` needs {' and '.join(f'`{each}`' for each in missing)}.{instead}")
    for field in spare(wish.kind, wish.given, joins=joins):
        raise BadInput(f"With the standing {wish.standing}, `{wish.kind}` takes no `{field}`.")
    if wish.other and wish.other == wish.character:
        raise BadInput("`character` and `other` must be two different people.")
    if wish.kind == "reveal" and (kept := len(setting.secrets_of(wish.character or ""))) < (wish.secret or 1):
        name = setting.name(wish.character)
        raise BadInput(f"{name} has no secret number {wish.secret}, only {kept}." if kept else f"{name} has no secret.")


def _unknown(what: str, name: str, known: Collection[str]) -> BadInput:
    hint = suggest(name, list(known), f"name {one_of(list(known))}.") if known else "This world has none."
    return BadInput(f"There is no {what} {_quoted(name)}. {hint}")


def _quoted(text: str) -> str:
    return repr(printable(excerpt(text)))


def _queued(world: World, records: list[Record]) -> Queued:
    setting = world.setting
    entries = (each for each in records if isinstance(each, Transaction) and not is_sequel(each))
    text = setting.words.sentences(describe(setting, each) for each in entries)
    text = text or Phrasebook(setting.pack.language, "comparison").say("overtaken")
    return Queued(world.year, world.period, setting.date(world.year, world.period), text)


def _why_not(world: World, wish: Intervention, reason: Reason) -> str:
    setting, books = world.setting, world.books
    name, parties = setting.name(wish.character), {wish.character, wish.other} - {None}
    match reason:
        case Reason.DEAD:
            gone = next(who for who in (wish.character, wish.other) if who and not books.is_alive(who))
            name = setting.name(gone)
            return f"{name} has left for good." if books.people[gone].has_left else f"{name} is dead."
        case Reason.NO_TARGET:
            return f"Nobody but {name} would be there to hear it."
        case Reason.INSUFFICIENT_HOLDINGS:
            return f"{name} has no {setting.label(wish.item or setting.money)} to lose."
        case Reason.UNKNOWN_STANDING:
            return f"{name} has no such standing to end."
        case Reason.ALREADY_HELD if wish.standing:
            rival = max(books.holders_of(wish.standing), key=lambda each: len(parties & {*each.parties}))
            return f"That cannot begin while {describe_standing(setting, rival)}. End that first."
        case Reason.ALREADY_HELD:
            return f"Someone here already goes by {_quoted(wish.name or '')}."
    return f"The ledger refuses it: {reason}."

"""The model calls of one run or game, each stored as it returns, and what people decide from outside."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, case, func, select

from tallytale.models.calls import Call
from tallytale.store.prepared import fetch
from tallytale.store.stream import Conflict, Stream, insert_if_new
from tallytale.store.tables import calls

_FIELDS = [calls.c[name] for name in Call.__struct_fields__]
_ONE_CALL = select(*_FIELDS).where(*(calls.c[name] == bindparam(name) for name in ("run_id", "step", "key", "attempt")))
_BY_KEY = select(*_FIELDS).where(calls.c.run_id == bindparam("run"), calls.c.key == bindparam("key"))
_COUNT = select(func.count()).where(calls.c.run_id == bindparam("run"), calls.c.step == bindparam("step"))
_LATEST = (
    select(calls.c.step, *_FIELDS)
    .where(calls.c.run_id == bindparam("run"), calls.c.step >= bindparam("since"), calls.c.role == bindparam("role"))
    .order_by(calls.c.step.desc())
)
_MADE_IN = (
    select(*_FIELDS)
    .where(calls.c.run_id == bindparam("run"), calls.c.step.between(bindparam("first"), bindparam("last")))
    .order_by(calls.c.step, calls.c.key)
)
_NO_MODEL = ""
INTERVENTION = "intervention"  # the role of what is queued for a step that has not begun
_BEGUN = _COUNT.where(calls.c.role != INTERVENTION)


def from_outside(key: str, role: str, sent: str, meaning: str) -> Call:
    """A decision that is kept as a model's reply is, so that a run resumes, replays and forks with it."""
    return Call(key, 0, role, _NO_MODEL, sent, meaning, None, 0, 0, 0)


class CallTotals(Struct, frozen=True):
    calls: int  # repairs not included
    valid_at_once: int
    repairs: int
    repaired: int
    retries: int
    prompt_tokens: int
    completion_tokens: int
    prompt_characters: int

    @property
    def failed(self) -> int:
        return self.calls - self.valid_at_once - self.repaired

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


class StoredCalls:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._step = 0
        self._recorded: dict[tuple[str, int], Call] = {}

    def turn_to(self, step: int) -> None:
        """Take up a step, with whatever calls an earlier try at it has left."""
        self._step = step
        with self._stream.database.reading() as connection:
            made = [Call(*row) for row in fetch(connection, _MADE_IN, run=self._stream.id, first=step, last=step)]
        self._recorded = {(call.key, call.attempt): call for call in made}

    def made_in(self, steps: range) -> Iterator[Call]:
        where = {"run": self._stream.id, "first": steps.start, "last": steps.stop - 1}
        with self._stream.database.reading() as connection:
            yield from (Call(*row) for row in connection.execute(_MADE_IN, where))

    def taken_up(self, key: str) -> Call | None:
        """Among those that were there when the step was taken up."""
        return self._recorded.get((key, 0))

    @property
    def has_taken_up_any(self) -> bool:
        return bool(self._recorded)

    def by_key(self, key: str) -> Call | None:
        """In any step."""
        with self._stream.database.reading() as connection:
            rows = fetch(connection, _BY_KEY, run=self._stream.id, key=key)
        return Call(*rows[0]) if rows else None

    def count_in(self, step: int) -> int:
        with self._stream.database.reading() as connection:
            count: int = connection.execute(_COUNT, {"run": self._stream.id, "step": step}).scalar_one()
        return count

    def has_begun(self, step: int) -> bool:
        """Whether a model has answered in it, or a seat has moved."""
        with self._stream.database.reading() as connection:
            return bool(connection.execute(_BEGUN, {"run": self._stream.id, "step": step}).scalar_one())

    def in_role(self, role: str, since: int) -> list[tuple[int, Call]]:
        """Each with its step, the latest first."""
        with self._stream.database.reading() as connection:
            rows = connection.execute(_LATEST, {"run": self._stream.id, "since": since, "role": role})
            return [(step, Call(*row)) for step, *row in rows]

    def find(self, key: str, attempt: int) -> Call | None:
        if recorded := self._recorded.get((key, attempt)):
            return recorded
        # Another process on the same run may have made the call since this one took up the step.
        place = {"run_id": self._stream.id, "step": self._step, "key": key, "attempt": attempt}
        with self._stream.database.reading() as connection:
            row = connection.execute(_ONE_CALL, place).first()
        return Call(*row) if row else None

    def record(self, call: Call) -> None:
        with self._stream.database.writing() as connection:
            if insert_if_new(connection, calls, run_id=self._stream.id, step=self._step, **asdict(call)):
                return
            same = (calls.c.run_id == self._stream.id, calls.c.key == call.key, calls.c.attempt == call.attempt)
            if tuple(connection.execute(select(calls.c.reply, calls.c.failure).where(*same)).one()) != (
                call.reply,
                call.failure,
            ):
                raise Conflict(
                    f"Another process is writing to {self._stream.name}. Its work is kept, and this one stops."
                )

    def totals(self) -> CallTotals:
        first, valid = calls.c.attempt == 0, calls.c.failure.is_(None)
        counted = [case((condition, 1), else_=0) for condition in (first, first & valid, ~first, ~first & valid)]
        summed = (
            *counted,
            calls.c.retries,
            calls.c.prompt_tokens,
            calls.c.completion_tokens,
            func.length(calls.c.prompt),
        )
        query = select(*(func.sum(column) for column in summed))
        query = query.where(calls.c.run_id == self._stream.id, calls.c.model != _NO_MODEL)
        with self._stream.database.reading() as connection:
            return CallTotals(*(int(total or 0) for total in connection.execute(query).one()))

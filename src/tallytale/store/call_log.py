"""The model calls of one run or game, each stored as it returns."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, case, func, select

from tallytale.models.calls import Call
from tallytale.store.stream import Conflict, Stream, insert_if_new
from tallytale.store.tables import calls

_FIELDS = [calls.c[name] for name in Call.__struct_fields__]
_ONE_CALL = select(*_FIELDS).where(*(calls.c[name] == bindparam(name) for name in ("run_id", "step", "key", "attempt")))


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
        self._recorded = {(call.key, call.attempt): call for call in self.made_in(range(step, step + 1))}

    def made_in(self, steps: range) -> Iterator[Call]:
        query = select(*_FIELDS).where(
            calls.c.run_id == self._stream.id, calls.c.step.between(steps.start, steps.stop - 1)
        )
        with self._stream.database.reading() as connection:
            yield from (Call(*row) for row in connection.execute(query.order_by(calls.c.step, calls.c.key)))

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
        query = select(*(func.sum(column) for column in summed)).where(calls.c.run_id == self._stream.id)
        with self._stream.database.reading() as connection:
            return CallTotals(*(int(total or 0) for total in connection.execute(query).one()))

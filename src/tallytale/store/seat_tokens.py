"""The tokens that open seats. Only a digest is kept, under the run's id, which no fork or later run shares."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from tallytale.store.database import Database
from tallytale.store.stream import DELETED, Stream, require_undeleted
from tallytale.store.tables import runs, seat_tokens

SEAT_PREFIX = "seat-"

_HOLDER = (
    select(runs.c.id, runs.c.name, seat_tokens.c.character)
    .join_from(seat_tokens, runs)
    .where(seat_tokens.c.digest == bindparam("digest"), runs.c.kind != DELETED)
)


class SeatHolder(NamedTuple):
    run_id: int
    run_name: str
    character: str


def issue_token(stream: Stream, character: str) -> str:
    """It takes the place of any that the seat had."""
    token = SEAT_PREFIX + secrets.token_hex(20)
    with stream.database.writing() as connection:
        require_undeleted(connection, stream.id, hold=True)
        _revoke(connection, stream, character)
        connection.execute(insert(seat_tokens), {"run_id": stream.id, "character": character, "digest": _digest(token)})
    return token


def revoke_token(stream: Stream, character: str) -> None:
    with stream.database.writing() as connection:
        _revoke(connection, stream, character)


def holder_of(database: Database, token: str) -> SeatHolder | None:
    with database.reading() as connection:
        row = connection.execute(_HOLDER, {"digest": _digest(token)}).first()
    return SeatHolder(*row) if row else None


def _revoke(connection: Connection, stream: Stream, character: str) -> None:
    connection.execute(
        delete(seat_tokens).where(seat_tokens.c.run_id == stream.id, seat_tokens.c.character == character)
    )


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()

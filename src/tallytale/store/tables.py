"""The tables as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "0002"
VERSION_TABLE = "tallytale_version"

metadata = MetaData()


def _run_id() -> Column[int]:
    return Column("run_id", Integer, ForeignKey("runs.id"), primary_key=True)


runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("settings", Text, nullable=False),
)
commits = Table(
    "commits",
    metadata,
    _run_id(),
    Column("step", Integer, primary_key=True),
    Column("last_seq", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("head", Text, nullable=False),
)
records = Table(
    "records",
    metadata,
    _run_id(),
    Column("seq", Integer, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("type", Text, nullable=False),
    Column("kind", Text),
    Column("ref", Text),
    Column("actor", Text),
    Column("target", Text),
    Column("body", Text, nullable=False),
    Index("records_by_type", "run_id", "type", "kind", "seq"),
    Index("records_by_ref", "run_id", "ref", "seq"),
    Index("records_by_actor", "run_id", "actor", "seq"),
    Index("records_by_target", "run_id", "target", "seq"),
)
snapshots = Table(
    "snapshots",
    metadata,
    _run_id(),
    Column("step", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)
calls = Table(
    "calls",
    metadata,
    _run_id(),
    Column("key", Text, primary_key=True),
    Column("attempt", Integer, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("role", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("prompt", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("failure", Text),
    Column("prompt_tokens", BigInteger, nullable=False),
    Column("completion_tokens", BigInteger, nullable=False),
    Column("retries", Integer, nullable=False),
    Index("calls_by_step", "run_id", "step"),
)
seat_tokens = Table(
    "seat_tokens",
    metadata,
    _run_id(),
    Column("character", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
)

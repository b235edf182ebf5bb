"""Runs, their commits, records, snapshots and model calls."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _keys(*names: str) -> list[Column[int]]:
    run = Column("run_id", Integer, ForeignKey("runs.id"), primary_key=True)
    return [run, *(Column(name, Integer, primary_key=True) for name in names)]


def _numbers(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _texts(*names: str, nullable: bool = False) -> list[Column[str]]:
    return [Column(name, Text, nullable=nullable) for name in names]


def upgrade() -> None:
    op.create_table(
        "runs",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False, unique=True),
        *_texts("kind", "source", "settings"),
    )
    op.create_table("commits", *_keys("step"), *_numbers("last_seq"), *_texts("digest", "head"))
    op.create_table(
        "records",
        *_keys("seq"),
        *_numbers("step"),
        *_texts("type"),
        *_texts("kind", "ref", "actor", "target", nullable=True),
        *_texts("body"),
    )
    op.create_index("records_by_type", "records", ["run_id", "type", "kind", "seq"])
    for column in ("ref", "actor", "target"):
        op.create_index(f"records_by_{column}", "records", ["run_id", column, "seq"])
    op.create_table("snapshots", *_keys("step"), *_numbers("version"), *_texts("body"))
    op.create_table(
        "calls",
        *_keys(),
        Column("key", Text, primary_key=True),
        Column("attempt", Integer, primary_key=True),
        *_numbers("step"),
        *_texts("role", "model", "prompt", "reply"),
        *_texts("failure", nullable=True),
        Column("prompt_tokens", BigInteger, nullable=False),
        Column("completion_tokens", BigInteger, nullable=False),
        *_numbers("retries"),
    )
    op.create_index("calls_by_step", "calls", ["run_id", "step"])

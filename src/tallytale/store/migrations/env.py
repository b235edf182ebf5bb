"""Alembic's entry point. The caller supplies a connection that is already inside a transaction."""

from alembic import context

from tallytale.store.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
with context.begin_transaction():
    context.run_migrations()

"""Runs and games in SQLite or PostgreSQL, as append-only records."""

"""Interviews and cases made from what really happened in a run."""

"""Who knows what, and what they will say. Pure: no I/O, clock, model or global random state."""

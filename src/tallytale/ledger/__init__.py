"""The only source of fact. Pure: no I/O, clock, model or global random state."""

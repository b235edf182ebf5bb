"""A stored run: who plays whom, taking it forward, auditing, replaying and exporting it."""

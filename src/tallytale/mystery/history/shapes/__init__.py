"""The shapes of a generated case. Each finds its own kind of wrong in a run, and is solved in its own way."""

"""The game: moves, rules, the player's board, hints, the solver, the ending and saves."""

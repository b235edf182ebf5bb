"""Writing to the terminal: games, chronicles and progress, as plain text."""

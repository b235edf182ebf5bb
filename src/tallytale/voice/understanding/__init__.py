"""Finding what a player's question is about."""

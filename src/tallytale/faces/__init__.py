"""The public faces of a world, a game and an NPC, for Python programs."""

"""The built-in cast: rule-driven characters and a rule-driven arbiter. No model speaks here."""

from tallytale.world.builtin.arbiter import BuiltInArbiter
from tallytale.world.builtin.player import BuiltInPlayer

__all__ = ["BuiltInArbiter", "BuiltInPlayer"]

"""The least and the most that a run may be asked for."""

LIMITS = {"years": (1, 10_000), "seed": (-(2**62), 2**62), "cast": (1, 5000), "periods": (1, 366)}

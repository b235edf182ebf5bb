"""Characters and an arbiter played by a model, from nothing but the view or brief that they are given."""

from tallytale.world.modelled.players import ModelArbiter, ModelPlayer

__all__ = ["ModelArbiter", "ModelPlayer"]

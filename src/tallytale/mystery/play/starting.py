"""Sets a game up for play, with the model that its player has chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tallytale.models.calls import MemoryLog
from tallytale.models.choice import ModelChoice
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.play.calibrations import StoredCalibrations
from tallytale.mystery.play.game import Game
from tallytale.mystery.play.saved import SavedGame
from tallytale.store.store import Store
from tallytale.voice.speaking.voice import Voice

if TYPE_CHECKING:
    from tallytale.models.endpoint import Endpoint


def saved_game(saved: SavedGame, model: ModelChoice, endpoint: Endpoint | None, store: Store) -> Game:
    calibrations = StoredCalibrations(store, endpoint.identity) if endpoint else None
    return saved.game(endpoint, model.budget_tokens, model.arbiter, calibrations)


def unsaved_game(case: Inquiry, model: ModelChoice, endpoint: Endpoint | None, store: Store | None) -> Game:
    """The store only keeps the model's calibration."""
    if endpoint is None:
        return Game(case)
    voice = Voice(
        endpoint,
        MemoryLog(),
        case.language,
        budget_tokens=model.budget_tokens,
        judge_model=model.arbiter,
        calibrations=StoredCalibrations(store, endpoint.identity) if store else None,
    )
    return Game(case, voice)

"""Keeps models' calibrations in a store, so that no turn waits for one twice."""

from contextlib import suppress
from hashlib import sha256

import msgspec

from tallytale.errors import TallytaleError
from tallytale.store.store import Store
from tallytale.voice.speaking.calibration import Calibration


class StoredCalibrations:
    """`endpoint` is its address and whatever else changes how its models answer."""

    def __init__(self, store: Store, endpoint: str) -> None:
        self._store = store
        self._endpoint = endpoint

    def get(self, key: str, /) -> Calibration | None:
        stream = self._store.find("calibration", self._name(key))
        try:
            return msgspec.json.decode(stream.settings, type=Calibration) if stream else None
        except msgspec.DecodeError:
            return None

    def __setitem__(self, key: str, calibration: Calibration, /) -> None:
        result = msgspec.json.encode(calibration).decode()
        # The store may be read-only, or another game may have got there first. Neither should cost a turn.
        with suppress(TallytaleError):
            if stream := self._store.find("calibration", self._name(key)):
                stream.change_settings(result)
            else:
                self._store.create("calibration", self._name(key), "", result)

    def _name(self, key: str) -> str:
        return f"calibration-{sha256(ascii((self._endpoint, key)).encode()).hexdigest()[:32]}"

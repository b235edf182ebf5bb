"""A character of a world that is played from Python."""

import asyncio
from collections.abc import Mapping
from typing import Any

from tallytale.faces.blocking import in_background, wait_for
from tallytale.faces.driving import Driver
from tallytale.faces.options import optional_text


class Seat:
    """Made by `World.seat`. It is shown what its character knows, and nothing else."""

    def __init__(self, driver: Driver, who: str) -> None:
        self._driver, self._who = driver, who

    def __repr__(self) -> str:
        return f"<Seat {self._who} in {self._driver.name}>"

    @property
    def character(self) -> str:
        """Its id."""
        return self._who

    def turn(self) -> dict[str, Any]:
        """Takes the world forward until this seat is asked. With nothing to answer, the turn's `id` is None."""
        return wait_for(self._driver.turn(self._who, None))

    async def aturn(self) -> dict[str, Any]:
        return await in_background(self._driver.turn(self._who, asyncio.get_running_loop()))

    def move(self, move: Mapping[str, Any], turn: str | None = None) -> dict[str, Any]:
        """Answers the present turn, and gives the next. A refused move raises `BadInput`, and costs nothing.

        Given the id of the `turn` that it answers, a move is made once however often it is sent.
        """
        return wait_for(self._driver.move(self._who, move, optional_text(turn, "`turn`"), None))

    async def amove(self, move: Mapping[str, Any], turn: str | None = None) -> dict[str, Any]:
        caller = asyncio.get_running_loop()
        return await in_background(self._driver.move(self._who, move, optional_text(turn, "`turn`"), caller))

    def leave(self) -> None:
        """Whoever played the character before takes it over."""
        wait_for(self._driver.leave(self._who))

    async def aleave(self) -> None:
        await in_background(self._driver.leave(self._who))

"""The protocol that models and the built-in cast both play. They return requests, and change nothing."""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from tallytale.ledger.claims import Claim
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.world.minds.mind import Notice
from tallytale.world.setting.records import Diary, Intent, KnownFact, Line, Ruling
from tallytale.world.state.views import Brief, Conversation, View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class ReckoningReply:
    clings: bool
    reply: str


class Player(Protocol):
    """None, from any of these, means that no usable reply came."""

    async def intend(self, view: View) -> tuple[Diary, Intent] | None: ...

    async def speak(self, view: View, conversation: Conversation) -> Line | None: ...

    async def distil(self, view: View, notices: Sequence[Notice]) -> Sequence[Recollection] | None: ...

    async def face(
        self, view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]
    ) -> ReckoningReply | None: ...


class Arbiter(Protocol):
    async def rule(self, brief: Brief) -> Ruling | None: ...

    async def read(self, view: View, texts: Sequence[str]) -> Sequence[Sequence[Claim]] | None:
        """The deeds that each text tells of. It goes by the texts alone: `view` only says whose they are."""


class Casting(Protocol):
    def player(self, who: str) -> Player: ...

    def arbiter(self, members: Sequence[str]) -> Arbiter: ...


async def all_at_once(work: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Results in the order asked, whatever order they arrive in.

    After a failure the others still finish, so that replies already paid for are recorded.
    """
    results = await asyncio.gather(*work, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return [result for result in results if not isinstance(result, BaseException)]

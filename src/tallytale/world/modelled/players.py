"""One call for each thing that the protocol asks."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tallytale.ledger.claims import Claim
from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.models.caller import Caller
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled import distilling, intending, reading, reckoning, ruling, speaking
from tallytale.world.period.players import ReckoningReply
from tallytale.world.setting.records import Diary, Intent, KnownFact, Line, Ruling
from tallytale.world.state.views import Brief, Conversation, View


class ModelPlayer:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller

    async def intend(self, view: View) -> tuple[Diary, Intent] | None:
        return await self._caller.ask(intending.prompt(view), partial(intending.parse, view))

    async def speak(self, view: View, conversation: Conversation) -> Line | None:
        return await self._caller.ask(speaking.prompt(view, conversation), partial(speaking.parse, view, conversation))

    async def distil(self, view: View, notices: Sequence[Notice]) -> Sequence[Recollection] | None:
        parse = partial(distilling.parse, view.setting, view.year, known=distilling.nameable(view, notices))
        return await self._caller.ask(distilling.prompt(view, notices), parse)

    async def face(self, view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]) -> ReckoningReply | None:
        return await self._caller.ask(reckoning.prompt(view, events, facts), partial(reckoning.parse, view.setting))


class ModelArbiter:
    def __init__(self, caller: Caller, model: str | None = None) -> None:
        self._caller = caller
        self._model = model

    async def rule(self, brief: Brief) -> Ruling | None:
        return await self._caller.ask(replace(ruling.prompt(brief), model=self._model), partial(ruling.parse, brief))

    async def read(self, view: View, texts: Sequence[str]) -> Sequence[Sequence[Claim]] | None:
        prompt = replace(reading.prompt(view, texts), model=self._model)
        return await self._caller.ask(prompt, partial(reading.parse, view.setting, len(texts)))

"""Who plays whom: a model plays the leads, and the built-in cast everyone else."""

from collections.abc import Sequence

from tallytale.models.caller import Caller
from tallytale.world.builtin import BuiltInArbiter, BuiltInPlayer
from tallytale.world.period.players import Arbiter, Player
from tallytale.world.setting.records import Diary, Intent, Line, RunSettings
from tallytale.world.setting.setting import Setting
from tallytale.world.state.views import Conversation, View


class RepeatingPlayer(BuiltInPlayer):
    """For the tries at one step, which a seat makes many. What the built-in cast has worked out, it repeats."""

    def __init__(self) -> None:
        self._intents: dict[str, tuple[Diary, Intent] | None] = {}
        self._lines: dict[tuple[str, int], tuple[Conversation, Line | None]] = {}

    async def intend(self, view: View) -> tuple[Diary, Intent] | None:
        if view.who not in self._intents:
            self._intents[view.who] = await super().intend(view)
        return self._intents[view.who]

    async def speak(self, view: View, conversation: Conversation) -> Line | None:
        key = view.who, conversation.number
        if key not in self._lines or self._lines[key][0] != conversation:
            self._lines[key] = conversation, await super().speak(view, conversation)
        return self._lines[key][1]


class UsualCasting:
    def __init__(self, setting: Setting, settings: RunSettings, caller: Caller, built_in: Player | None = None) -> None:
        self._has_model = bool(settings.model)
        self._plays_all = self._has_model and settings.leads is None
        self._leads = frozenset(setting.ids[: min(settings.leads or 0, settings.cast)] if settings.model else ())
        self._players: dict[bool, Player] = {False: built_in or BuiltInPlayer()}
        self._arbiters: dict[bool, Arbiter] = {False: BuiltInArbiter()}
        if self._has_model:
            from tallytale.world.modelled import ModelArbiter, ModelPlayer  # slow to import

            self._players[True] = ModelPlayer(caller)
            self._arbiters[True] = ModelArbiter(caller, settings.arbiter_model)

    def player(self, who: str, *, is_watched: bool = False) -> Player:
        return self._players[self._plays_all or who in self._leads or (is_watched and self._has_model)]

    def arbiter(self, members: Sequence[str], *, is_watched: bool = False) -> Arbiter:
        has_a_lead = self._plays_all or not self._leads.isdisjoint(members)
        return self._arbiters[has_a_lead or (is_watched and self._has_model)]

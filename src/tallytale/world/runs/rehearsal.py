"""A run's real prompts, gathered from a short year that the built-in cast plays."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tallytale.ledger.life_events import Recollection
from tallytale.models.calls import Prompt
from tallytale.models.probes import Probe
from tallytale.store.store import Store
from tallytale.world.builtin import BuiltInArbiter, BuiltInPlayer
from tallytale.world.minds.mind import Notice
from tallytale.world.modelled import distilling, intending, ruling, speaking
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.runs.runner import Runner
from tallytale.world.setting.records import Diary, Intent, Line, Ruling, RunSettings
from tallytale.world.state.views import Brief, Conversation, View


async def real_probes() -> list[Probe]:
    """The first prompt of each role whose schema is more than a server's simplest case."""
    understudy = _Understudy()
    with TemporaryDirectory() as folder, Store(str(Path(folder, "rehearsal.db")), create=True) as store:
        run = Run.create(store, None, load_pack("harbour"), RunSettings(seed=1, years=1, periods=3, cast=12))
        await Runner(run, casting=understudy).finish()
    return list(understudy.probes.values())


class _Understudy(BuiltInPlayer, BuiltInArbiter):
    def __init__(self) -> None:
        self.probes: dict[str, Probe] = {}

    def player(self, who: str) -> "_Understudy":
        return self

    def arbiter(self, members: Sequence[str]) -> "_Understudy":
        return self

    def _keep(self, name: str, prompt: Prompt, parse: Callable[[str], object]) -> None:
        self.probes.setdefault(name, Probe(name, prompt, parse))

    async def intend(self, view: View) -> tuple[Diary, Intent] | None:
        self._keep("an intent", intending.prompt(view), partial(intending.parse, view))
        return await super().intend(view)

    async def speak(self, view: View, conversation: Conversation) -> Line | None:
        self._keep("a line", speaking.prompt(view, conversation), partial(speaking.parse, view, conversation))
        return await super().speak(view, conversation)

    async def rule(self, brief: Brief) -> Ruling:
        self._keep("a ruling", ruling.prompt(brief), partial(ruling.parse, brief))
        return await super().rule(brief)

    async def distil(self, view: View, notices: Sequence[Notice]) -> Sequence[Recollection]:
        self._keep("a year", distilling.prompt(view, notices), partial(distilling.parse, view.setting, view.year))
        return await super().distil(view, notices)

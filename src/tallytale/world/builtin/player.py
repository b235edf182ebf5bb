"""A rule-driven character. It knows only what its view holds."""

from collections.abc import Sequence

from tallytale.ledger.life_events import LifeEvent, Recollection
from tallytale.world.builtin import diary, hosting, memoir
from tallytale.world.builtin.caching import cached_property
from tallytale.world.builtin.delusions import delusion_of
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.builtin.urges import strongest_urge
from tallytale.world.minds.mind import Notice
from tallytale.world.period.players import ReckoningReply
from tallytale.world.setting.records import Diary, Intent, KnownFact, Line
from tallytale.world.state.views import Conversation, View


class BuiltInPlayer:
    @cached_property
    def _latest(self) -> dict[str, Outlook]:
        return {}

    def _outlook(self, view: View) -> Outlook:
        """One serves for as long as the view does."""
        me = self._latest.get(view.who)
        if me is None or me.view is not view:
            me = self._latest[view.who] = Outlook(view)
        return me

    async def intend(self, view: View) -> tuple[Diary, Intent] | None:
        me = self._outlook(view)
        fancy = delusion_of(me)
        urge = strongest_urge(me, fancy)
        return (diary.write(me, fancy, urge), urge.intent) if urge else None

    async def speak(self, view: View, conversation: Conversation) -> Line | None:
        return hosting.next_line(self._outlook(view).on(f"line {len(conversation.lines)}"), conversation)

    async def distil(self, view: View, notices: Sequence[Notice]) -> Sequence[Recollection]:
        return memoir.distil(Outlook(view, "distil"), notices)

    async def face(self, view: View, events: Sequence[LifeEvent], facts: Sequence[KnownFact]) -> ReckoningReply:
        return memoir.face(Outlook(view, "face"), events)

"""An NPC's model. It is a suspect's, but talks to a visitor, and has no say in anything to do with trade."""

from copy import copy
from functools import cache
from typing import Self

from msgspec.structs import replace

from tallytale.language import Phrasebook
from tallytale.models.calls import Call, Model
from tallytale.mystery.npc.casting import npc_phrases
from tallytale.mystery.npc.shop import Shop
from tallytale.mystery.npc.wishes import Wish
from tallytale.voice.speaking.calibration import Calibrations
from tallytale.voice.speaking.cue import Cue, Spoken
from tallytale.voice.speaking.voice import Voice
from tallytale.voice.understanding.story import Story, StoryLine, Understanding

MOST_WARES_LISTED = 30

_WORDING = ("close.system", "free.system", "improvise.system", "exchange")
_SHOP = "/shop/"


class TokenCount:
    """A log that keeps only the number of tokens, since an NPC's talk has no end."""

    def __init__(self, tokens: int = 0) -> None:
        self.tokens = tokens

    def find(self, key: str, attempt: int) -> Call | None:
        return None

    def record(self, call: Call) -> None:
        self.tokens += call.prompt_tokens + call.completion_tokens


class NpcVoice(Voice):
    def __init__(
        self,
        model: Model,
        language: str,
        calibrations: Calibrations | None = None,
        *,
        judge: str | None = None,
        budget_tokens: int | None = None,
        spent_tokens: int = 0,
    ) -> None:
        self.spent = TokenCount(spent_tokens)
        super().__init__(
            model,
            self.spent,
            language,
            budget_tokens=budget_tokens,
            spent_tokens=spent_tokens,
            judge_model=judge,
            calibrations=calibrations,
        )
        self._book = _wording_prompts(language)
        self._shop: Shop | None = None
        self.wish: Wish | None = None
        """What the model took the player to be asking the shop about. It can lead to a quotation, and no more."""

    def for_a_turn(self, shop: Shop | None) -> Self:
        """Several players may be talking at once."""
        own = copy(self)
        own._shop = shop
        return own

    async def understand(self, key: str, story: Story, question: str) -> Understanding | None:
        if self._shop is None:
            return await super().understand(key, story, question)
        say = npc_phrases(story.language).say
        names = {ware: self._shop.name_of(ware) for ware in list(self._shop.stock())[:MOST_WARES_LISTED]}
        lines = [StoryLine(_SHOP, say("asked.wares"), say("asked.wares.answer"))]
        lines += [StoryLine(_SHOP + ware, say("asked.ware", name=name), name) for ware, name in names.items()]
        meant = await super().understand(key, replace(story, lines=(*story.lines, *lines)), question)
        if meant and (picked := [line.removeprefix(_SHOP) for line in meant.lines if line.startswith(_SHOP)]):
            wares = tuple((ware,) for ware in picked if ware)
            self.wish = Wish(frozenset(["price" if wares else "browse"]), wares, is_plain=True)
            return replace(meant, lines=tuple(line for line in meant.lines if not line.startswith(_SHOP)))
        return meant

    async def word(self, cue: Cue) -> Spoken:
        return Spoken() if self._is_of_trade(cue) else self._kept_from_trade(cue, await super().word(cue))

    async def improvise(self, cue: Cue, briefing: str) -> Spoken:
        if self._is_of_trade(cue):
            return Spoken()
        return self._kept_from_trade(cue, await super().improvise(cue, briefing))

    def _is_of_trade(self, cue: Cue) -> bool:
        """Even a bare "yes" could seem to grant what was asked for, so such a turn is spoken as written."""
        if self._shop is None:
            return False
        asked, told = self._shop.reader.read(cue.question), self._shop.reader.read(" ".join(cue.texts))
        return bool(self.wish or asked.touches_trade or asked.numbers or told.wares or "money" in told.cues)

    def _kept_from_trade(self, cue: Cue, spoken: Spoken) -> Spoken:
        """By rule, since a judge may be fooled."""
        if self._shop is None or spoken.text is None:
            return spoken
        said, told = self._shop.reader.read(spoken.text), self._shop.reader.read(" ".join(cue.texts))
        added = replace(said, cues=said.cues - told.cues)
        return Spoken() if added.touches_trade or not said.numbers <= told.numbers else spoken


@cache
def _wording_prompts(language: str) -> Phrasebook:
    """The prompts for understanding and judging stay as they are, because those are the ones that are calibrated."""
    usual, prompts = Phrasebook(language, "voice"), {}
    for key in _WORDING:
        prompts[key] = usual.say(key)
        for swap in npc_phrases(language).variants("prompt_swaps"):
            old, _, new = swap.partition(" > ")
            prompts[key] = prompts[key].replace(old, new)
    return Phrasebook(language, "voice", {key: [text] for key, text in prompts.items()})

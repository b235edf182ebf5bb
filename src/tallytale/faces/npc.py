"""A character for someone else's game, who converses as a suspect does and trades from a ledger."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from tallytale.errors import BadInput
from tallytale.faces.blocking import in_background, wait_for
from tallytale.files import Source
from tallytale.library.arguments import text, wrong
from tallytale.library.ledger import Ledger
from tallytale.models.calls import Model
from tallytale.mystery.npc.loading import read_npc
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.records import PLAYER, NpcOffer, NpcReply
from tallytale.mystery.npc.saving import read_save, save_npc, unpacked
from tallytale.mystery.npc.speaking import NpcVoice
from tallytale.voice.speaking.calibration import Calibration


class NPC:
    """`definition` is YAML text, or a dict of the same shape. `who` picks one of several suspects in it.

    With no `ledger`, the NPC has one of its own. With no `model`, its lines are spoken as written.
    """

    def __init__(
        self,
        definition: str | Mapping[str, Any],
        *,
        who: str | None = None,
        ledger: Ledger | None = None,
        model: str | None = None,
        base_url: str | None = None,
    ) -> None:
        self._read(_source_of(definition), who, ledger, model, base_url)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        who: str | None = None,
        ledger: Ledger | None = None,
        model: str | None = None,
        base_url: str | None = None,
    ) -> Self:
        if not isinstance(path, str | os.PathLike):
            raise wrong(path, "`path`", "a path")
        npc = cls.__new__(cls)
        npc._read(Source.from_path(Path(path)), who, ledger, model, base_url)
        return npc

    @classmethod
    def load(
        cls, saved: str, *, ledger: Ledger | None = None, model: str | None = None, base_url: str | None = None
    ) -> Self:
        """An NPC that was in the game's ledger needs that ledger again."""
        npc, speaker = cls.__new__(cls), _speaker(model, base_url)
        npc._begin(unpacked(read_save(saved), _checked(ledger)), ledger is None, speaker)
        return npc

    @property
    def name(self) -> str:
        """Also its name in the ledger."""
        return self._mind.name

    @property
    def ledger(self) -> Ledger:
        return self._mind.ledger

    def hear(self, text: str, *, player: str = PLAYER) -> NpcReply:
        return wait_for(self._mind.hear(text, player))

    async def ahear(self, text: str, *, player: str = PLAYER) -> NpcReply:
        return await in_background(self._mind.hear(text, player))

    def show(self, clue: str, *, player: str = PLAYER) -> NpcReply:
        """Show only what the player really has. Anything may be shown, and most things mean nothing."""
        return wait_for(self._mind.show(clue, player))

    async def ashow(self, clue: str, *, player: str = PLAYER) -> NpcReply:
        return await in_background(self._mind.show(clue, player))

    def deal(self, offer: NpcOffer | str, *, player: str = PLAYER) -> NpcReply:
        """The player's consent to an offer, or to the one with that id. Nothing else settles one."""
        if not isinstance(offer, NpcOffer | str):
            raise wrong(offer, "`offer`", "a reply's offer, or its id")
        return self._mind.deal(offer if isinstance(offer, str) else offer.id, player)

    def teach(
        self, fact: str, says: str, *, true: bool = True, topic: str | None = None, corrected_by: Iterable[str] = ()
    ) -> None:
        """From now on it says this of the fact, to everyone, in place of any belief or lie that it had."""
        self._mind.teach(fact, says, true, topic, corrected_by)

    def set_price(self, ware: str, price: int) -> None:
        """Offers at the old price lapse."""
        self._mind.set_price(ware, price)

    def save(self) -> str:
        """JSON text, which holds every secret."""
        return save_npc(self._mind, with_ledger=self._has_own_ledger)

    def _read(
        self, source: Source, who: str | None, ledger: Ledger | None, model: str | None, base_url: str | None
    ) -> None:
        speaker = _speaker(model, base_url)
        definition, doubts = read_npc(source, None if who is None else text(who, "`who`"))
        for doubt in doubts:
            warnings.warn(str(doubt), stacklevel=3)
        self._begin(NpcMind(definition, _checked(ledger)), ledger is None, speaker)

    def _begin(self, mind: NpcMind, has_own_ledger: bool, speaker: "_Speaker | None") -> None:
        self._mind, self._has_own_ledger = mind, has_own_ledger
        if speaker:
            mind.voice = NpcVoice(speaker[0], mind.definition.language, speaker[1])


_Speaker = tuple[Model, dict[str, Calibration]]


def _source_of(definition: object) -> Source:
    if isinstance(definition, str):
        if "\n" not in definition and definition.endswith((".yaml", ".yml")):
            raise BadInput("`definition` is the YAML itself. To read a file, use NPC.from_file.")
        return Source.from_text(text(definition, "`definition`"), "definition")
    if not isinstance(definition, Mapping):
        raise wrong(definition, "`definition`", "YAML text or a dict")
    try:
        written = json.dumps(dict(definition), ensure_ascii=False, indent=1, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise BadInput(f"`definition` may hold only dicts, lists, text and numbers: {error}.") from None
    return Source.from_text(text(written, "`definition`"), "definition")


def _checked(ledger: object) -> Ledger | None:
    if ledger is None or isinstance(ledger, Ledger):
        return ledger
    raise wrong(ledger, "`ledger`", "a Ledger")


def _speaker(model: str | None, base_url: str | None) -> _Speaker | None:
    if model is None:
        if base_url is not None:
            raise BadInput("`base_url` needs a `model`.")
        return None
    if not (text(model, "`model`").strip() and model.isprintable()):
        raise BadInput("`model` is the name by which the server knows the model.")
    url = os.environ.get("OPENAI_BASE_URL") if base_url is None else text(base_url, "`base_url`")
    return _shared(model, url, hash(os.environ.get("OPENAI_API_KEY")), os.getpid())


@cache
def _shared(model: str, base_url: str | None, _key: int, _process: int) -> _Speaker:
    """A town's NPCs share one endpoint's connections, and calibrate its model once."""
    from tallytale.models.endpoint import Endpoint, EndpointSettings

    return Endpoint(EndpointSettings(model, base_url)), {}

"""NPCs, for games that are not written in Python."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Struct
from pydantic import Field

from tallytale.files import Source
from tallytale.library.ledger import Result
from tallytale.mystery.case.shape import Id
from tallytale.mystery.npc.loading import read_npc
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.records import FOR_THE_GAME_ALONE, PLAYER, NpcOffer, NpcReply
from tallytale.mystery.npc.saving import read_save, save_npc, unpacked
from tallytale.web.context import TheLanguage, TheServer, is_keeper, keepers_only
from tallytale.web.refusals import HttpRefusal
from tallytale.web.replies import API, Body, reply, returns

router = APIRouter(prefix=f"{API}/npcs", tags=["npcs"])

_KEEPERS = [Depends(keepers_only)]


class NewNpc(Body):
    definition: str | None = Field(None, description="The YAML.")
    who: str | None = Field(None, description="Which of several suspects in it.")
    save: str | None = Field(None, description="In place of a definition, what `save` gave.")


class FromPlayer(Body):
    player: str = PLAYER


class WordsHeard(FromPlayer):
    text: str


class ClueShown(FromPlayer):
    clue: str


class OfferTaken(FromPlayer):
    offer: str = Field(description="The id of an offer that was made to this player.")


class FactTaught(Body):
    fact: str
    says: str
    true: bool = True
    topic: str | None = None
    corrected_by: list[str] = Field([], description="Clues that put right what is false.")


class GoodsSupplied(Body):
    holder: str = Field(description="A player, or the NPC's name.")
    amounts: Annotated[dict[Id, int], Field(max_length=100)]
    source: str = Field(min_length=1, max_length=120, pattern=r"\S")


class NpcMade(Struct, frozen=True):
    id: str
    name: str
    warnings: list[str]


class WareOnSale(Struct, frozen=True):
    id: str
    name: str
    price: int
    stock: int


class NpcCard(Struct, frozen=True):
    name: str
    intro: str | None
    language: str
    wares: list[WareOnSale]
    holdings: dict[str, int]  # the player's


class Happened(Struct, frozen=True):
    kind: str
    about: str


class NpcSaid(Struct, frozen=True):
    reply: str
    direction: str | None
    events: list[Happened]
    offer: NpcOffer | None
    follow_ups: tuple[str, ...]
    refused: str | None
    trouble: str | None


class NpcSave(Struct, frozen=True):
    save: str


class NpcTaught(Struct, frozen=True):
    fact: str


@router.post("", dependencies=_KEEPERS, **returns(NpcMade, 201))
def create_npc(body: NewNpc, server: TheServer, language: TheLanguage) -> Response:
    """From a definition or a save. Keep the id: whoever has it, and a token, can talk to the NPC."""
    if body.definition is not None and body.save is None:
        definition, warnings = read_npc(Source.from_text(body.definition, "definition"), body.who, language)
        mind = NpcMind(definition)
    elif body.save is not None and body.definition is None and body.who is None:
        mind, warnings = unpacked(read_save(body.save)), ()
    else:
        raise HttpRefusal(422, "definition_or_save")
    return reply(NpcMade(server.npcs.begin(mind), mind.name, list(map(str, warnings))), 201)


@router.get("/{npc}", **returns(NpcCard))
async def meet_npc(npc: str, server: TheServer, player: str = PLAYER) -> Response:
    """What anyone in the shop could see, and what the player holds."""
    async with server.npcs.using(npc) as mind:
        shop, prices, definition = mind.shop, mind.prices, mind.definition
        wares = [WareOnSale(key, shop.name_of(key), prices[key], held) for key, held in shop.stock().items()]
        holdings = shop.holdings(mind.player_named(player))
    holdings.pop("health", None)
    return reply(NpcCard(mind.name, definition.person.intro, definition.language, wares, holdings))


@router.post("/{npc}/hear", **returns(NpcSaid))
async def speak_to_npc(npc: str, body: WordsHeard, request: Request, server: TheServer) -> Response:
    async with server.npcs.using(npc) as mind:
        said = await mind.hear(body.text, body.player)
    return _said(request, said)


@router.post("/{npc}/show", **returns(NpcSaid))
async def show_to_npc(npc: str, body: ClueShown, request: Request, server: TheServer) -> Response:
    """The caller is trusted that the player has the clue."""
    async with server.npcs.using(npc) as mind:
        said = await mind.show(body.clue, body.player)
    return _said(request, said)


@router.post("/{npc}/deal", **returns(NpcSaid))
async def deal_with_npc(npc: str, body: OfferTaken, request: Request, server: TheServer) -> Response:
    """The player's consent. Sent again, it settles nothing more, and `refused` is already_settled."""
    async with server.npcs.using(npc) as mind:
        said = mind.deal(body.offer, body.player)
    return _said(request, said)


@router.post("/{npc}/teach", dependencies=_KEEPERS, **returns(NpcTaught))
async def teach_npc(npc: str, body: FactTaught, server: TheServer) -> Response:
    async with server.npcs.using(npc) as mind:
        mind.teach(body.fact, body.says, body.true, body.topic, body.corrected_by)
    return reply(NpcTaught(body.fact))


@router.post("/{npc}/supply", dependencies=_KEEPERS, **returns(Result))
async def supply_npc(npc: str, body: GoodsSupplied, server: TheServer) -> Response:
    """Restock the NPC, or give a player money or a clue, in the NPC's own ledger."""
    async with server.npcs.using(npc) as mind:
        mind.shop.admit(body.holder if body.holder == mind.name else mind.player_named(body.holder))
        result = mind.ledger.supply(body.holder, body.amounts, source=body.source)
    return reply(result)


@router.get("/{npc}/save", dependencies=_KEEPERS, **returns(NpcSave))
async def save_whole_npc(npc: str, server: TheServer) -> Response:
    """With every secret. It can be posted to make another, or given to `NPC.load`."""
    async with server.npcs.using(npc) as mind:
        saved = save_npc(mind, with_ledger=True)
    return reply(NpcSave(saved))


def _said(request: Request, said: NpcReply) -> Response:
    """A player is not told which words were untrue, or where the model is."""
    knows_all = is_keeper(request)
    events = [Happened(*each) for each in said.events if knows_all or each.kind not in FOR_THE_GAME_ALONE]
    trouble = said.trouble if knows_all else None
    return reply(NpcSaid(said.reply, said.direction, events, said.offer, said.follow_ups, said.refused, trouble))

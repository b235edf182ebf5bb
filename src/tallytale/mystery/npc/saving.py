"""An NPC as JSON text: its definition, all that it remembers, and its ledger if that is its own."""

from typing import Any

import msgspec
from pydantic import ValidationError

from tallytale.errors import BadInput
from tallytale.library.ledger import Ledger
from tallytale.library.saving import restored, saved
from tallytale.mystery.npc.loading import is_sound
from tallytale.mystery.npc.mind import NpcMind
from tallytale.mystery.npc.records import MOST_PLAYERS, MOST_TAUGHT, NpcState, Visitor
from tallytale.mystery.npc.shape import HIGHEST_PRICE, Definition
from tallytale.mystery.play.story import fact_of


class SavedNpc(msgspec.Struct, frozen=True):
    definition: dict[str, Any]
    memory: NpcState
    ledger: dict[str, Any] | None  # None if the game keeps it


def packed(mind: NpcMind, *, with_ledger: bool) -> SavedNpc:
    ledger = msgspec.json.decode(mind.ledger.save()) if with_ledger else None
    return SavedNpc(mind.definition.model_dump(mode="json", exclude_defaults=True), mind.state, ledger)


def save_npc(mind: NpcMind, *, with_ledger: bool) -> str:
    return saved(packed(mind, with_ledger=with_ledger))


def read_save(text: str) -> SavedNpc:
    return restored(text, SavedNpc)


def unpacked(save: SavedNpc, ledger: Ledger | None = None) -> NpcMind:
    damaged = BadInput("The saved NPC is damaged: it holds what no NPC could have come to hold.")
    try:
        definition = Definition.model_validate(save.definition)
    except ValidationError:
        raise damaged from None
    state = save.memory
    is_bounded = len(state.visitors) <= MOST_PLAYERS and len(state.taught) <= MOST_TAUGHT
    if not (is_bounded and is_sound(definition) and all(key and "/" not in key for key in state.taught)):
        raise damaged
    if ledger is None and save.ledger is None:
        raise BadInput("This NPC was in a ledger of the game's, which its save does not hold. Give that as `ledger`.")
    mind = NpcMind(definition, ledger or Ledger.load(msgspec.json.encode(save.ledger).decode()), state)
    is_priced = all(key in definition.wares and 1 <= price <= HIGHEST_PRICE for key, price in state.prices.items())
    if not (is_priced and all(_fits(mind, visitor) for visitor in state.visitors.values())):
        raise damaged
    return mind


def _fits(mind: NpcMind, visitor: Visitor) -> bool:
    case, who, progress = mind.case, mind.definition.who, visitor.progress
    sitting = progress.sitting(who)
    facts = {
        *progress.topics,
        *filter(None, map(fact_of, sitting.in_hand)),
        *(n.statement.fact for n in progress.notes),
    }
    wares = {*visitor.wares, *(ware for offer in visitor.offers for ware in offer.goods)}
    return (
        facts <= case.facts.keys()
        and wares <= mind.definition.wares.keys()
        and set(progress.places) <= case.places.keys()
        and progress.solved is None
        and all(note.statement.speaker == who for note in progress.notes)
        and all(
            fact in case.beliefs[who] and 0 <= secret.step <= len(case.beliefs[who][fact].lies)
            for fact, secret in sitting.memory.secrets.items()
        )
    )

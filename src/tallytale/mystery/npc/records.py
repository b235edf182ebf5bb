"""What an NPC remembers, and what it gives back. Saves hold the first, so a field may be added but never changed."""

from typing import NamedTuple

from msgspec import Struct

from tallytale.mystery.play.records import Progress

PLAYER = "player"  # when none is named
MOST_PLAYERS = 500
FORGOTTEN_AT_ONCE = 50
MOST_OFFERS = 8  # open to one player
MOST_TAUGHT = 200

FOR_THE_GAME_ALONE = ("lied", "erred")


class Lesson(Struct, frozen=True, omit_defaults=True):
    says: str
    true: bool = True
    topic: str | None = None
    corrected_by: tuple[str, ...] = ()


class NpcOffer(Struct, frozen=True):
    """The NPC hands over `goods`, and the player `price`. Nothing moves until `deal` is called with it."""

    id: str
    goods: dict[str, int]
    price: dict[str, int]


class Visitor(Struct, frozen=True, omit_defaults=True):
    """All that has passed with one player. Its size depends on the NPC, and not on the length of the talk."""

    progress: Progress
    seen: int = 0  # by the NPC's clock
    offers: tuple[NpcOffer, ...] = ()
    wares: tuple[str, ...] = ()  # last talked of
    is_trading: bool = False  # in the last exchange


class NpcState(Struct, frozen=True, omit_defaults=True):
    clock: int = 0  # replies so far
    visitors: dict[str, Visitor] = {}
    taught: dict[str, Lesson] = {}
    prices: dict[str, int] = {}  # that the game has changed


class NpcEvent(NamedTuple):
    """`about` is the id of a fact, a clue or a ware."""

    kind: str
    about: str


class NpcReply(Struct, frozen=True):
    reply: str
    direction: str | None = None  # how the NPC takes it, as narrated
    events: tuple[NpcEvent, ...] = ()
    offer: NpcOffer | None = None
    follow_ups: tuple[str, ...] = ()
    refused: str | None = None  # why a deal did not settle
    trouble: str | None = None  # why the model could not be used

"""How much a prompt holds and a reply may say, by the tokens of context that the model has."""

from dataclasses import dataclass

from tallytale.world.setting.records import SMALL_CONTEXT

# At three bytes a token, this leaves a 4k context room for a reply and its repair.
MOST_BYTES = 8100
LARGEST_SCALE = 8  # past this a character has no more to remember


@dataclass(frozen=True, slots=True)
class Sizes:
    """The lengths are in characters."""

    scale: int  # multiplies the room for memories, and how many of each kind are listed
    diary: int = 300
    plan: int = 120
    aim: int = 140
    line: int = 200
    narration: int = 360
    branch: int = 200

    @property
    def is_roomy(self) -> bool:
        return self.scale > 1

    @property
    def most_bytes(self) -> int:
        return MOST_BYTES * self.scale

    def tokens(self, when_small: int) -> int:
        return when_small * min(self.scale, 3)

    def worded(self, key: str) -> str:
        """The key of a wording that comes in two lengths."""
        return f"{key}.roomy" if self.is_roomy else key


def sizes_for(context: int) -> Sizes:
    scale = min(context // SMALL_CONTEXT, LARGEST_SCALE)
    return Sizes(scale, diary=700, plan=400, aim=300, line=400, narration=500, branch=400) if scale > 1 else Sizes(1)

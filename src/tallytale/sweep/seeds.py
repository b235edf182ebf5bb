"""Seeds as people write them: 1-32, or 1,5,10-12."""

import re

from tallytale.errors import BadInput

MOST_SEEDS = 10_000

_PART = re.compile(r"\s*([0-9]{1,18})\s*(?:[-–]\s*([0-9]{1,18})\s*)?")


def parse_seeds(text: str) -> list[int]:
    """In rising order, each once."""
    seeds: set[int] = set()
    for part in re.split("[,，]", text):
        if not (match := _PART.fullmatch(part)):
            raise BadInput(f"--seeds takes numbers and ranges, such as 1-32 or 1,5,10-12, and not {part[:40]!r}.")
        first, last = int(match[1]), int(match[2] or match[1])
        if first > last:
            raise BadInput(f"The range {first}-{last} in --seeds runs backwards.")
        seeds.update(range(first, last + 1)[: MOST_SEEDS + 1])
        if len(seeds) > MOST_SEEDS:
            raise BadInput(f"A sweep takes at most {MOST_SEEDS:,} seeds.")
    return sorted(seeds)

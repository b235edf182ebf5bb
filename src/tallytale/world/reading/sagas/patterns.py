"""The patterns of content/sagas.yaml, which explains their fields."""

from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tallytale.files import read_bundled


class PatternStep(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    tags: frozenset[str] = msgspec.field(name="is")
    roles: dict[str, str] = msgspec.field(name="with", default_factory=dict)
    after: str | None = None
    before: str | None = None
    within: int = 12
    most: int = 1
    needed: bool = False


class SagaPattern(Struct, frozen=True, forbid_unknown_fields=True):
    worth: int
    cast: tuple[str, ...]
    steps: tuple[PatternStep, ...]
    ends: tuple[str, ...]


class _PatternFile(Struct, frozen=True, forbid_unknown_fields=True):
    groups: dict[str, frozenset[str]]
    cues: dict[str, frozenset[str]]
    patterns: dict[str, SagaPattern]


@cache
def _file() -> _PatternFile:
    return msgspec.convert(read_bundled("sagas.yaml"), _PatternFile, strict=False)


def cue_of(tags: frozenset[str]) -> str | None:
    """Names the words by which a diary is seen to speak of such a beat."""
    return next((cue for cue, fitting in _file().cues.items() if tags & fitting), None)


@cache
def patterns() -> dict[str, SagaPattern]:
    """With each group replaced by its tags."""
    file = _file()

    def spelt_out(step: PatternStep) -> PatternStep:
        return replace(step, tags=frozenset(tag for name in step.tags for tag in file.groups.get(name, [name])))

    return {key: replace(each, steps=tuple(map(spelt_out, each.steps))) for key, each in file.patterns.items()}

"""Finds a pack by its path or its bundled name, and reads it."""

from pathlib import Path

from tallytale.errors import BadInput
from tallytale.files import CONTENT, MissingFile, Reading, Source, printable, read, suggest
from tallytale.world.pack import Pack
from tallytale.world.pack_checks import PACK_CHECKS

_BUNDLED_PACKS = CONTENT / "packs"


def load_pack(name_or_path: str) -> Pack:
    return read_pack(find_pack(name_or_path)).value


def read_pack(source: Source) -> Reading[Pack]:
    return read(source, Pack, PACK_CHECKS)


def bundled_packs() -> list[str]:
    return sorted(path.stem for path in _BUNDLED_PACKS.glob("*.yaml"))


def find_pack(name_or_path: str) -> Source:
    """The file at that path if there is one, and otherwise the bundled pack of that name."""
    names = bundled_packs()
    if name_or_path in names and not Path(name_or_path).is_file():
        return Source.from_path(_BUNDLED_PACKS / f"{name_or_path}.yaml")
    try:
        return Source.from_path(name_or_path)
    except MissingFile:
        fix = suggest(name_or_path, names, f"give the path of a YAML file, or a bundled pack: {', '.join(names)}.")
        raise BadInput(f'There is no file or bundled pack called "{printable(name_or_path)}".\n  {fix}') from None

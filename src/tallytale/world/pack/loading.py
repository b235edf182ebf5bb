"""Finds a pack by its path or its bundled name, and reads it."""

from tallytale.files import Reading, Source, find_source, read
from tallytale.world.pack.checks import PACK_CHECKS
from tallytale.world.pack.shape import Pack


def load_pack(name_or_path: str) -> Pack:
    return read_pack(find_pack(name_or_path)).value


def read_pack(source: Source, language: str | None = None) -> Reading[Pack]:
    return read(source, Pack, PACK_CHECKS, language)


def find_pack(name_or_path: str) -> Source:
    return find_source("pack", name_or_path)

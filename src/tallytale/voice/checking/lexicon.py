"""A language's word lists for the reply check, read from its checking.yaml."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from tallytale.errors import BadInput
from tallytale.files import read_bundled
from tallytale.files.bundled import CONTENT


def known_language(language: object) -> str:
    if not isinstance(language, str) or language not in _languages():
        named = f"the language {language[:40]!r}" if isinstance(language, str) else "a language that is not text"
        raise BadInput(f"There are no word lists for {named}. Use {' or '.join(_languages())}.")
    return language


@cache
def _languages() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("languages/*/checking.yaml"))


@cache
def table(name: str, language: str) -> Mapping[str, str]:
    return dict(read_bundled("languages", language, "checking.yaml")[name])


@cache
def listed(name: str, language: str) -> frozenset[str]:
    return frozenset(spelled_out(read_bundled("languages", language, "checking.yaml")[name] or ""))


def spelled_out(entries: str) -> Iterator[str]:
    """Entries are separated by commas, and {a|b|} stands for each of its choices."""
    for entry in filter(str.strip, entries.split(",")):
        for choice in product(*(part.split("|") for part in re.split(r"[{}]", entry))):
            yield " ".join("".join(choice).split())


@cache
def any_of(name: str, language: str) -> str:
    """A pattern for the entries of a list, longest first."""
    entries = sorted(listed(name, language), key=lambda entry: (-len(entry), entry))
    return f"(?<![a-z])(?:{'|'.join(map(re.escape, entries)) or '(?!)'})(?![a-z])"

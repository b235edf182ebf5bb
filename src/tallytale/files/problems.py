"""What can be wrong with a file, in no language yet. `report.py` puts it into words."""

import errno
from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.errors import BadInput
from tallytale.files.wording import excerpt

DocumentPath = tuple[str | int, ...]

ANY = "*"
"""In a path of `Problem.relies_on`, stands for every key or item."""

_CAUSES = {
    errno.ENOENT: "no_folder",
    errno.ENOTDIR: "no_folder",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "read_only",
    errno.ENOSPC: "full",
    errno.EFBIG: "too_large",
    errno.EISDIR: "folder",
}


class Phrase:
    """A key of a phrasebook, and the values for its blanks. `case.x` is the key `x` of `problems-case.yaml`.

    A value may be another phrase, or a tuple of values to be listed with commas.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values


Words = Phrase | str


@dataclass(frozen=True)
class Problem:
    """Something wrong at a path in a document, or at a line.

    A check's problem is left out of the report if the value at `at`, or at any path in `relies_on`, could not be
    read: the check then saw a stand-in, and the author is already being told about that value.
    """

    at: DocumentPath | int
    message: Words
    fix: Words
    warning: bool = False
    relies_on: tuple[DocumentPath, ...] = ()
    meant: str | None = None  # offered ahead of the fix


def problem(
    at: DocumentPath | int,
    key: str,
    /,
    *,
    fix: Words | None = None,
    meant: str | None = None,
    warning: bool = False,
    relies_on: tuple[DocumentPath, ...] = (),
    **values: object,
) -> Problem:
    """The message is the phrase `key`. The fix, unless one is given, is the phrase `key.fix` with the same values."""
    return Problem(at, Phrase(key, **values), fix or Phrase(f"{key}.fix", **values), warning, relies_on, meant)


class Unreadable(BadInput):
    """A problem after which nothing more of a file can be read."""

    def __init__(self, fault: Problem) -> None:
        super().__init__(fault)
        self.fault = fault


def cause_of(error: OSError) -> Words:
    return Phrase(f"file.cause.{_CAUSES[error.errno]}") if error.errno in _CAUSES else str(error.strerror)


def either(choices: Iterable[Words]) -> Words:
    *others, last = choices
    return Phrase("file.either", others=tuple(others), last=last) if others else last


def spell(path: DocumentPath) -> Words:
    """A path as an author would say it, such as `characters.ada.goals (item 2).text`."""
    if not path:
        return Phrase("file.whole")
    if isinstance(step := path[-1], int):
        return Phrase("file.item", path=spell(path[:-1]), number=step + 1)
    return Phrase("file.key", path=spell(path[:-1]), key=excerpt(step)) if path[:-1] else excerpt(step)

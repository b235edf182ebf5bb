"""Writes each output file whole or not at all, and refuses to replace one that a person has edited."""

import errno
import os
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from tallytale.files.languages import language_of_author
from tallytale.files.problems import cause_of, problem
from tallytale.files.report import refusal
from tallytale.files.source import Source

_LARGEST_OUTPUT = 1 << 24


def write_new(path: Path, text: str) -> None:
    write_whole(path, text, replace=False)


def write_output(path: Path, text: str, comment: str, language: str | None = None) -> None:
    """Also replaces an empty file, or an earlier output that nobody has edited.

    The last line, in the form `comment`, holds a digest of the rest, by which such a file is known.
    """
    sealed = _sealed(text.rstrip("\n") + "\n", comment)
    write_whole(path, sealed, replace=_is_replaceable(path, comment), language=language)


def _sealed(text: str, comment: str) -> str:
    return text + comment.format(f"Made by Tallytale: {sha256(text.encode()).hexdigest()[:16]}") + "\n"


def _is_replaceable(path: Path, comment: str) -> bool:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_OUTPUT:
            return False
        earlier = path.read_bytes().decode()
    except (OSError, ValueError):
        return False
    return earlier in ("", _sealed(earlier.rstrip("\n").rpartition("\n")[0] + "\n", comment))


def write_whole(path: Path, text: str, *, replace: bool, language: str | None = None) -> None:
    """The text goes to a draft beside the file, which takes the file's name only once all of it is on the disk.

    A failure is told in `language`, or else in that of the text.
    """
    try:
        if not replace and os.path.lexists(path):
            raise FileExistsError
        _write_through_draft(Path(os.path.realpath(path)), text.encode(), replace)
    except OSError as error:
        key = "file.exists" if isinstance(error, FileExistsError) else "file.unwritten"
        language = language or language_of_author(Source(str(path), text), None)
        raise refusal(problem(1, key, file=path, cause=cause_of(error)), language) from None


def _write_through_draft(path: Path, content: bytes, replace: bool) -> None:
    draft = path.with_name(f".tallytale-{token_hex(8)}.part")
    leftovers = [draft]
    try:
        with draft.open("xb") as file:
            if replace and path.exists():
                if not os.access(path, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            # Claims the name, so that a file made in the meantime is not replaced. Not every disk has hard links.
            path.touch(exist_ok=False)
            leftovers.append(path)
        draft.replace(path)
        leftovers.clear()
    finally:
        for leftover in leftovers:
            with suppress(OSError):
                leftover.unlink()

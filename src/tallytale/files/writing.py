"""Writes output files, and refuses to replace one that a person has edited."""

from hashlib import sha256
from pathlib import Path

from tallytale.errors import BadInput
from tallytale.files.wording import printable

_LARGEST_OUTPUT = 1 << 24


def write_new(path: Path, text: str) -> None:
    _write(path, text, "x")


def write_output(path: Path, text: str, comment: str) -> None:
    """Also replaces an empty file, or an earlier output that nobody has edited.

    The last line, in the form `comment`, holds a digest of the rest, by which such a file is known.
    """
    _write(path, _sealed(text.rstrip("\n") + "\n", comment), "w" if _is_replaceable(path, comment) else "x")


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


def _write(path: Path, text: str, mode: str) -> None:
    name = printable(str(path))
    try:
        with path.open(mode, encoding="utf-8", newline="\n") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput(f"{name} already exists. Name a new file; nothing was changed.") from None
    except OSError as error:
        raise BadInput(f"{name} cannot be written: {error.strerror}.") from None

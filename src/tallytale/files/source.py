"""The text of a file, and the name by which messages call it."""

import stat
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tallytale.errors import BadInput
from tallytale.files.limits import MAX_BYTES
from tallytale.files.problems import FaultyFile
from tallytale.files.wording import printable


class MissingFile(BadInput):
    """Nothing exists at the path."""


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    @classmethod
    def from_path(cls, path: str | Path) -> "Source":
        return cls.from_bytes(_first_bytes(Path(path), MAX_BYTES + 1), str(path))

    @classmethod
    def from_bytes(cls, content: bytes, name: str) -> "Source":
        _refuse_if_large(len(content), name)
        try:
            return cls.from_text(content.decode("utf-8-sig"), name)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            fix = "Save it again with the encoding UTF-8."
            raise FaultyFile.at_line(name, line, "the file is not UTF-8 text.", fix) from None

    @classmethod
    def from_text(cls, text: str, name: str) -> "Source":
        _refuse_if_large(len(text.encode(errors="replace")), name)
        composed = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
        return cls(name, composed.replace("\r\n", "\n").replace("\r", "\n"))


def _first_bytes(path: Path, count: int) -> bytes:
    name = printable(str(path))
    try:
        # Asked before opening, because opening a pipe waits for a writer.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
            raise BadInput(f"{name} is {kind}. Give the path of a YAML file.")
        with path.open("rb") as file:
            return file.read(count)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise MissingFile(f"There is no file {name}. Check the spelling and the folder.") from None
    except OSError as error:
        raise BadInput(f"{name} cannot be read: {error.strerror}.") from None


def _refuse_if_large(size: int, name: str) -> None:
    if size > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_BYTES // 1024} KiB."
        raise FaultyFile.at_line(name, 1, message, "Check that this is the right file, or shorten it.")

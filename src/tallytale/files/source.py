"""The text of a file, and the name by which messages call it."""

import codecs
import stat
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tallytale.errors import BadInput
from tallytale.files.limits import MAX_BYTES
from tallytale.files.problems import Problem, Unreadable, cause_of, problem
from tallytale.files.wording import printable

_TOO_LARGE = problem(1, "file.too_large", most=MAX_BYTES // 1024)


class MissingFile(BadInput):
    """Nothing exists at the path."""


@dataclass(frozen=True)
class Source:
    """If there is a `fault`, the text serves only to tell which language the author reads."""

    name: str
    text: str
    fault: Problem | None = None

    @classmethod
    def from_path(cls, path: str | Path) -> "Source":
        return cls.from_bytes(_first_bytes(Path(path), MAX_BYTES + 1), str(path))

    @classmethod
    def from_bytes(cls, content: bytes, name: str) -> "Source":
        if len(content) > MAX_BYTES:
            return cls(name, content[:MAX_BYTES].decode(errors="replace"), _TOO_LARGE)
        try:
            return cls.from_text(content.decode("utf-8-sig"), name)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            likely = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "gb18030"
            return cls(name, content.decode(likely, errors="replace"), problem(line, "file.not_utf8"))

    @classmethod
    def from_text(cls, text: str, name: str) -> "Source":
        if len(text.encode(errors="replace")) > MAX_BYTES:
            return cls(name, text[:MAX_BYTES], _TOO_LARGE)
        composed = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
        return cls(name, composed.replace("\r\n", "\n").replace("\r", "\n"))


def _first_bytes(path: Path, count: int) -> bytes:
    try:
        # Asked before opening, because opening a pipe waits for a writer.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            raise Unreadable(problem(1, "file.folder" if stat.S_ISDIR(mode) else "file.device", file=path))
        with path.open("rb") as file:
            return file.read(count)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise MissingFile(f"There is no file {printable(str(path))}.") from None
    except OSError as error:
        raise Unreadable(problem(1, "file.unread", file=path, cause=cause_of(error))) from None

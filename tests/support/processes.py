"""Looks at the processes that a test has started."""

from contextlib import suppress
from pathlib import Path

from tests.support.programs import require


def require_proc():
    require(Path("/proc/self/stat").exists(), "this needs Linux's /proc")


def descendants(ancestor):
    parents = {int(path.name): _status(path.name)[1] for path in Path("/proc").glob("[0-9]*")}
    found = [ancestor]
    for pid in found:
        found += [child for child, parent in parents.items() if parent == pid]
    return found[1:]


def is_running(pid):
    return _status(pid)[0] not in "ZX"


def command_line(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_text(errors="replace").replace("\0", " ")
    return ""


def _status(pid):
    with suppress(OSError, ValueError):
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text(errors="replace").rpartition(")")[2].split()
        return state, int(parent)
    return "X", 0

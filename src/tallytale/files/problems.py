"""What can be wrong with a file, and how it is shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.errors import BadInput
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.wording import excerpt, printable

DocumentPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """Something wrong at a path in a document, or at a line.

    A check's problem is left out of the report if the value at `at`, or at any path in `relies_on`, could not be
    read: the check then saw a stand-in, and the author is already being told about that value.
    """

    at: DocumentPath | int
    message: str
    fix: str
    warning: bool = False
    relies_on: tuple[DocumentPath, ...] = ()


@dataclass(frozen=True)
class PlacedProblem:
    """A problem placed in its file, in words that are safe to print."""

    file: str
    line: int
    message: str
    fix: str
    warning: bool = False

    @classmethod
    def of(cls, problem: Problem, file: str, line: int) -> "PlacedProblem":
        return cls(printable(file), line, printable(problem.message), printable(problem.fix), problem.warning)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {'warning: ' if self.warning else ''}{self.message}\n  {self.fix}"


class FaultyFile(BadInput):
    def __init__(self, problems: Iterable[PlacedProblem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    @classmethod
    def at_line(cls, file: str, line: int, message: str, fix: str) -> "FaultyFile":
        return cls([PlacedProblem.of(Problem(line, message, fix), file, line)])

    def __str__(self) -> str:
        report = "\n".join(map(str, self.problems))
        if len(self.problems) < MAX_PROBLEMS:
            return report
        return f"{report}\nStopped after {MAX_PROBLEMS} problems. Mend these to see any others."


def spell(path: DocumentPath) -> str:
    """A path as an author would say it, such as `characters.ada.goals (item 2).text`."""
    steps = (f" (item {step + 1})" if isinstance(step, int) else f".{excerpt(step)}" for step in path)
    return "".join(steps)[1:] or "the file"

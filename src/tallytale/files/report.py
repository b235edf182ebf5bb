"""Problems as an author reads them: placed in their file, and worded in one language."""

from collections.abc import Iterable
from dataclasses import dataclass

from tallytale.errors import BadInput
from tallytale.files.bundled import read_bundled
from tallytale.files.limits import MAX_PROBLEMS
from tallytale.files.problems import Phrase, Problem
from tallytale.files.wording import fill, printable


@dataclass(frozen=True)
class PlacedProblem:
    """A problem placed in its file, in words that are safe to print."""

    file: str
    line: int
    message: str
    fix: str
    warning: bool
    language: str

    @classmethod
    def of(cls, problem: Problem, file: str, line: int, language: str) -> "PlacedProblem":
        message, fix = _worded(problem.message, language), _worded(problem.fix, language)
        if problem.meant:
            fix = _worded(Phrase("file.meant", meant=problem.meant, otherwise=fix[:1].lower() + fix[1:]), language)
        return cls(printable(file), line, printable(message), printable(fix), problem.warning, language)

    def __str__(self) -> str:
        message = _worded(Phrase("file.warning", message=self.message), self.language) if self.warning else self.message
        return f"{self.file}:{self.line}: {message}\n  {self.fix}"


class FaultyFile(BadInput):
    def __init__(self, problems: Iterable[PlacedProblem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems]
        if len(lines) >= MAX_PROBLEMS:
            lines.append(_worded(Phrase("file.cut_short", most=MAX_PROBLEMS), self.problems[0].language))
        return "\n".join(lines)


def refusal(fault: Problem, language: str) -> BadInput:
    """For a file that cannot be opened or written, where there is no line to point to."""
    worded = PlacedProblem.of(fault, "", 0, language)
    return BadInput(f"{worded.message}\n  {worded.fix}")


def _worded(value: object, language: str) -> str:
    if isinstance(value, tuple):
        return _worded(Phrase("file.comma"), language).join(_worded(each, language) for each in value)
    if not isinstance(value, Phrase):
        return str(value)
    book, _, key = value.key.partition(".")
    template = read_bundled("languages", language, f"problems-{book}.yaml")[key]
    return fill(template, {name: _worded(each, language) for name, each in value.values.items()})

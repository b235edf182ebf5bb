"""The one way that authors' YAML is read: every problem at once, each with its line and a fix."""

from tallytale.files.bundled import CONTENT, bundled_names, bundled_source, read_bundled
from tallytale.files.finding import find_source
from tallytale.files.limits import MAX_ALIASES, MAX_BYTES, MAX_DEPTH, MAX_EXPANDED_TEXT, MAX_PROBLEMS, MAX_VALUES
from tallytale.files.problems import ANY, DocumentPath, Phrase, Problem, Words, either, problem
from tallytale.files.reading import Reading, read
from tallytale.files.report import FaultyFile, PlacedProblem
from tallytale.files.shapes import Part
from tallytale.files.source import MissingFile, Source
from tallytale.files.wording import closest, one_of, printable, suggest
from tallytale.files.writing import write_new, write_output, write_whole

__all__ = [
    "ANY",
    "CONTENT",
    "MAX_ALIASES",
    "MAX_BYTES",
    "MAX_DEPTH",
    "MAX_EXPANDED_TEXT",
    "MAX_PROBLEMS",
    "MAX_VALUES",
    "DocumentPath",
    "FaultyFile",
    "MissingFile",
    "Part",
    "Phrase",
    "PlacedProblem",
    "Problem",
    "Reading",
    "Source",
    "Words",
    "bundled_names",
    "bundled_source",
    "closest",
    "either",
    "find_source",
    "one_of",
    "printable",
    "problem",
    "read",
    "read_bundled",
    "suggest",
    "write_new",
    "write_output",
    "write_whole",
]

"""Turns the YAML parser's complaint into the line at fault and the likely fix."""

import re

from ruamel.yaml.error import MarkedYAMLError

from tallytale.files.problems import Problem, problem
from tallytale.files.source import Source

_KEY = r" *(?:- +)?[\w.-]+"
_BEFORE_VALUE = rf"(?:{_KEY}: +| *- +)"
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""

# Mistakes that show in a line taken alone. The first that matches is told.
_TELLTALES = (
    (r" *\t", "file.tab"),
    (r" *[\u3000\xa0]", "file.wide_indent"),
    (r"```", "file.fence"),
    (rf"{_KEY}:[\u3000\xa0]", "file.wide_space"),
    (rf"{_KEY} *：", "file.wide_colon"),
    (rf"{_KEY}:[^\s\d]|{_KEY}:\d+ *$", "file.no_space"),
    (rf"""{_BEFORE_VALUE}(?=["'])(?!{_QUOTED} *(?:$|#|:))""", "file.part_quoted"),
    (rf"{_BEFORE_VALUE}(?:\{{\w+\}} *[^\s#]|[@`%]|\*\S*\*|[*&!?|>-] +[^\s#])", "file.sign"),
    (rf"""{_KEY}: +[^\s"'\[{{&#][^#]*:(?: |$)""", "file.colon_in_text"),
)


def explain(error: MarkedYAMLError, source: Source) -> Problem:
    lines = source.text.rstrip("\n").split("\n")
    stopped = min(error.problem_mark.line + 1, len(lines))
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else stopped
    return problem(*_diagnose(f"{error.context}: {error.problem}", lines, began, stopped))


def _diagnose(complaint: str, lines: list[str], began: int, stopped: int) -> tuple[int, str]:
    if "escape" in complaint or "hexdecimal" in complaint:
        return stopped, "file.backslash"
    if " tag" in complaint:
        return stopped, "file.tag"
    if "anchor" in complaint or "alias" in complaint:
        return stopped, "file.anchor_name"
    if "quoted scalar" in complaint:
        return began, "file.open_quote"
    if "flow" in complaint:
        uncommented = lines[began - 1].partition(" #")[0]
        if _is_left_open(uncommented) and not _is_left_open(lines[began - 1]):
            return began, "file.hash_in_brackets"
        return began if "expected ','" in complaint and _is_left_open(lines[began - 1]) else stopped, "file.brackets"
    # A key without its colon, or an open quote, is only noticed on a later line.
    suspects = [began] if "simple key" in complaint else [stopped, _previous_line(lines, stopped)]
    for line in suspects:
        for pattern, key in _TELLTALES:
            if re.match(pattern, lines[line - 1]):
                return line, key
    return (began, "file.no_colon") if "simple key" in complaint else (stopped, "file.misaligned")


def _is_left_open(line: str) -> bool:
    return line.count("[") + line.count("{") > line.count("]") + line.count("}")


def _previous_line(lines: list[str], line: int) -> int:
    earlier = range(line - 1, 0, -1)
    return next((number for number in earlier if lines[number - 1].strip()[:1] not in ("", "#")), line)

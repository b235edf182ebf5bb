"""Turns the YAML parser's complaint into the line at fault and the likely fix."""

import re

from ruamel.yaml.error import MarkedYAMLError

from tallytale.files.problems import FaultyFile
from tallytale.files.source import Source
from tallytale.files.wording import PUT_IN_QUOTES

FULL_WIDTH_COLON_FIX = 'Write an ordinary colon and a space (": ") after the key, not "：".'
TAG_MESSAGE = "YAML tags are not allowed."
TAG_FIX = f"Remove the word that starts with !. If it is part of the text, {PUT_IN_QUOTES}"
_KEY = r" *(?:- +)?[\w.-]+"
_BEFORE_VALUE = rf"(?:{_KEY}: +| *- +)"
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""

# Mistakes that show in a line taken alone. The first that matches is told.
_TELLTALES = (
    (r" *\t", "this line is indented with a tab.", "Indent with spaces only."),
    (r" *[\u3000\xa0]", "this line is indented with a full-width or non-breaking space.", "Use ordinary spaces."),
    (r"```", "this line is a Markdown fence, not YAML.", "Delete the ``` lines at the top and the bottom."),
    (rf"{_KEY}:[\u3000\xa0]", "the space after the colon is full-width or non-breaking.", "Type an ordinary space."),
    (rf"{_KEY} *：", "this line has a full-width colon after its key.", FULL_WIDTH_COLON_FIX),
    (rf"{_KEY}:[^\s\d]|{_KEY}:\d+ *$", "there is no space after the colon.", "Write it as key: value."),
    (
        rf"""{_BEFORE_VALUE}(?=["'])(?!{_QUOTED} *(?:$|#|:))""",
        "the quotes on this line do not enclose the whole text.",
        "Put one pair of quotes round all of the text, and use the other kind of quote inside it.",
    ),
    (
        rf"{_BEFORE_VALUE}(?:\{{\w+\}} *[^\s#]|[@`%]|\*\S*\*|[*&!?|>-] +[^\s#])",
        "the text starts with a sign that has a meaning in YAML.",
        f"To keep the sign, {PUT_IN_QUOTES}",
    ),
    (
        rf"""{_KEY}: +[^\s"'\[{{&#][^#]*:(?: |$)""",
        "a colon in the text is read as the start of another key.",
        f"If it is part of the text, {PUT_IN_QUOTES} Otherwise start a new line for the second key.",
    ),
)


def explain(error: MarkedYAMLError, source: Source) -> FaultyFile:
    lines = source.text.rstrip("\n").split("\n")
    stopped = min(error.problem_mark.line + 1, len(lines))
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else stopped
    return FaultyFile.at_line(source.name, *_diagnose(f"{error.context}: {error.problem}", lines, began, stopped))


def _diagnose(complaint: str, lines: list[str], began: int, stopped: int) -> tuple[int, str, str]:
    if "escape" in complaint or "hexdecimal" in complaint:
        fix = r"Write \\ for a backslash, or put the text in single quotes."
        return stopped, "a backslash in double quotes does not stand for a character.", fix
    if " tag" in complaint:
        return stopped, TAG_MESSAGE, TAG_FIX
    if "anchor" in complaint or "alias" in complaint:
        fix = f"Name it with a-z, digits, - and _ only. If the sign is part of the text, {PUT_IN_QUOTES}"
        return stopped, "& or * starts the name of an anchor here, and the name cannot be read.", fix
    if "quoted scalar" in complaint:
        return began, "a quote is opened here and never closed.", "Add the closing quote."
    if "flow" in complaint:
        fix = (
            "Close every bracket, and put ordinary commas between items. "
            f"If an item holds a colon, a quote or a {{placeholder}}, {PUT_IN_QUOTES}"
        )
        line = began if "expected ','" in complaint and _is_left_open(lines[began - 1]) else stopped
        return line, "what stands in [ ] or { } here cannot be read.", fix
    # A key without its colon, or an open quote, is only noticed on a later line.
    suspects = [began] if "simple key" in complaint else [stopped, _previous_line(lines, stopped)]
    for line in suspects:
        for pattern, message, fix in _TELLTALES:
            if re.match(pattern, lines[line - 1]):
                return line, message, fix
    if "simple key" in complaint:
        return began, "this line is not of the form key: value.", "Add the colon, or indent text that runs on."
    fix = f"Line it up with the keys or items beside it. If it holds punctuation, {PUT_IN_QUOTES}"
    return stopped, "this line does not fit with the lines above it.", fix


def _is_left_open(line: str) -> bool:
    return line.count("[") + line.count("{") > line.count("]") + line.count("}")


def _previous_line(lines: list[str], line: int) -> int:
    earlier = range(line - 1, 0, -1)
    return next((number for number in earlier if lines[number - 1].strip()[:1] not in ("", "#")), line)

"""Finds what is good YAML, but is probably not read as its author meant.

Where the other reading is possible it warns, and quotes round the text end the warning.
"""

import re
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import Any, NamedTuple

from tallytale.files.document import Document, Node, Typed
from tallytale.files.mismatches import Mismatch
from tallytale.files.problems import DocumentPath, Problem, problem, spell
from tallytale.files.shapes import bare, fields_of, form_of, inner, is_list, text_limits
from tallytale.files.wording import excerpt

_SHORTEST_PROSE_LIMIT = 200  # text that must be shorter than this is a name, a cue or an id
_ENDS_SENTENCE = re.compile(r"""[.!?…。！？]["'”’」』)）]*$""")
_ONE_ID = re.compile(r"[a-z0-9_/-]+")
_BETWEEN_NAMES = re.compile(r"[，、；;､﹐]")
_BETWEEN_SENTENCES = re.compile(r"[.!?。！？][”’」』]?[，、；](?=\s*[^，、；])|[”’」』][，、]\s*[“‘「『]")
_KEY_AT_START = re.compile(r"\s*([A-Za-z_][\w-]*?)(?:\s*(：|:)|\s+(?=[A-Z\u3400-\u9fff]))")
_KEY_WITHIN = re.compile(r"(?<![A-Za-z0-9_])([a-z_]+)(?:：|:(?=\S))")
_ITEM_AT_START = re.compile(r"\s*- ")
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])’(?=[A-Za-z])")
_PAIRS = ("“”", "‘’", "„“", "「」", "『』", "«»", "《》", "()", "（）")


class _Place(NamedTuple):
    path: DocumentPath
    shape: Any
    is_prose: bool = False
    is_id: bool = False
    absent_keys: frozenset[str] = frozenset()  # that might have stood beside the value
    outer_keys: frozenset[str] = frozenset()  # of every group that holds the value


def misreadings(document: Document, shape: Any) -> Iterator[Mismatch]:
    return _within(document.root, _Place((), bare(shape)), document.used_anchors)


def _within(node: Node, place: _Place, used_anchors: Set[str]) -> Iterator[Mismatch]:
    if (form := form_of(place.shape, node.value)) is not place.shape:
        place = place._replace(shape=form, is_id=form is not str)
    if not isinstance(node.value, dict | list):
        if node.typed and place.shape is not Any:
            yield from _scalar(node.value or "", node.typed, place, used_anchors)
        return
    keys = frozenset(fields_of(place.shape))
    absent = keys.difference(node.value) if isinstance(node.value, dict) else place.absent_keys
    for step, child in node.value.items() if isinstance(node.value, dict) else enumerate(node.value):
        yield from _within(child, _below(place, step, absent, place.outer_keys | keys), used_anchors)
    if isinstance(node.value, list) and is_list(place.shape):
        yield from _split_items(node.value, _below(place, 0, absent, keys).is_prose)


def _below(place: _Place, step: str | int, absent: frozenset[str], outer: frozenset[str]) -> _Place:
    # Only a declared key goes to the cache, which an author's own keys would fill without end.
    limits = text_limits(place.shape, step if step in fields_of(place.shape) else 0)
    shape = bare(inner(place.shape, step))
    is_prose = (limits.max_length or 0) >= _SHORTEST_PROSE_LIMIT
    return _Place((*place.path, step), shape, is_prose, shape is not str or bool(limits.pattern), absent, outer)


def _scalar(text: str, typed: Typed, place: _Place, used_anchors: Set[str]) -> Iterator[Mismatch]:
    if place.shape is int and re.fullmatch(r"-?\d{1,3}\.000", text):
        # Pydantic reads 2.000 as two, where much of the world means two thousand.
        small, large = text.removesuffix(".000"), text.replace(".", "")
        fault = problem(place.path, "file.two_numbers", subject=spell(place.path), given=text, small=small, large=large)
        yield Mismatch(fault, (place.path,))
    if place.shape is not str and not is_list(place.shape):
        return
    yield from _swallowed(typed, place)
    if not typed.style:
        yield from (Mismatch(doubt, ()) for doubt in _cut_short(text, typed, place, used_anchors))
        yield from _joined_items(text, typed, place)


def _cut_short(text: str, typed: Typed, place: _Place, used_anchors: Set[str]) -> Iterator[Problem]:
    if typed.comment and _continues(text, typed.comment, place):
        line, lost = typed.line + len(typed.lines) - 1, excerpt(typed.comment.strip())
        yield problem(line, "file.cut_at_hash", warning=True, subject=spell(place.path), lost=lost)
    if typed.anchor and typed.anchor not in used_anchors:
        yield problem(typed.line, "file.idle_anchor", warning=True, name=excerpt(typed.anchor))


def _continues(text: str, comment: str, place: _Place) -> bool:
    """Whether a comment looks like the rest of the text."""
    gap, _, rest = comment.partition("#")
    if (place.is_id and place.shape is str) or (is_list(place.shape) and not text) or not rest.strip("# "):
        return False
    if rest[0].isdigit():
        return True
    if len(gap) > 1 or (_ONE_ID.fullmatch(text) and not place.is_prose):
        return False
    if not rest[0].isspace():
        return True
    seems_unfinished = rest.strip()[0].isdigit() or (place.is_prose and _ENDS_SENTENCE.search(rest.rstrip()))
    return bool(text and seems_unfinished and not _ENDS_SENTENCE.search(text))


def _swallowed(typed: Typed, place: _Place) -> Iterator[Mismatch]:
    """A key or an item that has become part of the text before it."""
    subject, is_bare = spell(place.path), not typed.style
    for number, text in enumerate(typed.lines):
        line = typed.line + number
        start = _KEY_AT_START.match(text) if number else None
        if start and start[2] and is_bare and start[1].lower() in place.absent_keys:
            owner = place.path[: -2 if isinstance(place.path[-1], int) else -1]
            fault = problem(line, "file.swallowed_key", key=start[1], subject=subject)
            yield Mismatch(fault, ((*owner, start[1].lower()),))
        elif start and _is_key(start, is_bare, place):
            yield Mismatch(problem(line, "file.swallowed_key", warning=True, key=start[1], subject=subject), ())
        elif is_bare and (key := next((key for key in _KEY_WITHIN.findall(text) if key in place.absent_keys), None)):
            yield Mismatch(problem(line, "file.key_in_text", warning=True, key=key, subject=subject), ())
        elif is_bare and number and _ITEM_AT_START.match(text) and not place.is_id and isinstance(place.path[-1], int):
            yield Mismatch(problem(line, "file.swallowed_item", warning=True, subject=subject), ())


def _is_key(start: re.Match[str], is_bare: bool, place: _Place) -> bool:
    word, colon = start.groups()
    if not colon:
        return is_bare and word in place.absent_keys and place.is_prose
    return word in place.outer_keys or (is_bare and colon == "：" and word.isascii())


def _joined_items(text: str, typed: Typed, place: _Place) -> Iterator[Mismatch]:
    """Chinese punctuation where YAML wants its own."""
    is_item = isinstance(place.path[-1], int)
    if is_list(place.shape) and text[:1] in ("【", "［"):
        yield Mismatch(problem(typed.line, "file.wide_brackets", warning=True, text=excerpt(text)), ())
    elif is_item and (_BETWEEN_SENTENCES if place.is_prose else _BETWEEN_NAMES).search(text):
        if place.is_id and place.shape is str:
            yield Mismatch(problem(typed.line, "file.one_id", text=excerpt(text)), (place.path,))
        elif typed.in_brackets or not place.is_prose:
            key = "file.one_item" if place.is_prose else "file.one_name"
            yield Mismatch(problem(typed.line, key, warning=True, text=excerpt(text)), ())
    elif not place.is_prose and not place.is_id and re.fullmatch(r"“[^“”]*”|‘[^‘’]*’", text):
        yield Mismatch(problem(typed.line, "file.curly_quotes", warning=True, text=excerpt(text)), ())


def _split_items(items: list[Node], is_prose: bool) -> Iterator[Mismatch]:
    """A comma that was meant as part of an item in [ ]. One message serves for the whole list."""
    texts = [_bare_text(item) for item in items]
    last_seen = {sign: number for number, text in enumerate(texts) for sign in text}
    for number, (text, following) in enumerate(pairwise(texts)):
        item = items[number]
        if (closer := _awaited(text)) and last_seen.get(closer, 0) > number:
            yield Mismatch(problem(item.line, "file.split_quotation", text=excerpt(text)), ())
            return
        if is_prose and text and not _ENDS_SENTENCE.search(text) and _ENDS_SENTENCE.search(following):
            yield Mismatch(problem(item.line, "file.split_sentence", warning=True, text=excerpt(text)), ())
            return


def _bare_text(item: Node) -> str:
    is_bare = item.typed and item.typed.in_brackets and not item.typed.style
    return item.value if is_bare and isinstance(item.value, str) else ""


def _awaited(text: str) -> str | None:
    """The sign that would close a quotation or an aside that the text leaves open."""
    if text.count('"') % 2 and re.search(r'(?:^|\s)"\S', text):
        return '"'
    text = _APOSTROPHE.sub("", text)
    return next((pair[1] for pair in _PAIRS if text.count(pair[0]) > text.count(pair[1])), None)

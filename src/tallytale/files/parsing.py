"""Builds a document from the YAML parser's events, stopping the moment that a limit is passed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    DocumentStartEvent,
    MappingStartEvent,
    ScalarEvent,
)

from tallytale.files.document import Document, Node, Typed
from tallytale.files.limits import MAX_ALIASES, MAX_DEPTH, MAX_EXPANDED_TEXT, MAX_VALUES
from tallytale.files.problems import Problem, Unreadable, problem
from tallytale.files.source import Source
from tallytale.files.syntax import explain
from tallytale.files.wording import UNPRINTABLE, closest, excerpt

_EMPTY = ("", "~", "null")
_MERGE_KEY = "<<"
_TEXT_TAG = "tag:yaml.org,2002:str"
_REPLACEMENT = "\ufffd"
_COMMENT = re.compile(r"[ \t]+#.*")

# The C parser is many times faster than the pure one, but predates YAML 1.2: inside [ ] and { } it trips over
# the colon of 21:10 and over question marks. They pass through it as noncharacters, which no file may contain.
_COLON_IN_TEXT = re.compile(r"""(?<!["']):(?=[^\s,\[\]{}])""")
_HIDDEN_COLON, _HIDDEN_QUESTION_MARK = "\ufdd0", "\ufdd1"


def parse(source: Source) -> Document:
    if source.fault:
        raise Unreadable(source.fault)
    text = UNPRINTABLE.sub(_REPLACEMENT, source.text)
    text = _COLON_IN_TEXT.sub(_HIDDEN_COLON, text).replace("?", _HIDDEN_QUESTION_MARK)
    builder = _Builder(source.text.split("\n"), YAML(typ="base").parse(text))
    problems = list(_control_characters(source))
    try:
        root = builder.only_document()
    except MarkedYAMLError as error:
        raise Unreadable(explain(error, source)) from None
    return Document(root, (*problems, *builder.problems), frozenset(builder.used_anchors))


def _control_characters(source: Source) -> Iterator[Problem]:
    if "\0" in source.text:
        line = source.text.count("\n", 0, source.text.index("\0")) + 1
        raise Unreadable(problem(line, "file.not_text"))
    for line, text in enumerate(source.text.split("\n"), start=1):
        if found := UNPRINTABLE.search(text):
            yield problem(line, "file.invisible", character=found[0])


class _Anchored(NamedTuple):
    node: Node
    values: int
    text: int
    height: int


class _Builder:
    def __init__(self, lines: list[str], events: Iterator[Any]) -> None:
        self.problems: list[Problem] = []
        self.used_anchors: set[str] = set()
        self._lines = lines
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._aliases = self._values = self._text = 0

    def only_document(self) -> Node:
        root = Node(1, None)
        for event in self._events:
            if isinstance(event, DocumentStartEvent):
                document = self._node(next(self._events), depth=0)
                if document.value is None:
                    continue
                if root.value is not None:
                    self._refuse(event.start_mark.line + 1, "file.second_document")
                root = document
        if root.value is None:
            self._refuse(1, "file.empty")
        return root

    def _node(self, event: Any, depth: int, in_brackets: bool = False) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, AliasEvent):
            return self._alias(event.anchor, line, depth)
        if event.tag not in (None, _TEXT_TAG):
            self._refuse(line, "file.tag")
        values, text = self._values, self._text
        if isinstance(event, ScalarEvent):
            self._count(line, values=1, text=len(event.value), depth=depth)
            is_empty = event.value in _EMPTY and not event.style and not event.tag
            node = Node(
                line, None if is_empty else self._text_of(event.value, line), typed=self._typed(event, in_brackets)
            )
        else:
            self._count(line, values=1, text=0, depth=depth + 1)
            if isinstance(event, MappingStartEvent):
                node = Node(line, self._mapping(depth + 1, bool(event.flow_style)))
            else:
                node = Node(line, [self._node(item, depth + 1, bool(event.flow_style)) for item in self._until_end()])
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._values - values, self._text - text, _height(node))
        return node

    def _typed(self, event: Any, in_brackets: bool) -> Typed:
        start, end = event.start_mark, event.end_mark
        lines = self._lines[start.line : end.line + 1] or [""]
        comment = _COMMENT.match(lines[-1], end.column) if not event.style else None
        if end.line >= len(self._lines):
            lines.append("")
        if len(lines) == 1:
            lines = [lines[0][start.column : end.column]]
        else:
            lines = [lines[0][start.column :], *lines[1:-1], lines[-1][: end.column]]
        return Typed(start.line + 1, lines, event.style or "", comment[0] if comment else "", in_brackets, event.anchor)

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), CollectionEndEvent):
            yield event

    def _text_of(self, scalar: str, line: int) -> str:
        text = scalar.replace(_HIDDEN_COLON, ":").replace(_HIDDEN_QUESTION_MARK, "?")
        if found := UNPRINTABLE.search(text):
            self.problems.append(problem(line, "file.escaped_invisible", character=found[0]))
            return UNPRINTABLE.sub(_REPLACEMENT, text)
        return text

    def _mapping(self, depth: int, in_braces: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for event in self._until_end():
            key = self._node(event, depth)
            name = event.value if key.value is None and isinstance(event, ScalarEvent) else key.value
            if not isinstance(name, str):
                self._refuse(key.line, "file.bracketed_key")
            given = self._node(next(self._events), depth, in_braces)
            entry = Node(key.line, given.value, in_braces, given.typed)
            if name == _MERGE_KEY:
                inherited = self._merged(entry) | inherited
            elif name in entries:
                entries[name] = self._repeated(name, entries[name], entry)
            else:
                entries[name] = entry
        return inherited | entries

    def _merged(self, merge: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for part in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(part.value, dict):
                self._refuse(merge.line, "file.merge")
            merged |= {key: node for key, node in part.value.items() if key not in merged}
        return merged

    def _repeated(self, key: str, first: Node, second: Node) -> Node:
        self.problems.append(problem(second.line, "file.twice", key=excerpt(key), first=first.line, second=second.line))
        if isinstance(first.value, dict) and isinstance(second.value, dict):
            # Both halves are kept, so that nothing declared in either is later reported as unknown.
            return replace(first, value=second.value | first.value)
        return first

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self._anchors:
            self._refuse(line, "file.no_anchor", name=excerpt(name), meant=closest(name, self._anchors))
        self._aliases += 1
        self.used_anchors.add(name)
        if self._aliases > MAX_ALIASES:
            self._refuse(line, "file.many_aliases", most=f"{MAX_ALIASES:,}")
        anchored = self._anchors[name]
        self._count(line, anchored.values, anchored.text, depth + anchored.height)
        return replace(anchored.node, line=line)

    def _count(self, line: int, values: int, text: int, depth: int) -> None:
        self._values += values
        self._text += text
        if depth > MAX_DEPTH:
            self._refuse(line, "file.too_deep", most=MAX_DEPTH)
        if self._values > MAX_VALUES:
            self._refuse(line, "file.many_values", most=f"{MAX_VALUES:,}")
        if self._text > MAX_EXPANDED_TEXT:
            self._refuse(line, "file.much_text", most=f"{MAX_EXPANDED_TEXT:,}")

    def _refuse(self, line: int, key: str, **values: Any) -> NoReturn:
        raise Unreadable(problem(line, key, **values))


def _height(node: Node) -> int:
    if not isinstance(node.value, dict | list):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_height, children), default=0)

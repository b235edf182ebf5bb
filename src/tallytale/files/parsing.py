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

from tallytale.files.document import Document, Node
from tallytale.files.limits import MAX_ALIASES, MAX_DEPTH, MAX_EXPANDED_TEXT, MAX_VALUES
from tallytale.files.problems import FaultyFile, Problem
from tallytale.files.source import Source
from tallytale.files.syntax import TAG_FIX, TAG_MESSAGE, explain
from tallytale.files.wording import PUT_IN_QUOTES, UNPRINTABLE, excerpt, suggest

_EMPTY = ("", "~", "null")
_MERGE_KEY = "<<"
_TEXT_TAG = "tag:yaml.org,2002:str"
_REPLACEMENT = "\ufffd"

# The C parser is many times faster than the pure one, but predates YAML 1.2: inside [ ] and { } it trips over
# the colon of 21:10 and over question marks. They pass through it as noncharacters, which no file may contain.
_COLON_IN_TEXT = re.compile(r"""(?<!["']):(?=[^\s,\[\]{}])""")
_HIDDEN_COLON, _HIDDEN_QUESTION_MARK = "\ufdd0", "\ufdd1"


def parse(source: Source) -> Document:
    text = UNPRINTABLE.sub(_REPLACEMENT, source.text)
    text = _COLON_IN_TEXT.sub(_HIDDEN_COLON, text).replace("?", _HIDDEN_QUESTION_MARK)
    builder = _Builder(source.name, YAML(typ="base").parse(text))
    problems = list(_control_characters(source))
    try:
        root = builder.only_document()
    except MarkedYAMLError as error:
        raise explain(error, source) from None
    return Document(root, (*problems, *builder.problems))


def _control_characters(source: Source) -> Iterator[Problem]:
    if "\0" in source.text:
        line = source.text.count("\n", 0, source.text.index("\0")) + 1
        raise FaultyFile.at_line(source.name, line, "the file is not plain text.", "Save it as UTF-8 text.")
    for line, text in enumerate(source.text.split("\n"), start=1):
        if found := UNPRINTABLE.search(text):
            yield Problem(line, f"this line holds the invisible character {found[0]}.", "Delete it.")


class _Anchored(NamedTuple):
    node: Node
    values: int
    text: int
    height: int


class _Builder:
    def __init__(self, file: str, events: Iterator[Any]) -> None:
        self.problems: list[Problem] = []
        self._file = file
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
                    fix = "Keep one document in a file: remove the --- line, or move what follows it."
                    self._refuse(event.start_mark.line + 1, "a second document starts here.", fix)
                root = document
        if root.value is None:
            self._refuse(1, "the file is empty.", "Check that it was saved, and that this is the right file.")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, AliasEvent):
            return self._alias(event.anchor, line, depth)
        if event.tag not in (None, _TEXT_TAG):
            self._refuse(line, TAG_MESSAGE, TAG_FIX)
        values, text = self._values, self._text
        if isinstance(event, ScalarEvent):
            self._count(line, values=1, text=len(event.value), depth=depth)
            is_empty = event.value in _EMPTY and not event.style and not event.tag
            node = Node(line, None if is_empty else self._text_of(event.value, line))
        else:
            self._count(line, values=1, text=0, depth=depth + 1)
            if isinstance(event, MappingStartEvent):
                node = Node(line, self._mapping(depth + 1, bool(event.flow_style)))
            else:
                node = Node(line, [self._node(item, depth + 1) for item in self._until_end()])
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._values - values, self._text - text, _height(node))
        return node

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), CollectionEndEvent):
            yield event

    def _text_of(self, scalar: str, line: int) -> str:
        text = scalar.replace(_HIDDEN_COLON, ":").replace(_HIDDEN_QUESTION_MARK, "?")
        if found := UNPRINTABLE.search(text):
            fix = r"Remove it, or write \\ if you meant a backslash."
            self.problems.append(Problem(line, f"a backslash here makes the invisible character {found[0]}.", fix))
            return UNPRINTABLE.sub(_REPLACEMENT, text)
        return text

    def _mapping(self, depth: int, in_braces: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for event in self._until_end():
            key = self._node(event, depth)
            name = event.value if key.value is None and isinstance(event, ScalarEvent) else key.value
            if not isinstance(name, str):
                self._refuse(key.line, "a key here is in brackets.", f"If the brackets are text, {PUT_IN_QUOTES}")
            entry = Node(key.line, self._node(next(self._events), depth).value, in_braces)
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
                self._refuse(merge.line, "<< can only bring in a group of keys.", "Write it as <<: *name.")
            merged |= {key: node for key, node in part.value.items() if key not in merged}
        return merged

    def _repeated(self, key: str, first: Node, second: Node) -> Node:
        message = f'"{excerpt(key)}" is given twice, on lines {first.line} and {second.line}.'
        self.problems.append(Problem(second.line, message, "Join the two, or rename or remove one."))
        if isinstance(first.value, dict) and isinstance(second.value, dict):
            # Both halves are kept, so that nothing declared in either is later reported as unknown.
            return replace(first, value=second.value | first.value)
        return first

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self._anchors:
            fix = suggest(name, self._anchors, f"mark a value above with &{excerpt(name)}, or {PUT_IN_QUOTES}")
            self._refuse(line, f"*{excerpt(name)} does not refer to a value that ends above it.", fix)
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            self._refuse(line, f"the file uses more than {MAX_ALIASES:,} *aliases.", "Write some values out.")
        anchored = self._anchors[name]
        self._count(line, anchored.values, anchored.text, depth + anchored.height)
        return replace(anchored.node, line=line)

    def _count(self, line: int, values: int, text: int, depth: int) -> None:
        self._values += values
        self._text += text
        if depth > MAX_DEPTH:
            self._refuse(line, f"values are nested more than {MAX_DEPTH} deep.", "Check the brackets and indentation.")
        if self._values > MAX_VALUES or self._text > MAX_EXPANDED_TEXT:
            limit = f"{MAX_VALUES:,} values" if self._values > MAX_VALUES else f"{MAX_EXPANDED_TEXT:,} characters"
            fix = "Shorten it. An *alias counts as all that it stands for."
            self._refuse(line, f"the file holds more than {limit}.", fix)

    def _refuse(self, line: int, message: str, fix: str) -> NoReturn:
        raise FaultyFile.at_line(self._file, line, message, fix)


def _height(node: Node) -> int:
    if not isinstance(node.value, dict | list):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_height, children), default=0)

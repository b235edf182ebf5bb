"""A parsed file: values that remember their lines."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tallytale.files.problems import DocumentPath, Problem


class Typed(NamedTuple):
    """How a scalar stood in the file."""

    line: int
    lines: list[str]
    style: str  # its quote, | or >, or "" if it is bare
    comment: str  # what follows it on its last line, if that is a comment, with the spaces before the #
    in_brackets: bool
    anchor: str | None


@dataclass(frozen=True, slots=True)
class Node:
    """Every scalar is the text as typed, or None if left empty. A value under a key has the line of its key."""

    line: int
    value: "str | list[Node] | dict[str, Node] | None"
    in_braces: bool = False
    typed: Typed | None = None

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, dict) and isinstance(step, str):
            return self.value.get(step)
        if isinstance(self.value, list) and isinstance(step, int) and 0 <= step < len(self.value):
            return self.value[step]
        return None


@dataclass(frozen=True)
class Document:
    root: Node
    problems: tuple[Problem, ...]
    used_anchors: frozenset[str]

    def nearest(self, path: DocumentPath) -> Node:
        """The value at a path or, if the file does not have it, the closest value that would contain it."""
        node = self.root
        for step in path:
            if (child := node.child(step)) is None:
                break
            node = child
        return node

    def line_of(self, at: DocumentPath | int) -> int:
        return at if isinstance(at, int) else self.nearest(at).line

"""Which language a file is written in, whether or not it says so and whether or not it can be parsed."""

import os
import re
from pathlib import PurePath

from tallytale.files.document import Document, Node
from tallytale.files.source import Source

_DECLARES_CHINESE = re.compile(r"""(?:^|[{,"']\s*)language["']?\s*[:：]\s*["'“]?(?:zh|cn|chinese|中文)""", re.I | re.M)
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.M)
_HAN = re.compile(r"[\u3400-\u9fff]")
# Keys and ids are Latin in any file, so English is known by the spaces between its words. Kana mean Japanese.
_NOT_CHINESE = re.compile(r"[A-Za-z] (?=[A-Za-z])|[\u3040-\u30ff]")
_HAN_A_WORD = 2


def language_of_author(source: Source, document: Document | None) -> str:
    """The language in which to tell of problems. Chinese prose outweighs a `language: en` left from a template."""
    if document is None or not _prose(document.root).strip():
        text = _COMMENT.sub("", source.text)
        if not text.strip():
            return "zh" if _language_of(source.text) == "zh" else language_of_name(source.name)
        return "zh" if _DECLARES_CHINESE.search(text) else _language_of(text)
    declared = document.root.child("language")
    return "zh" if declared and _DECLARES_CHINESE.match(f"language: {declared.value}") else language_of_prose(document)


def language_of_name(path: str) -> str:
    """With no text to go by, there are the file's name and the user's locale."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "zh" if locale.startswith("zh") or _language_of(PurePath(path).name) == "zh" else "en"


def language_of_prose(document: Document) -> str:
    return _language_of(_prose(document.root))


def _language_of(text: str) -> str:
    return "zh" if len(_HAN.findall(text)) > _HAN_A_WORD * len(_NOT_CHINESE.findall(text)) else "en"


def _prose(node: Node) -> str:
    if isinstance(node.value, dict | list):
        return "\n".join(map(_prose, node.value.values() if isinstance(node.value, dict) else node.value))
    return node.value or ""

"""Refusals, worded in the language that the request asks for."""

import re
from collections.abc import Mapping
from functools import cache

from fastapi import Response
from starlette.datastructures import Headers

from tallytale.language import Phrasebook
from tallytale.web.replies import Error, reply

LANGUAGES = ("en", "zh")

_PREFERENCE = re.compile(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?")


class HttpRefusal(Exception):
    """`key` names its wording in refusals.yaml."""

    def __init__(self, status: int, key: str, headers: Mapping[str, str] | None = None, /, **values: object) -> None:
        super().__init__(key)
        self.status = status
        self.key = key
        self.headers = headers
        self.values = values

    def response(self, language: str | None) -> Response:
        return refusal(self.status, words(language).say(self.key, **self.values), self.headers)


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply(Error(message.encode(errors="replace").decode()), status, headers)


@cache
def words(language: str | None) -> Phrasebook:
    return Phrasebook(language or "en", "refusals")


def language_asked(headers: Headers) -> str | None:
    """The one of ours that Accept-Language likes best, if it names any."""
    named = _PREFERENCE.findall(headers.get("accept-language", "").lower())
    liked = {language: float(weight or 1) for language, weight in named if language in LANGUAGES and float(weight or 1)}
    return max(liked, key=liked.__getitem__, default=None)

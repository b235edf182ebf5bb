"""The pages' files and words."""

from pathlib import Path
from typing import Literal

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.responses import FileResponse
from starlette.types import Scope

from tallytale.files import read_bundled
from tallytale.web.replies import reply

PAGE_BOOKS = ("pages", "pages-world", "pages-case", "pages-seat")
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Pages(StaticFiles):
    """The system's own table of media types is not asked: on Windows it may call a script plain text."""

    def __init__(self) -> None:
        super().__init__(directory=Path(__file__).with_name("static"), html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            response.headers["Content-Type"] = MEDIA_TYPES.get(Path(response.path).suffix, "application/octet-stream")
        return response


def page_words(language: Literal["en", "zh"]) -> Response:
    """Part of the pages, and so readable before a token has been given."""
    return reply(
        {key: text for book in PAGE_BOOKS for key, text in read_bundled("languages", language, f"{book}.yaml").items()}
    )

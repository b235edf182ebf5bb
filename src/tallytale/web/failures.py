"""Turns whatever a route raised into a refusal that names the cause."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from tallytale.errors import BadInput, TallytaleError
from tallytale.files import FaultyFile
from tallytale.files.wording import excerpt
from tallytale.language import Phrasebook, capitalised
from tallytale.mystery.history.generating import NoMystery
from tallytale.mystery.play.records import BadMove
from tallytale.store.stream import Deleted
from tallytale.web.context import is_keeper
from tallytale.web.refusals import HttpRefusal, language_asked, refusal, words
from tallytale.web.replies import API
from tallytale.web.translating import bad_move_in, failure_in

HANDLED = (HttpRefusal, TallytaleError, RequestValidationError, HTTPException)
MOST_FAULTS = 5


async def refused(request: Request, error: Exception) -> Response:
    language = language_asked(request.headers)
    match error:
        case HttpRefusal():
            return error.response(language)
        case HTTPException():
            return _unrouted(request, error.status_code).response(language)
        case RequestValidationError():
            return refusal(422, _invalid(request, error, words(language)))
        case FaultyFile():
            return refusal(422, str(error))
        case BadMove():
            return refusal(422, bad_move_in(language, str(error)))
    message = failure_in(language, str(error), request.app.state.server.store.database.label)
    match error:
        case Deleted():
            return refusal(404, message)
        case NoMystery():
            return refusal(409, message)
        case BadInput():
            return refusal(422 if request.method == "POST" else 404, message)
    return refusal(503, message if is_keeper(request) else words(language).say("not_now"))


def _unrouted(request: Request, status: int) -> HttpRefusal:
    """The pages are mounted at the root, so it is they who turn away whatever no route took."""
    if status == 400:
        return HttpRefusal(400, "unreadable_body")
    path = request.scope["path"]
    routes = request.app.openapi()["paths"] | {request.app.openapi_url: ["get"]}
    methods = [each.upper() for route, taken in routes.items() if compile_path(route)[0].match(path) for each in taken]
    if status == 405 and not path.startswith("/api/"):
        methods = ["GET", "HEAD"]
    if not methods:
        return HttpRefusal(404, "no_route", path=excerpt(path), api=API)
    allowed = ", ".join(methods)
    return HttpRefusal(405, "wrong_method", {"Allow": allowed}, method=excerpt(request.method), allowed=allowed)


def _invalid(request: Request, error: RequestValidationError, book: Phrasebook) -> str:
    if isinstance(error.body, bytes):
        given = request.headers.get("content-type")
        return book.say("wrong_content_type", given=excerpt(given)) if given else book.say("no_content_type")
    # A move is tried as both of its shapes, and only the one that was meant has anything useful to say.
    is_typed = isinstance(error.body, dict) and "line" in error.body
    meant, other = ("TypedMove", "NewMove") if is_typed else ("NewMove", "TypedMove")
    faults = [_fault(each, meant, book) for each in error.errors() if each["loc"][1:2] != (other,)]
    return book.say("between_sentences").join(list(dict.fromkeys(faults))[:MOST_FAULTS])


def _fault(fault: Mapping[str, Any], shape: str, book: Phrasebook) -> str:
    kind, steps = fault["type"], [step for step in fault["loc"][1:] if step != shape]
    if kind == "json_invalid":
        return book.say("not_json", position=steps[0] + 1)
    if not steps:
        return book.say("no_body" if kind == "missing" else "not_an_object")
    name = excerpt(str(steps[0]))
    field = book.say(f"field.{name}") if f"field.{name}" in book else book.say("field", name=name)
    if len(steps) > 1:
        field = book.say("field.part", field=field)
    key = f"invalid.{kind}" if f"invalid.{kind}" in book else "invalid"
    return capitalised(book.say(key, **{**fault.get("ctx", {}), "field": field, "name": name}))

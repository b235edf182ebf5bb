"""Short ways to put a prompt to a server."""

import asyncio
from contextlib import aclosing

from msgspec.structs import replace

from tallytale.models.caller import opening_messages
from tallytale.models.calls import Completion, Prompt
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.models.schema import one_of, record

GOOD = '{"place": "quay"}'
PROMPT = Prompt("first", "intent", "You are Mara.", "Where to?", record(place=one_of(["quay"])), 50, "Bad: {problem}")


def prompt(key: object = "first", **changes) -> Prompt:
    return replace(PROMPT, key=str(key), **changes)


def endpoint(url: str, **settings) -> aclosing[Endpoint]:
    return aclosing(Endpoint(EndpointSettings(**{"model": "tiny", "base_url": url, "first_wait": 0} | settings)))


def complete_each(url: str, *prompts: Prompt, **settings) -> list[Completion]:
    async def one_by_one():
        async with endpoint(url, **settings) as model:
            return [await model.complete(each, opening_messages(each)) for each in prompts]

    return asyncio.run(one_by_one())


def complete(url: str, **settings) -> Completion:
    return complete_each(url, PROMPT, **settings)[0]

import asyncio

import pytest
from pydantic import RootModel

from tallytale.models.calls import CUT_OFF
from tallytale.models.dialect import Mode
from tallytale.models.replies import parse_json
from tallytale.models.schema import LONGEST_BOUND, boolean, integer, listing, nullable, one_of, record, text
from tests.models.asking import endpoint, prompt
from tests.support.programs import real_server

EVERY_KIND = record(
    who=one_of(["qx7", "聂九"]),
    coins=integer(41, 43),
    says=text(12),
    sure=boolean(),
    to=nullable(one_of(["zv2"])),
    nobody=one_of([]),
    none=listing(one_of([]), 2),
    some=listing(one_of(["k1"]), 2),
)


@pytest.mark.parametrize("kind", ["llama", "ollama"])
def test_a_real_server_obeys_the_schema_and_the_token_limit(kind):
    server = real_server(kind)

    async def ask():
        async with endpoint(server.url, model=server.model, temperature=0, first_wait=0.25) as model:
            shaped = await model.complete(prompt(schema=EVERY_KIND, max_tokens=200), [("user", "Reply in JSON.")])
            story = prompt(schema=record(story=text(LONGEST_BOUND)), max_tokens=3)
            short = await model.complete(story, [("user", "Tell a long story.")])
            return shaped, short, model.dialects.of(server.model)

    shaped, short, dialect = asyncio.run(ask())
    reply = parse_json(shaped.text, RootModel[dict]).root
    assert dialect.mode is Mode.JSON_SCHEMA
    assert list(reply) == EVERY_KIND["required"]
    assert reply["who"] in ("qx7", "聂九") and 41 <= reply["coins"] <= 43 and len(reply["says"]) <= 12
    assert (reply["nobody"], reply["none"]) == (None, [])
    assert shaped.prompt_tokens > 0
    assert (short.failure, short.completion_tokens, short.added_to_prompt) == (CUT_OFF, 3, "")

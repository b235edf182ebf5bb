"""Each server's way of taking a request."""

import asyncio
import threading

import pytest

from tallytale.errors import Stopped
from tallytale.models.caller import Caller
from tallytale.models.calls import CONTEXT_EXCEEDED, CUT_OFF, MemoryLog
from tallytale.models.dialect import THINKING_ROOM
from tests.models.asking import GOOD, PROMPT, complete, complete_each, endpoint, prompt
from tests.support.endpoint import Response, error, in_turn, serve


def mode_of(request):
    return request.get("response_format", {}).get("type", "prompt")


def modes(server):
    return [mode_of(request) for request in server.requests]


def deepseek(request):
    if mode_of(request) == "json_schema":
        return error(400, "This response_format type is unavailable now")
    if mode_of(request) == "json_object" and "json" not in str(request["messages"]):
        return error(400, "Prompt must contain the word 'json'")
    return GOOD


def test_the_first_request_is_strict_and_has_nothing_unasked_for():
    with serve(in_turn(GOOD)) as server:
        completion = complete(server.url)
    assert (completion.text, completion.prompt_tokens, completion.completion_tokens) == (GOOD, 10, 5)
    schema = {"name": "reply", "strict": True, "schema": PROMPT.schema}
    assert server.requests == [
        {
            "model": "tiny",
            "messages": [{"role": "system", "content": "You are Mara."}, {"role": "user", "content": "Where to?"}],
            "max_tokens": 50,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
    ]


def test_temperature_and_extra_fields_are_sent_when_given():
    with serve(in_turn(GOOD)) as server:
        complete(server.url, temperature=0, extra_body={"enable_thinking": False})
    assert server.requests[0]["temperature"] == 0
    assert server.requests[0]["enable_thinking"] is False


def test_json_object_is_found_and_remembered_for_each_model():
    with serve(deepseek) as server:
        completions = complete_each(server.url, PROMPT, PROMPT, prompt(model="judge"))
    assert [completion.text for completion in completions] == [GOOD] * 3
    assert modes(server) == ["json_schema", "json_object", "json_object", "json_schema", "json_object"]
    assert '"enum":["quay"]' in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize("refusal", [error(400, "Bad request"), error(422), error(500, "unknown response_format")])
def test_the_prompt_alone_is_the_last_resort(refusal):
    with serve(lambda request: GOOD if mode_of(request) == "prompt" else refusal) as server:
        complete_each(server.url, PROMPT, PROMPT)
    assert modes(server) == ["json_schema", "json_object", "prompt", "prompt"]


def test_plain_text_does_not_settle_the_mode():
    with serve(deepseek) as server:
        complete_each(server.url, prompt(schema=None), PROMPT, PROMPT)
    assert modes(server) == ["prompt", "json_schema", "json_object", "json_object"]


def test_one_disliked_schema_does_not_give_up_schemas_even_where_json_object_is_refused():
    lm_studio = error(400, "'response_format.type' must be 'json_schema' or 'text'")
    with serve(in_turn(GOOD, error(400, "Invalid schema"), lm_studio, GOOD)) as server:
        complete_each(server.url, PROMPT, PROMPT, PROMPT)
    assert modes(server) == ["json_schema", "json_schema", "json_object", "prompt", "json_schema"]


def test_many_calls_are_in_flight_and_rejected_together_without_skipping_a_mode():
    everyone = threading.Barrier(200)

    def handler(request):
        if mode_of(request) == "json_schema":
            everyone.wait(60)
        return deepseek(request)

    async def ask_together(url):
        async with endpoint(url) as model:
            caller = Caller(model, log, concurrency=200)
            return await asyncio.gather(*(caller.ask(prompt(n), str) for n in range(200)))

    log = MemoryLog()
    with serve(handler) as server:
        assert asyncio.run(ask_together(server.url)) == [GOOD] * 200
    assert modes(server) == ["json_schema"] * 200 + ["json_object"] * 200
    assert "fits this schema" in log.calls[0].prompt


def test_a_reasoning_model_gets_its_own_limit_parameter_and_room():
    refusal = error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    with serve(lambda request: refusal if "max_tokens" in request else GOOD) as server:
        complete_each(server.url, PROMPT, PROMPT)
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, *[50 + THINKING_ROOM] * 2]
    assert set(modes(server)) == {"json_schema"}


@pytest.mark.parametrize(
    "thinking",
    [
        Response(None, finish_reason="length"),
        Response(GOOD, message={"reasoning_content": "Hmm."}),
        Response(f"<think>Hmm.</think>{GOOD}"),
        Response(GOOD, usage={"completion_tokens_details": {"reasoning_tokens": 30}}),
    ],
)
def test_a_model_seen_thinking_gets_room_to(thinking):
    with serve(in_turn(thinking, GOOD)) as server:
        complete_each(server.url, PROMPT, PROMPT)
    assert [request["max_tokens"] for request in server.requests] == [50, 50 + THINKING_ROOM]


def test_room_to_think_is_given_up_when_it_does_not_fit():
    too_large = error(400, "'max_tokens' is too large. This model's maximum context length is 4096 tokens")
    with serve(in_turn(Response(None, finish_reason="length"), too_large, GOOD, too_large)) as server:
        completions = complete_each(server.url, PROMPT, PROMPT, PROMPT)
    assert [completion.failure for completion in completions] == [CUT_OFF, None, CONTEXT_EXCEEDED]
    assert server.requests[2]["max_tokens"] == 50


def test_a_request_that_never_worked_stops_the_run():
    with serve(in_turn(error(400, "Unsupported value: 'temperature'"))) as server, pytest.raises(Stopped) as stop:
        complete(server.url, temperature=1.5)
    assert "Unsupported value: 'temperature'" in str(stop.value)


def test_a_rejection_after_an_answer_fails_only_that_call():
    with serve(in_turn(GOOD, error(400, "Not this one"))) as server:
        assert "Not this one" in complete_each(server.url, PROMPT, PROMPT)[1].failure

"""What particular providers, gateways and proxies do."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import pytest

from tallytale.cli.model_options import ModelChoice
from tallytale.errors import BadInput, Stopped
from tallytale.models.caller import opening_messages
from tallytale.models.calls import BLANK, NO_COMPLETION, REFUSED, MemoryLog
from tallytale.models.deadlines import Deadlines
from tallytale.models.dialect import THINKING_ROOM, Dialects
from tallytale.models.error_prose import IN_A_ROW
from tallytale.models.proxies import proxy_for
from tallytale.models.responses import Trouble, read_error
from tallytale.models.servers import server_at
from tallytale.models.slots import Slots
from tallytale.voice.speaking.connection import Connection
from tests.models.asking import GOOD, PROMPT, complete, complete_each, endpoint, prompt
from tests.support.endpoint import Response, dead_url, error, in_turn, serve

# Only ever named to a mock proxy on loopback, or to code that opens no connection.
FAR_URL = "http://model.invalid/v1"
POLICY = {"code": 502, "message": "Blocked", "metadata": {"error_type": "content_policy_violation"}}


def body(value, status=200):
    return Response(status=status, body=json.dumps(value))


@pytest.mark.parametrize(
    ("response", "failure"),
    [
        (body({"choices": []}), NO_COMPLETION),
        (body({"id": "x", "usage": {"prompt_tokens": 9}}), NO_COMPLETION),
        (body({"choices": [{"error": POLICY, "finish_reason": "error"}]}), REFUSED),
        (body({"error": POLICY}), REFUSED),
        (Response("Half a", finish_reason="content_filter: PROHIBITED_CONTENT"), REFUSED),
        (Response("Half a", finish_reason="SAFETY"), REFUSED),
        (Response("Half a", finish_reason="sensitive"), REFUSED),
        (
            error(403, "Request blocked: patterns"),
            "a guardrail blocked the prompt (HTTP 403: Request blocked: patterns)",
        ),
        (error(400, "No"), "the server rejected the request (HTTP 400: No)"),
        (error(403, "No"), "the server rejected the request (HTTP 403: No)"),
        (error(500, "No"), "the server rejected the request (HTTP 500: No)"),
    ],
)
def test_a_blocked_prompt_fails_alone_even_when_it_is_the_first(response, failure):
    with serve(lambda request: response if "poison" in str(request) else GOOD) as server:
        blocked, other = complete_each(server.url, prompt(user="poison"), PROMPT)
    assert (blocked.failure, other.text) == (failure, GOOD)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("Key limit exceeded (total limit)", "a spending limit is reached"),
        ("Sorry, your account balance is insufficient", "no credit"),
        ("用户余额不足", "no credit"),
        ("Country, region, or territory not supported", "forbids the request"),
        ("Invalid API key", "refused the API key"),
    ],
)
def test_a_403_is_named_by_its_cause(message, cause):
    with serve(in_turn(error(403, message))) as server, pytest.raises(Stopped, match=cause):
        complete(server.url)


def test_a_quota_for_the_minute_is_waited_out():
    limit = body({"error": {"code": "insufficient_quota", "message": "See error-code#token-limit"}}, 429)
    with serve(in_turn(*[limit] * 9, GOOD)) as server:
        assert complete(server.url).text == GOOD


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ([{"error": {"details": [{"retryDelay": "26s"}]}}], 26),
        ({"error": {"metadata": {"raw": '{"retryDelay": "7.5s"}'}}}, 7.5),
        ({"error": "Please try again in 1m2.5s."}, 62.5),
        ({"error": "Please try again in 250ms."}, 0.25),
        ({"error": "Please retry after 9 seconds."}, 9),
    ],
)
def test_a_wait_is_read_from_the_body(said, seconds):
    fault = read_error(429, json.dumps(said), None)
    assert (fault.trouble, fault.retry_after) == (Trouble.BUSY, seconds)


def test_a_marker_inside_a_json_string_is_only_text():
    with serve(in_turn(reply := '{"diary": "I had a <thought> today."}')) as server:
        assert complete(server.url).text == reply


def test_hidden_thoughts_are_learned_once():
    cut = Response('{"pla', "length", usage={"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 60})
    with serve(in_turn(cut, GOOD)) as server:
        complete_each(server.url, PROMPT, PROMPT, PROMPT)
    assert [request["max_tokens"] for request in server.requests] == [50, *[50 + THINKING_ROOM] * 2]


@pytest.mark.parametrize("thoughts", [GOOD, f"Say {{this}}: {GOOD}"])
def test_json_left_in_the_reasoning_is_used_but_never_spoken(thoughts):
    with serve(in_turn(Response("", message={"reasoning_content": thoughts}))) as server:
        shaped, spoken = complete_each(server.url, PROMPT, prompt(schema=None))
    assert (shaped.text, shaped.failure, spoken.failure) == (GOOD, None, BLANK)


@pytest.mark.parametrize(
    "reply",
    [
        "<|channel>thought\n{}<channel|>%s",
        "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>%s<|return|>",
        "[THINK]{}[/THINK]%s",
        "◁think▷{}◁/think▷%s",
        "<seed:think>{}</seed:think>%s",
        "<thought>{}</thought><answer>%s</answer>",
        "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>%s<|END_RESPONSE|>",
        "<|begin_of_thought|>{}<|end_of_thought|><|begin_of_solution|>%s<|end_of_solution|>",
    ],
)
def test_thoughts_are_dropped_whatever_marks_them(reply):
    with serve(in_turn(reply % GOOD)) as server:
        assert complete(server.url).text == GOOD


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("http://localhost:11434/v1", {"reasoning_effort": "none"}),
        ("https://api.deepseek.com", {"thinking": {"type": "disabled"}}),
        ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", {"enable_thinking": False}),
        ("https://api.openai.com/v1", {}),
    ],
)
def test_a_known_server_is_told_not_to_think_unless_the_user_has_a_say(url, fields):
    def extras(users_fields):
        request = Dialects(server_at(url), users_fields).of("m").request(prompt(schema=None), [("user", "Hi")])
        return {name: value for name, value in request.items() if name not in ("messages", "max_tokens")}

    assert (extras([]), extras(["reasoning_effort"])) == (fields, {})


@pytest.mark.parametrize("other_switches", [Response(f"<think>Hmm</think>{GOOD}"), error(400, "Unknown field")])
def test_an_unknown_servers_switch_is_found(other_switches):
    def handler(request):
        if request.get("enable_thinking") is False:
            return GOOD
        return other_switches if {"thinking", "reasoning_effort"} & set(request) else f"<think>Hmm</think>{GOOD}"

    with serve(handler) as server:
        assert {each.text for each in complete_each(server.url, *[PROMPT] * 5)} == {GOOD}
    assert [request.get("enable_thinking") for request in server.requests[-2:]] == [False, False]


def test_a_switch_that_the_server_demands_is_sent_from_then_on():
    demand = error(400, "parameter.enable_thinking must be set to false for non-streaming calls")
    with serve(lambda request: GOOD if "enable_thinking" in request else demand) as server:
        complete_each(server.url, PROMPT, PROMPT)
    assert [request.get("enable_thinking") for request in server.requests] == [None, False, False]


@pytest.mark.parametrize(
    "refusal", [error(400, "Developer instruction is not enabled"), error(500, "System role not supported"), error(400)]
)
def test_a_refused_system_message_is_folded_into_the_users_turn(refusal):
    with serve(lambda request: refusal if request["messages"][0]["role"] == "system" else GOOD) as server:
        complete_each(server.url, PROMPT, PROMPT)
    assert server.requests[-2] == server.requests[-1]
    assert server.requests[-1]["messages"] == [{"role": "user", "content": "You are Mara.\n\nWhere to?"}]
    assert server.requests[-1]["response_format"]["type"] == "json_schema"


def test_the_query_of_a_base_url_is_kept():
    with serve(in_turn(GOOD)) as server:
        complete(f"{server.url}?api-version=2024-10-21")
    assert server.paths == ["/v1/chat/completions?api-version=2024-10-21"]


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "ALL_PROXY"])
@pytest.mark.parametrize("scheme", ["http", "socks5", "socks"])
def test_loopback_bypasses_any_proxy(monkeypatch, variable, scheme):
    with dead_url() as proxy, serve(in_turn(GOOD)) as server:
        monkeypatch.setenv(variable, proxy.removesuffix("/v1").replace("http", scheme))
        assert complete(server.url).text == GOOD


def test_socks_gets_one_sentence_unless_the_host_is_exempt(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks://127.0.0.1:1080")
    with pytest.raises(BadInput, match=r"ALL_PROXY.*SOCKS"):
        proxy_for(FAR_URL)
    monkeypatch.setenv("NO_PROXY", "model.invalid")
    assert proxy_for(FAR_URL) is None


@pytest.mark.parametrize("status", [403, 407, 502])
def test_a_proxy_is_used_and_named_without_its_password(monkeypatch, status):
    with serve(in_turn(GOOD, error(status, "Not hunter2"))) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix("/v1").replace("//", "//me:hunter2@"))
        assert complete(FAR_URL).text == GOOD
        with pytest.raises(Stopped, match="HTTP_PROXY sends requests through") as stop:
            complete(FAR_URL)
    assert "hunter2" not in str(stop.value) and "API key" not in str(stop.value)


@pytest.mark.parametrize("prose", ["An error occurred (id 17).", "当前分组上游负载已饱和", '{"error": "no quota"}'])
def test_a_gateway_that_sends_errors_as_replies_is_named_and_no_game_pays_it_again(prose):
    async def twenty_games(url):
        troubles = []
        async with endpoint(url) as model:
            for game in range(20):
                try:
                    await Connection(model, MemoryLog()).ask(prompt(game, schema=None), str)
                except Stopped as stop:
                    troubles.append(str(stop))
        return troubles

    with serve(in_turn(prose)) as server:
        troubles = asyncio.run(twenty_games(server.url))
    assert (len(server.requests), len(troubles)) == (IN_A_ROW, 21 - IN_A_ROW)
    assert all(prose in trouble for trouble in troubles)


@pytest.mark.parametrize("reply", ["It was my error.", '{"say": "The server spilled the wine."}'])
def test_a_character_may_speak_of_errors(reply):
    with serve(in_turn(reply)) as server:
        assert len(complete_each(server.url, *[prompt(user="Say: the error was mine.")] * 9)) == 9


def test_concurrency_holds_across_endpoints_on_several_threads():
    three = threading.Barrier(3)

    def handler(_request):
        three.wait(30)
        return GOOD

    async def six_calls(model):
        async with aclosing(model):
            await asyncio.gather(*(model.complete(PROMPT, opening_messages(PROMPT)) for _ in range(6)))

    with serve(handler) as server, ThreadPoolExecutor(4) as pool:
        connect = ModelChoice("tiny", server.url, concurrency=3).sharing_concurrency()
        list(pool.map(asyncio.run, [six_calls(connect()) for _ in range(4)]))
    assert (server.most_at_once, len(server.requests)) == (3, 24)


def test_a_cancelled_call_gives_up_its_slot():
    async def hold(slots):
        async with slots.one():
            await asyncio.Event().wait()

    async def cancel_all():
        slots = Slots(1)
        tasks = [asyncio.create_task(hold(slots)) for _ in range(3)]
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        async with asyncio.timeout(30), slots.one():
            return [task.cancelled() for task in tasks]

    assert asyncio.run(cancel_all()) == [True] * 3


def test_calls_queued_for_one_slot_do_not_share_one_timeout():
    async def eight_calls():
        loop, deadlines, slot, now = asyncio.get_running_loop(), Deadlines(100), asyncio.Lock(), [0.0]
        loop.time = lambda: now[0]

        async def call():
            async with deadlines.one(), slot:
                now[0] += 60
                for _ in range(3):
                    await asyncio.sleep(0)
            return now[0]

        return await asyncio.gather(*(call() for _ in range(8)))

    assert asyncio.run(eight_calls()) == [60 * n for n in range(1, 9)]

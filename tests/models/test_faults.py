"""Each server's way of failing."""

import asyncio
import json
import traceback

import pytest

from tallytale.errors import BadInput, Stopped
from tallytale.models.calls import BLANK, CONTEXT_EXCEEDED, CUT_OFF, REFUSED
from tallytale.models.endpoint import RETRIES, Endpoint, EndpointSettings
from tallytale.models.responses import Trouble, read_error
from tests.models.asking import GOOD, complete
from tests.support.endpoint import Response, dead_url, error, in_turn, serve

KEY = "Zq81-very-secret-key"


def error_inside_200(code, message):
    return Response(body=json.dumps({"error": {"code": code, "message": message}}))


def stop_message(url, **settings):
    with pytest.raises(Stopped) as stop:
        complete(url, **settings)
    return "".join(traceback.format_exception(stop.value))


@pytest.mark.parametrize(
    "response",
    [
        Response(f"<think>{{}}</think>\n{GOOD}"),
        Response(f"The template opened this.</think>{GOOD}"),
        Response(GOOD, message={"reasoning_content": "Hmm."}),
        Response([{"type": "thinking", "thinking": []}, {"type": "text", "text": GOOD}]),
        Response(f"\x00{GOOD}\ud800"),
        Response(body=b"\n\n\n" + Response(GOOD).encoded()),
        Response(GOOD, headers={"Content-Type": "text/plain"}),
    ],
)
def test_the_reply_is_found_in_what_surrounds_it(response):
    with serve(in_turn(response)) as server:
        completion = complete(server.url)
    assert (completion.text, completion.failure) == (GOOD, None)


@pytest.mark.parametrize(
    ("response", "failure"),
    [
        (Response(" \n"), BLANK),
        (Response(None), BLANK),
        (Response(7), BLANK),
        (Response("<think>never closed"), BLANK),
        (Response(body='{"choices": [{"message": null}]}'), BLANK),
        (Response('{"pla', finish_reason="length"), CUT_OFF),
        (Response(None, message={"refusal": "No."}), REFUSED),
        (Response("", finish_reason="content_filter"), REFUSED),
        (Response(status=400, body='{"error": {"code": "data_inspection_failed"}}'), REFUSED),
        (Response(status=400, body='{"error": {"type": "exceed_context_size_error"}}'), CONTEXT_EXCEEDED),
        (error_inside_200(400, "This model's maximum context length is 4096"), CONTEXT_EXCEEDED),
    ],
)
def test_a_fault_of_the_prompt_fails_one_call_at_once(response, failure):
    with serve(in_turn(response)) as server:
        assert complete(server.url).failure == failure
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "fault",
    [
        error(429),
        error(500),
        error(500, "Context size has been exceeded."),
        error(503, "server busy, please try again. maximum pending requests exceeded"),
        error_inside_200(502, "Provider returned error"),
        Response("Half a", finish_reason="error"),
        Response(body='{"choices": null}'),
        Response(body=b"\xff<html>"),
        Response(body="[" * 100_000),
        Response("x" * 5_000_000),
        Response(drop=True),
        Response(GOOD, truncate=True),
    ],
)
def test_a_passing_fault_is_retried(fault):
    with serve(in_turn(fault, GOOD)) as server:
        completion = complete(server.url)
    assert (completion.text, completion.retries) == (GOOD, 1)


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        (error(401), "refused the API key", 1),
        (error(400, "API key not valid"), "refused the API key", 1),
        (error_inside_200(401, "No auth credentials"), "refused the API key", 1),
        (error(404, "model 'tiny' not found"), "does not serve the model tiny", 1),
        (error(400, "Model Not Exist"), "does not serve the model tiny", 1),
        (error(307, headers={"Location": "/elsewhere"}), "HTTP 307", 1),
        (error(402), "no credit", 1),
        (Response(status=429, body='{"error": {"code": "insufficient_quota"}}'), "no credit", 1),
        (error(429, "Slow down"), "Slow down", 1 + RETRIES[Trouble.BUSY]),
        (Response(body="<html>Sign in</html>"), "does not send chat completions", 1 + RETRIES[Trouble.GARBLED]),
    ],
)
def test_a_lasting_fault_stops_the_run_with_its_cause(fault, cause, requests):
    with serve(in_turn(fault)) as server:
        assert cause in stop_message(server.url)
    assert len(server.requests) == requests


@pytest.mark.parametrize("fault", [Response(hang=True), Response(trickle=True)])
def test_the_deadline_ends_a_call_that_never_does(fault):
    with serve(in_turn(fault)) as server:
        assert "timed out after 0.1 s" in stop_message(server.url, timeout=0.1)


def test_a_dead_endpoint_stops_the_run():
    with dead_url() as url:
        assert f"Cannot reach {url}" in stop_message(url)


def test_retry_after_is_honoured_up_to_a_cap(monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def note_wait(seconds):
        waits.append(seconds)
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", note_wait)
    asked = ["7", "86400", "Fri, 31 Dec 9999 23:59:59 GMT"]
    with serve(in_turn(*(error(429, headers={"Retry-After": wait}) for wait in asked), GOOD)) as server:
        complete(server.url)
    assert [wait for wait in waits if wait] == [7, 60, 60]


@pytest.mark.parametrize("header", ["nan", "-5", "soon", "", "Thu, 01 Jan 1970 00:00:00 GMT"])
def test_a_senseless_retry_after_is_ignored(header):
    assert read_error(429, "", header).retry_after == 0


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": -5, "completion_tokens": "9"}, {"prompt_tokens": 10**30}])
def test_senseless_usage_counts_as_none(usage):
    with serve(in_turn(Response(GOOD, usage=usage))) as server:
        completion = complete(server.url)
    assert (completion.prompt_tokens, completion.completion_tokens) == (0, 0)


def test_thinking_counted_only_in_the_total_is_still_counted():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 100}
    with serve(in_turn(Response(GOOD, usage=usage))) as server:
        assert complete(server.url).completion_tokens == 90


def test_the_environment_gives_the_url_and_the_key(monkeypatch):
    with serve(in_turn(GOOD)) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
        complete(server.url, base_url=None)
    assert server.authorizations == [f"Bearer {KEY}"]


@pytest.mark.parametrize("echo", [f"Bad key {KEY}.", "." * 180 + KEY, "Incorrect API key: sk-Zq81****-key"])
def test_an_echoed_key_is_hidden_in_errors(monkeypatch, echo):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with serve(in_turn(error(401, echo))) as server:
        assert "Zq81" not in stop_message(server.url)


@pytest.mark.parametrize(("key", "reply"), [(KEY, "I know [hidden]."), ("anything", "I know anything.")])
def test_a_key_is_hidden_in_replies_unless_it_is_a_mere_word(monkeypatch, key, reply):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with serve(in_turn(f"I know {key}.")) as server:
        assert complete(server.url).text == reply


def test_a_password_in_the_url_is_hidden():
    with serve(lambda _: error(401, f"Not p@ss, nor {server.authorizations[0]}")) as server:
        url = server.url.replace("//", "//mara:p%40ss@")
        message = stop_message(url)
    assert f"{server.url} refused" in message
    assert not any(secret in message for secret in ("p@ss", "p%40ss", server.authorizations[0].split()[1]))


def test_a_server_cannot_write_terminal_escapes():
    with serve(in_turn(error(401, "\x1b[2J\x9b2J\x07gone"))) as server:
        assert "[2J2Jgone" in stop_message(server.url)


@pytest.mark.parametrize("url", [None, "127.0.0.1:80/v1", "ftp://127.0.0.1", "http://127.0.0.1:port", "http://[::1"])
def test_a_missing_or_malformed_url_is_bad_input(url):
    with pytest.raises(BadInput, match="--base-url"):
        Endpoint(EndpointSettings("tiny", url))


def test_a_mangled_key_is_bad_input(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"“{KEY}”")
    with dead_url() as url, pytest.raises(BadInput, match="OPENAI_API_KEY"):
        complete(url)

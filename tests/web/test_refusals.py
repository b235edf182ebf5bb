"""Refusals name their cause, in the language that was asked for."""

import re

import pytest
from starlette.datastructures import Headers

from tallytale.files import CONTENT, read_bundled
from tallytale.web.refusals import language_asked
from tallytale.web.translating import failure_in
from tests.support.command import tallytale
from tests.support.server import client, serving

CHINESE = {"Accept-Language": "zh"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    database = tmp_path_factory.mktemp("refusals") / "store.db"
    tallytale("run", "--name", "mine", "--years", 1, "--periods", 1, "--cast", 2, "--db", database)
    with serving(database, "--rate-limit", 10**6) as address, client(address) as api:
        yield api


@pytest.fixture(scope="module")
def moves(api):
    return f"games/{api.post('games', json={'case': 'theatre'}).json()['id']}/moves"


def said(reply):
    return reply.status_code, reply.json()["error"]


@pytest.mark.parametrize(
    ("body", "headers", "error"),
    [
        ('{"line": "hint"}', {}, "The request has no Content-Type. Send the body with Content-Type: application/json."),
        (
            "{}",
            {"Content-Type": "text/plain"},
            "The body was sent as text/plain. Send it with Content-Type: application/json.",
        ),
        ('{"verb": "show", "items": null}', JSON, "`items` must be a list. For none, send [] or leave it out."),
        ('{"verb": "show", "items": [1, 2]}', JSON, "Each value in `items` must be text."),
        ('{"verb": "hint", "answers": null}', JSON, "`answers` must be an object. For none, send {} or leave it out."),
        ('{"line": 3}', JSON, "`line` must be text."),
        ('{"line": "hint", "place": "x"}', JSON, "`place` is not a field of this request."),
        ("{}", JSON, "`verb` is missing."),
        ("[]", JSON, "The body must be a JSON object."),
        ("", JSON, "The request needs a JSON object as its body, and has none."),
        ("{x", JSON, "The body is not valid JSON. See character 2."),
    ],
)
def test_a_faulty_move_is_told_its_one_fault(api, moves, body, headers, error):
    assert said(api.post(moves, content=body, headers=headers)) == (422, error)


def test_a_wrong_method_is_told_from_a_wrong_address(api, moves):
    assert said(api.get(moves)) == (405, "This address takes POST, not GET.")
    assert api.put("runs").headers["Allow"] == "GET, POST"
    assert said(api.post("server")) == (405, "This address takes GET, not POST.")
    assert [api.request(method, "nowhere").status_code for method in ("GET", "POST")] == [404, 404]


@pytest.mark.parametrize(
    ("path", "body", "status", "error"),
    [
        ("runs", {"name": "mine"}, 422, "名称 'mine' 已被占用。请换一个；原有内容没有任何改动。"),
        ("runs", {"seed": 1.5, "years": 0}, 422, "年数不能小于 1。随机种子须是整数。"),
        ("runs", {"name": "a/b"}, 422, "名称会成为网址的一部分，所以不能含有斜杠，也不能全是句点。"),
        ("runs/other", None, 404, "没有这个世界，它可能已被删除。"),
        ("runs/mine/years/x", None, 422, "年份须是整数。"),
        ("runs/mine/years/7", None, 404, "mine 没有第 7 年，只有第 1 年至第 1 年。"),
        ("runs/mine/years/1/periods/9", None, 404, "mine 的第 1 年没有第 9 个回合。"),
        ("runs/mine/characters/Zed", None, 404, "这个世界里没有 'Zed' 这个人。"),
        ("runs/mine/transactions/T.0", None, 404, "mine 里没有编号为 'T.0' 的账目。"),
        ("runs/mine/rumours/A0", None, 404, "mine 里没有编号为 'A0' 的说法。"),
        ("runs/mine/mysteries", {}, 409, "mine 里还没有能成案的事"),
    ],
)
def test_the_chinese_pages_are_refused_in_chinese(api, path, body, status, error):
    reply = api.request("GET" if body is None else "POST", path, json=body, headers=CHINESE)
    assert reply.status_code == status and reply.json()["error"].startswith(error)


def test_a_move_is_refused_in_the_readers_language_or_else_the_cases(api, moves):
    assert said(api.post(moves, json={"verb": "ask", "suspect": "doorman"}, headers=CHINESE))[1] == "请说出你要问什么。"
    assert said(api.post(moves, json={"verb": "ask", "suspect": "doorman"}))[1] == "Say what you want to ask."


def test_a_name_in_use_gets_a_whole_sentence(api):
    error = "This server already holds 'mine'. Choose another name; nothing was changed."
    assert said(api.post("runs", json={"name": "mine"})) == (422, error)


def test_an_uploads_problems_name_its_file(api):
    status, error = said(api.post("cases", params={"file": "雨夜.yaml"}, content="format: 1"))
    assert status == 422 and error.startswith("雨夜.yaml:1:") and "case.yaml" not in error


@pytest.mark.parametrize(
    ("header", "language"),
    [("zh-CN,zh;q=0.9,en;q=0.8", "zh"), ("zh;q=0.2, en-GB", "en"), ("fr, zh;q=0", None), ("*", None), (";q=x", None)],
)
def test_the_best_liked_language_is_taken(header, language):
    assert language_asked(Headers({"accept-language": header})) == language


def test_the_stores_place_is_never_told():
    message = "The store a could not be read: a disk is gone."
    assert failure_in(None, message, "a") == "The store could not be read: a disk is gone."


def test_each_translated_error_is_one_that_the_engine_still_raises():
    sources = [*CONTENT.parent.rglob("*.py"), *CONTENT.glob("*.yaml")]
    written = "".join(path.read_text(encoding="utf-8") for path in sources).replace("\\", "")
    reworded = "This server|The store|read|written"  # put in by failure_in, or by a variable
    for key, wording in read_bundled("languages", "en", "refusals.yaml").items():
        if key.startswith("engine."):
            assert all(piece.strip() in written for piece in re.split(rf"\{{\w+\}}|{reworded}", wording)), key

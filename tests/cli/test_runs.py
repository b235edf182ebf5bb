import json
import random
import signal
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tallytale.world.setting import records
from tests.support.command import exported, start, tallytale
from tests.support.endpoint import fill_schema, schema_of, serve

SHORT = ("--years", 2, "--periods", 6)


def export(*arguments):
    return tallytale("export", *arguments).stdout_bytes


def change_store(statement, *values):
    with closing(sqlite3.connect("tallytale.db")) as connection, connection:
        assert connection.execute(statement, values).rowcount


def repeating_model(request):
    return json.dumps(fill_schema(schema_of(request), random.Random(json.dumps(request["messages"]))))


@pytest.mark.parametrize(("pack", "words"), [("harbour", "No model is speaking"), ("sect", "没有模型在说话")])
def test_a_run_ends_with_its_chronicle_and_says_that_no_model_speaks(pack, words):
    result = tallytale("run", pack, "--years", 1)
    assert words in result.stdout
    assert "✗" in result.stdout
    assert "0 calls" in result.stderr
    assert "is clean" in tallytale("audit").stdout
    assert "identical" in tallytale("replay").stdout


def test_the_export_has_the_fixed_shapes_and_balances_that_follow_from_it():
    tallytale("run", *SHORT)
    fields = {
        "character": "id name",
        "transaction": "id year period kind actor target roll postings",
        "roll": "id value chance outcome",
        "refusal": "year period reason request",
        "diary": "year period character text",
        "life_event": "year character summary truth_status involved about claims backed_by",
        "balance": "account asset amount",
    }
    lines, sums = exported(), Counter()
    rolls = {line["id"] for line in lines if line["type"] == "roll"}
    for line in lines:
        assert set(fields[line["type"]].split()) <= set(line)
        if line["type"] == "transaction":
            assert line["roll"] is None or line["roll"] in rolls
            sums.update({(p["account"], p["asset"]): p["amount"] for p in line["postings"]})
    balances = {(line["account"], line["asset"]): line["amount"] for line in lines if line["type"] == "balance"}
    assert balances == {key: amount for key, amount in sums.items() if amount}
    assert {"intent", "scene", "line", "ruling", "reckoning"} <= {line["type"] for line in exported("--full")}


def test_equal_runs_give_equal_bytes_in_any_process_and_seeds_differ():
    for name, hashing in (("a", "1"), ("b", "2")):
        process = start("run", "sect", *SHORT, "--name", name, PYTHONHASHSEED=hashing, LC_ALL="C", PYTHONUTF8="0")
        assert "纪事" in process.communicate()[0]
    tallytale("run", "sect", *SHORT, "--seed", 2)
    assert export("--name", "a") == export("--name", "b") != export()


def test_a_second_run_never_overwrites_the_first():
    tallytale("run", *SHORT)
    first = export()
    tallytale("run", *SHORT, "--seed", 2)
    assert "already holds" in tallytale("run", "--name", "run-1", status=2).stderr
    assert export("--name", "run-1") == first != export()


def test_an_extended_run_and_a_fork_equal_an_unbroken_one():
    tallytale("run", *SHORT, "--name", "whole")
    tallytale("run", "--years", 1, "--periods", 6, "--name", "extended")
    tallytale("resume", "--years", 2)
    tallytale("fork", "--name", "whole", "--year", 1, "--as", "fork")
    tallytale("resume")
    assert export("--name", "whole") == export("--name", "extended") == export("--name", "fork")
    tallytale("replay", "--name", "extended")


def test_a_fork_with_another_seed_shares_only_the_past():
    tallytale("run", *SHORT, "--name", "whole")
    tallytale("fork", "--year", 1, "--as", "other", "--seed", 9)
    tallytale("resume")

    def year(name, number):
        return [line for line in exported("--name", name) if line.get("year") == number]

    assert year("whole", 1) == year("other", 1)
    assert year("whole", 2) != year("other", 2)
    tallytale("replay")
    tallytale("audit")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_resume_after_a_signal_equals_an_unbroken_run_and_repeats_only_calls_in_flight(how):
    shape = ("--cast", 4, "--years", 2, "--periods", 2)
    reached, let_go = threading.Event(), threading.Event()

    def stalling(request):
        if len(server.requests) == 30:
            reached.set()
            let_go.wait(30)
        return repeating_model(request)

    with serve(stalling) as server:
        model = ("--model", "m", "--base-url", server.url, "--concurrency", 1)
        process = start("run", *shape, *model, "--name", "broken")
        assert reached.wait(60)
        process.send_signal(how)
        errors = process.communicate()[1]
        let_go.set()
        assert "Traceback" not in errors
        assert how is signal.SIGKILL or "tallytale resume" in errors
        assert "--model m" in tallytale("resume", status=2).stderr
        tallytale("resume", *model)
        broken = len(server.requests)
        tallytale("run", *shape, *model, "--name", "whole")
        assert broken == len(server.requests) - broken + 1
    assert export("--name", "broken") == export("--name", "whole")
    tallytale("replay", "--name", "broken")


def test_a_spent_budget_stops_the_run_and_the_built_in_cast_can_finish_it():
    with serve(repeating_model) as server:
        model = ("--model", "m", "--base-url", server.url)
        assert "budget" in tallytale("run", *SHORT, "--leads", 2, *model, "--budget-tokens", 200, status=1).stderr
    assert "The casting changed" in tallytale("resume", "--built-in").stdout
    tallytale("replay")


@pytest.mark.parametrize(
    "tampering",
    [
        """UPDATE records SET body = replace(body, '"year":1', '"year":2') WHERE ref = 'T150'""",
        "DELETE FROM records WHERE ref = 'T150'",
        "UPDATE records SET body = 'ruined' WHERE ref = 'T150'",
    ],
)
def test_the_audit_names_an_entry_that_was_edited_or_deleted(tampering):
    tallytale("run", *SHORT)
    change_store(tampering)
    assert tallytale("audit", status=1).stdout.startswith("T150 ")
    tallytale("replay", status=1)


def test_the_audit_notices_the_last_entry_gone_and_a_diary_rewritten():
    tallytale("run", *SHORT)
    last = [line["id"] for line in exported() if line["type"] == "transaction"][-1]
    change_store("DELETE FROM records WHERE ref = ?", last)
    change_store("UPDATE records SET body = replace(body, 'I ', 'We ') WHERE type = 'diary' AND step = 2")
    faults = tallytale("audit", status=1).stdout
    assert f"{last} is missing" in faults
    assert "year 1, period 2 has a record" in faults


def test_under_newer_rules_replay_only_audits_and_resume_records_the_change(monkeypatch):
    tallytale("run", "--years", 1, "--periods", 3)
    newer = records.RULES_VERSION + 1
    monkeypatch.setattr("tallytale.world.setting.records.RULES_VERSION", newer)
    monkeypatch.setattr("tallytale.world.runs.runner.RULES_VERSION", newer)
    assert "only audited" in tallytale("replay").stdout
    tallytale("resume", "--years", 2)
    with closing(sqlite3.connect("tallytale.db")) as connection:
        stored = connection.execute("SELECT body FROM records WHERE type = 'settings' ORDER BY seq").fetchall()
    assert [json.loads(body)["rules"] for (body,) in stored] == [newer - 1, newer]


def test_a_life_leads_to_an_event_and_an_event_to_its_roll_and_intent():
    tallytale("run", "--years", 1)
    lines = exported()
    rolled = {line["id"] for line in lines if line["type"] == "transaction" and line["roll"] and line["actor"]}
    event = next(line for line in lines if line["type"] == "life_event" and rolled.intersection(line["backed_by"]))
    assert event["summary"] in tallytale("life", event["character"]).stdout
    assert "Diary" in tallytale("life", "Keziah", "--year", 1).stdout
    why = tallytale("why", event["id"]).stdout
    assert all(part in why for part in (event["backed_by"][0], "against a chance of", "chose to"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["life", "keziah-thrup"], "Did you mean keziah-thrupp"),
        (["life", "Keziah", "--year", 9], "no year 9"),
        (["why", "T999999"], "no transaction"),
        (["why", "\x00"], "nothing with the id"),
        (["audit", "--name", "other"], "It has: run-1"),
        (["audit", "--db", "absent.db"], "no store"),
        (["fork", "--year", 3, "--as", "x"], "2 whole years"),
        (["fork", "--year", 1, "--as", "run-1"], "already holds"),
        (["resume", "--years", 1], "already in year 2"),
        (["run", "--leads", 2], "needs --model"),
        (["run", "--years", 0], "--years"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    tallytale("run", "--years", 2, "--periods", 1)
    assert cause in tallytale(*arguments, status=2).stderr


def test_a_faulty_pack_gets_every_error_before_anything_is_written():
    tallytale("pack", "new", "mine.yaml")
    assert "ready to run" in tallytale("pack", "check", "mine.yaml").stdout
    assert "already exists" in tallytale("pack", "new", "mine.yaml", status=2).stderr
    pack = Path("mine.yaml")
    pack.write_text(pack.read_text().replace("home: terrace", "home: terace", 1).replace("title:", "titel:"))
    errors = tallytale("run", "mine.yaml", status=2).stderr
    assert "Did you mean terrace" in errors
    assert "mine.yaml:2:" in errors
    assert not Path("tallytale.db").exists()


def test_a_models_text_is_never_markup_or_a_control_code():
    def decorated(request):
        reply = json.loads(repeating_model(request))
        return json.dumps(reply | {"diary": "[red]hot[/blue] \x1b[2J :smile: \u202e"} if "diary" in reply else reply)

    with serve(decorated) as server:
        tallytale("run", "--cast", 1, "--years", 1, "--periods", 1, "--model", "m", "--base-url", server.url)
    shown = tallytale("life", "Keziah", "--year", 1).stdout
    assert "[red]hot[/blue] [2J :smile:" in shown
    assert "\x1b" not in shown
    assert "\u202e" not in shown

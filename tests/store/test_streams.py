from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tallytale.errors import BadInput, Stopped
from tallytale.models.calls import Call
from tallytale.store.call_log import StoredCalls
from tallytale.store.store import Store
from tallytale.store.stream import Conflict, Row, Snapshot
from tests.support.command import start

CALL = Call("y1/p1/intent/ada", 0, "intent", "tiny", "你是谁？", "{}", None, 10, 5, 0)


def rows(*bodies):
    return [Row("diary", body) for body in bodies]


def bodies(stream, *types, **wanted):
    return [body for _, body in stream.read(*types, **wanted)]


def test_a_commit_is_there_for_the_next_process(location, stream):
    stream.commit(0, rows("聂九", "'; DROP TABLE records; --"), "head", Snapshot(0, 1, "state"))
    stream.change_settings("new settings")
    with Store(location) as other:
        found = other.open("run", "first")
        assert list(found.read()) == [(0, "聂九"), (0, "'; DROP TABLE records; --")]
        assert (found.source, found.settings, found.last_commit().head) == ("the pack", "new settings", "head")
        assert found.snapshot(0) == (0, 1, "state")


@pytest.mark.parametrize(
    ("records", "snapshot"),
    [([*rows("a"), Row(None, "b")], None), (rows("a"), Snapshot(0, 1, None))],
    ids=["record", "snapshot"],
)
def test_a_commit_that_fails_part_way_leaves_nothing(stream, records, snapshot):
    with pytest.raises(Stopped, match="could not be written"):
        stream.commit(0, records, snapshot=snapshot)
    assert (stream.commits(), bodies(stream), stream.snapshot(0)) == ([], [], None)
    stream.commit(0, rows("c"))
    assert bodies(stream) == ["c"]


def test_the_first_record_with_a_ref_is_found_in_its_own_stream_alone(store, stream):
    store.create("run", "second", "", "").commit(0, [Row("turn", "other", ref="a"), Row("turn", "other", ref="c")])
    stream.commit(0, [Row("turn", body, ref=ref) for body, ref in (("1", "b"), ("2", "a"), ("3", "a"))])
    assert [stream.first_with(ref) for ref in ("a", "b", "c", "a\0")] == ["2", "1", None, None]


def test_the_same_commit_again_is_harmless(stream):
    for step in (0, 0, 1, 0, 1):
        stream.commit(step, rows(f"r{step}"), "head", Snapshot(step, 1, "state"))
    assert bodies(stream) == ["r0", "r1"]


@pytest.mark.parametrize(("records", "head"), [(rows("b"), "head"), (rows("a", "b"), "head"), (rows("a"), "other")])
def test_a_different_commit_of_a_step_is_a_conflict(stream, records, head):
    stream.commit(0, rows("a"), "head")
    with pytest.raises(Conflict):
        stream.commit(0, records, head)
    assert bodies(stream) == ["a"]


def test_no_step_may_be_skipped(stream):
    stream.commit(0, [])
    with pytest.raises(Stopped, match="step before it is missing"):
        stream.commit(2, rows("a"))


def test_of_racing_writers_exactly_one_is_kept(location, stream):
    def write(name):
        with Store(location) as own:
            try:
                own.open("run", "first").commit(0, rows(name) * 50)
            except Conflict:
                return None
        return name

    with ThreadPoolExecutor(6) as pool:
        [winner] = filter(None, pool.map(write, "abcdef"))
    assert bodies(stream) == [winner] * 50


@pytest.mark.parametrize("count", [0, 2, 3, 4, 6, 7])
def test_reading_pages_through_everything_in_order(monkeypatch, stream, count):
    monkeypatch.setattr("tallytale.store.stream._PAGE", 3)
    written = [str(number) for number in range(count)]
    stream.commit(0, [row for body in written for row in (Row("diary", body), Row("line", "other"))])
    assert bodies(stream, "diary") == written


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({}, "abcd"),
        ({"steps": range(1)}, "a"),
        ({"steps": range(1, 2)}, ""),
        ({"steps": range(1, 3)}, "bc"),
        ({"steps": range(3, 99)}, "d"),
        ({"steps": range(9, 99)}, ""),
        ({"steps": range(0)}, ""),
        ({"kinds": ["gift"]}, "ad"),
        ({"kinds": []}, ""),
        ({"ref": "T2"}, "b"),
        ({"actor": "ada"}, "ab"),
        ({"actor": "ada", "target": "ben"}, "a"),
    ],
    ids=str,
)
def test_reading_selects(store, stream, wanted, found):
    store.create("run", "other", "", "").commit(0, [Row("transaction", "x", "gift", "T2", "ada", "ben")])
    stream.commit(0, [Row("transaction", "a", "gift", "T1", "ada", "ben")])
    stream.commit(1, [])
    stream.commit(2, [Row("transaction", "b", "harm", "T2", "ada", "cy"), Row("diary", "c")])
    stream.commit(3, [Row("transaction", "d", "gift", "T3", "ben", "ada")])
    assert "".join(bodies(stream, **wanted)) == found


def test_a_copy_shares_the_past_and_has_its_own_future(store, stream):
    log = StoredCalls(stream)
    for step in range(3):
        log.turn_to(step)
        log.record(replace(CALL, key=str(step)))
        stream.commit(step, rows(f"r{step}"), snapshot=Snapshot(step, 1, f"s{step}"))
    copy = store.copy(stream, "fork", "other settings", last_step=1)
    assert copy.commits() == stream.commits()[:2]
    assert (copy.source, copy.snapshot(9).body) == ("the pack", "s1")
    assert [call.key for call in StoredCalls(copy).made_in(range(9))] == ["0", "1"]
    copy.commit(2, rows("own"))
    assert (bodies(copy), bodies(stream)) == (["r0", "r1", "own"], ["r0", "r1", "r2"])


def test_nothing_is_overwritten(store, stream):
    assert [store.create("run", None, "", "").name for _ in range(2)] == ["run-1", "run-2"]
    with pytest.raises(BadInput, match="already holds"):
        store.create("run", "first", "another pack", "")
    with pytest.raises(BadInput, match="already holds"):
        store.copy(stream, "run-1", "", 0)
    assert store.names("run") == ["first", "run-1", "run-2"]
    assert (store.open("run", "first").source, store.open("run", None).name) == ("the pack", "run-2")


@pytest.mark.parametrize("name", ["", "  ", "a\nb", "a\0b", "\udc80", "x" * 101], ids=ascii)
def test_a_bad_name_is_refused(store, name):
    with pytest.raises(BadInput, match="printable"):
        store.create("run", name, "", "")
    assert store.find("run", name) is None


def test_a_missing_run_is_explained(store, stream):
    with pytest.raises(BadInput, match=r"no run named 'frist'\. It has: first"):
        store.open("run", "frist")
    with pytest.raises(BadInput, match="no game yet"):
        store.open("game", None)


def test_a_call_is_kept_once_and_found_again_by_a_later_try(stream):
    log = StoredCalls(stream)
    log.record(CALL)
    log.record(CALL)
    with pytest.raises(Conflict):
        log.record(replace(CALL, reply="another"))
    later = StoredCalls(stream)
    later.turn_to(0)
    assert (later.find(CALL.key, 0), later.find(CALL.key, 1)) == (CALL, None)


def test_call_totals_count_repairs_and_retries_apart(stream):
    log = StoredCalls(stream)
    assert log.totals().calls == 0
    for key, attempt, failure in [("a", 0, None), ("b", 0, "bad"), ("b", 1, None), ("c", 0, "bad"), ("c", 1, "bad")]:
        log.record(replace(CALL, key=key, attempt=attempt, failure=failure, retries=2))
    totals = log.totals()
    assert (totals.calls, totals.valid_at_once, totals.repairs, totals.repaired, totals.failed) == (3, 1, 2, 1, 1)
    assert (totals.retries, totals.tokens, totals.prompt_characters) == (10, 75, 20)


def test_what_no_database_can_hold_is_simply_not_found(stream):
    stream.commit(0, [Row("transaction", "a", "gift", "T1", "ada")], snapshot=Snapshot(0, 1, "state"))
    assert bodies(stream, ref="T1\0") == bodies(stream, actor="\udc80") == []
    assert (bodies(stream, steps=range(2**70)), bodies(stream, steps=range(2**40, 2**70))) == (["a"], [])
    assert stream.snapshot(2**70).body == "state"


def test_many_may_make_one_store_at_once_and_each_gets_a_name(location):
    writers = [start("play", "--db", location) for _ in range(3)]
    said = [writer.communicate("", timeout=300) for writer in writers]
    assert [writer.returncode for writer in writers] == [0] * 3, said
    with Store(location) as store:
        assert sorted(store.names("game")) == ["game-1", "game-2", "game-3"]

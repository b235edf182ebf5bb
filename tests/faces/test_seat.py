import asyncio
import json
import random
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count

import pytest

from tallytale import BadInput, Stopped, World
from tallytale.faces import agents
from tests.support.command import exported, tallytale

SMALL = {"years": 1, "periods": 3, "cast": 6}
WILF, AUTO = "wilf-garbutt", {"auto": True}
REST = {"action": "rest", "diary": "I lay very still."}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def world():
    with World.start(db="tallytale.db", **SMALL) as world:
        yield world


@pytest.fixture
def never():
    """Until the test is over."""
    yield (event := threading.Event())
    event.set()


def resting(turn):
    return REST if turn["kind"] == "act" else AUTO


def periods_acted(who=WILF):
    return [line["period"] for line in exported("--full") if line["type"] == "intent" and line["character"] == who]


def test_a_seat_played_by_hand_by_a_function_or_by_an_async_one_gives_one_history():
    async def dozing(turn):
        await asyncio.sleep(0)
        return resting(turn)

    seat = World.start(db="tallytale.db", name="hand", **SMALL).seat("Wilf")
    turn = seat.turn()
    while turn["id"]:
        assert turn == json.loads(json.dumps(turn)) == seat.turn()
        turn = seat.move(resting(turn))
    assert turn["kind"] == "over"
    for name, agent in {"plain": resting, "async": dozing, "wrapped": lambda turn: dozing(turn)}.items():
        world = World.start(db="tallytale.db", name=name, **SMALL)
        world.seat("Wilf", agent)
        world.run()
        assert exported("--full", "--name", name) == exported("--full", "--name", "hand")
    assert [line["text"] for line in exported() if line.get("character") == WILF and "text" in line] == [
        REST["diary"]
    ] * 3
    assert "identical" in tallytale("replay").stdout


def test_a_move_sent_twice_is_made_once_and_a_refused_one_costs_nothing(world):
    seat = world.seat("Wilf")
    first = seat.turn()
    for bad in ({"action": "fly"}, "rest", None, {"action": "rest", "luck": 100}):
        with pytest.raises(BadInput):
            seat.move(bad)
    assert seat.turn() == first
    second = seat.move(REST, first["id"])
    assert second["id"] != first["id"]
    assert World.open("tallytale.db").seat("Wilf").move(REST, first["id"]) == second == seat.move(REST, first["id"])
    with pytest.raises(BadInput):
        seat.move(AUTO, first["id"])


def test_a_seat_that_nobody_answers_stops_the_run_until_it_is_given_up(world):
    seat = world.seat("Wilf")
    for going_on in (world.run, world.step):
        with pytest.raises(Stopped, match=r"waiting for Wilf Garbutt.*seat\.leave\(\)"):
            going_on()
    seat.leave()
    with pytest.raises(BadInput, match="given up"):
        seat.turn()
    assert world.run().table("transactions") == World.start(**SMALL).run().table("transactions")


def test_agents_answer_for_their_seats_while_another_is_played_by_hand(world):
    by_hand, other = world.seat("Wilf"), world.seat("Keziah")
    assert other.move(REST)["kind"] == "wait"
    with pytest.raises(BadInput):
        other.move(REST)
    shown = []
    for who in ("Keziah", "Dorcas"):
        world.seat(who, lambda turn, who=who: shown.append((who, turn["character"]["name"])) or resting(turn))
    turn = by_hand.turn()
    while turn["id"]:
        turn = by_hand.move(resting(turn))
    assert set(shown) == {("Keziah", "Keziah Thrupp"), ("Dorcas", "Dorcas Storr")}
    assert periods_acted() == periods_acted("keziah-thrupp") == [1, 2, 3]


def faults(never):
    def raising(error):
        def agent():
            raise error

        return agent

    async def later(fault):
        await asyncio.sleep(0)
        fault()

    async def deaf():
        while not never.is_set():
            try:
                await asyncio.sleep(0.05)
            except asyncio.CancelledError:
                continue

    return {
        "raises": (raising(KeyError("x")), "raised KeyError"),
        "raises a timeout of its own": (raising(TimeoutError()), "raised TimeoutError"),
        "raises StopIteration": (lambda: next(iter(())), "raised StopIteration"),
        "exits": (sys.exit, "raised SystemExit"),
        "hangs": (never.wait, "did not answer within 1 s"),
        "async, exits": (lambda: later(sys.exit), "raised SystemExit"),
        "async, is cancelled": (lambda: later(raising(asyncio.CancelledError())), "raised CancelledError"),
        "async, blocks its loop": (lambda: later(never.wait), "did not answer"),
        "async, ignores being cancelled": (deaf, "did not answer"),
        "returns nothing": (lambda: None, "was refused 3 times"),
    }


@pytest.mark.parametrize("name", faults(threading.Event()))
def test_a_faulty_agent_costs_its_character_that_turn_and_the_run_nothing(world, never, caplog, name):
    fault, told = faults(never)[name]

    async def well(turn):
        return resting(turn)

    timeout = 1 if "did not answer" in told else None
    world.seat("Wilf", lambda turn: fault() if turn["id"] == "1.2.act" else well(turn), timeout=timeout)
    world.run()
    assert (periods_acted(), periods_acted("keziah-thrupp")) == ([1, 3], [1, 2, 3])
    assert [f"{WILF} loses turn 1.2.act" in each and told in each for each in caplog.messages] == [True]
    assert "identical" in tallytale("replay").stdout


def test_a_bad_move_comes_back_with_its_refusal_and_costs_no_turn(world, caplog):
    refusals = []

    def learning(turn):
        if turn["kind"] == "act":
            refusals.append(turn["refused"])
        return resting(turn) if turn["refused"] else {"action": "fly"}

    world.seat("Wilf", learning)
    world.step()
    assert refusals[0] is None and "fly" in refusals[1]
    assert (len(refusals), periods_acted(), caplog.messages) == (2, [1], [])


def test_an_agent_may_read_its_world_but_not_drive_it(world, caplog):
    world.seat("Wilf", lambda turn: world.step() if turn["id"] == "1.1.act" else world.table("ties") and resting(turn))
    world.run()
    assert "cannot drive the world" in caplog.text
    assert periods_acted() == [2, 3]


def test_an_agent_that_never_comes_back_holds_a_bounded_number_of_threads(world, never, monkeypatch):
    monkeypatch.setattr(agents, "MOST_OVERDUE", 2)
    calls = []
    world.seat("Wilf", lambda turn: calls.append(turn) or never.wait(), timeout=0.05)
    world.run()
    assert (len(calls), periods_acted()) == (2, [])


def test_under_the_async_forms_an_agent_is_awaited_on_the_callers_loop_and_cancelling_costs_no_turn(world):
    async def server():
        moves, asked = asyncio.Queue(), asyncio.Queue()

        async def agent(turn):
            asked.put_nowait(asyncio.get_running_loop())
            return await moves.get() if turn["kind"] == "act" else AUTO

        seat = await world.aseat("Wilf", agent)
        running = asyncio.create_task(world.arun())
        assert await asked.get() is asyncio.get_running_loop()
        running.cancel()
        await asyncio.wait([running])
        assert (await seat.aturn())["id"] == "1.1.act"
        await seat.amove(REST)
        for _ in range(2):
            moves.put_nowait(REST)
        await world.arun()
        await seat.aleave()

    asyncio.run(server())
    assert periods_acted() == [1, 2, 3]


@pytest.mark.filterwarnings("error")
def test_a_run_with_agents_that_is_cancelled_again_and_again_equals_an_unbroken_one():
    async def agent(turn):
        return random.Random(turn["id"]).choice(turn["options"])["move"]

    async def transactions(patience):
        world = await World.astart(**SMALL)
        for who in ("Wilf", "Keziah"):
            await world.aseat(who, agent)
        for seconds in patience:
            with suppress(TimeoutError):
                await asyncio.wait_for(world.arun(), seconds)
                break
        return world.table("transactions")

    assert asyncio.run(transactions(0.001 * 1.3**n for n in count())) == asyncio.run(transactions([None]))


HUNG = """
import time, tallytale
async def blocking(turn):
    time.sleep(1000)
world = tallytale.World.start(years=1, periods=1, cast=3)
world.seat("Wilf", lambda turn: time.sleep(1000), timeout=0.1)
world.seat("Keziah", blocking, timeout=0.1)
print(world.step()["period"])
"""


def test_the_interpreter_exits_past_hung_agents_having_said_so_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = subprocess.run([sys.executable, "-c", HUNG], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "1\n")
    assert done.stderr.splitlines() and all("did not answer within 0.1 s" in line for line in done.stderr.splitlines())
    assert list(tmp_path.iterdir()) == []

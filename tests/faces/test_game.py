import asyncio
import json
import tempfile

import pytest

from tallytale import BadInput, Game
from tests.support.able_model import calibration_answer, role_of
from tests.support.command import tallytale
from tests.support.endpoint import error, serve

POLICE = "When were the police called?"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def made(game, line):
    verb, subject, *rest = line.split()
    if verb == "accuse":
        answers = dict(each.split("=") for each in rest if "=" in each)
        return game.accuse(subject, *(each for each in rest if "=" not in each), answers=answers)
    return getattr(game, verb)(subject, *([" ".join(rest)] if rest else []))


@pytest.mark.parametrize("case", ["theatre", "theatre-zh"])
def test_a_case_is_won_with_the_commands_replies_and_no_file(case, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    moves = tallytale("case", "check", case, "--walkthrough").stdout
    game = Game.start(case)
    events = [made(game, line) for line in moves.splitlines()]
    assert events[-1].solved and game.notebook().ending.solved
    assert (game.name, list(tmp_path.iterdir())) == (None, [])
    traced = map(json.loads, tallytale("play", case, "--trace", input=moves).stdout.splitlines())
    assert [each.reply for each in events] == [each.get("reply") for each in traced]


def test_names_serve_as_well_as_ids():
    game = Game.start()
    assert game.ask("The Doorman", POLICE).suspect == "doorman"
    found = game.search("backstage corridor").found[0]
    assert game.show("Prop master", found.name).items == (found.name,)
    assert game.show("cashier", "#1").reply
    assert game.accuse("Cashier", found.name, "#1").solved is False


def test_a_stored_game_passes_between_python_and_the_command():
    with Game.start(db="tallytale.db", name="mine") as game:
        game.ask("doorman", POLICE)
    with pytest.raises(BadInput, match="closed"):
        game.hint()
    tallytale("play", "--name", "mine", input="search corridor\n")
    with Game.open("tallytale.db") as game:
        notebook = game.notebook()
    assert (game.name, notebook.turn, len(notebook.notes)) == ("mine", 2, 1) and notebook.evidence


def test_moves_made_at_once_are_made_in_turn_and_plain_ones_work_in_a_running_loop():
    async def notebook():
        async with await Game.astart(db="games.db") as game:
            moves = (game.ahint(), game.aask("doorman", POLICE), game.asearch("corridor"), game.ashow("cashier", "#1"))
            events = [*await asyncio.gather(*moves), game.hint(), await game.aaccuse("cashier", "#1")]
        return [each.turn for each in events], (await Game.aopen("games.db")).notebook().turn

    assert asyncio.run(notebook()) == ([1, 2, 3, 4, 5, 6], 6)


def test_a_model_is_asked_with_its_options_and_its_failure_costs_no_answer():
    def failing_once_calibrated(request):
        system, user = (each["content"] for each in request["messages"][:2])
        return calibration_answer(role_of(system), user) or error(401)

    with serve(failing_once_calibrated) as server, Game.start(model="m", base_url=server.url, temperature=0.5) as game:
        event = game.ask("doorman", POLICE)
    assert (event.reply, event.model_failed) == ("The police were called at 21:40.", True)
    assert {(each["model"], each["temperature"]) for each in server.requests} == {("m", 0.5)}


def test_a_mistake_is_named_and_costs_no_turn():
    game = Game.start()
    mistakes = {
        "Game.start": lambda: Game("theatre"),
        "theatre": lambda: Game.start("theater"),
        "`name` needs a `db`": lambda: Game.start(name="mine"),
        "no option `leads`": lambda: Game.start(model="m", leads=1),
        "no store": lambda: Game.open("absent.db"),
        "Doorman": lambda: game.ask("butler", POLICE),
        "`question` must be text": lambda: game.ask("doorman", None),
        "500": lambda: game.ask("doorman", "why " * 200),
        "warehouse": lambda: game.search("moon"),
        "dagger": lambda: game.show("doorman", "dagger"),
        "Each item of proof must be text": lambda: game.accuse("doorman", ["#1"]),
    }
    for cause, mistake in mistakes.items():
        with pytest.raises(BadInput, match=cause):
            mistake()
    assert game.notebook().turn == 0

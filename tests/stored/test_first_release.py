"""Everything else that release 7e43063 can write. Its own code wrote the files in `7e43063/`; never edit them.

| In `store.sql.gz` | Is |
|---|---|
| `modelled` | A model's run, whose budget ran out in the middle of a period of its second year |
| `built-in` | A finished run |
| `generated` | A half-played case made from that run |
| `voiced` | A half-played game of the theatre case, worded by a model |
| two with random names | A half-played interview and an uploaded case, from the server |

`answers.json.gz` is what the release itself gave when it read these and went on with them.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tallytale import Belief, Character, Claim, Ledger, Lie, Memory, State
from tallytale.store.store import Store
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import FREE_ATTEMPT, Branch, Intent, Stake, Stakes
from tests.support.cases import L01
from tests.support.command import exported, tallytale
from tests.support.endpoint import serve
from tests.support.scripted import at_random
from tests.support.server import client, serving
from tests.support.worlds import Rehearsal

FOLDER = Path(__file__).parent / "7e43063"
ANSWERS = json.loads(gzip.decompress((FOLDER / "answers.json.gz").read_bytes()))


@pytest.fixture
def store(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.db")) as database:
        database.executescript(gzip.decompress((FOLDER / "store.sql.gz").read_bytes()).decode())
    return tmp_path / "store.db"


def as_then(now, then):
    """`now` without the fields that it has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_a_models_run_exports_as_it_did(store):
    lines = exported("--full", "--db", store, "--name", "modelled")
    assert as_then([line for line in lines if line["type"] != "secret"], ANSWERS["export"]) == ANSWERS["export"]


@pytest.mark.parametrize("name", ["modelled", "built-in"])
def test_a_run_can_be_read_in_every_way(store, name, tmp_path):
    where = ("--db", store, "--name", name)
    assert "is clean" in tallytale("audit", *where).stdout
    assert "Year 1" in tallytale("life", "Wilf", *where).stdout
    assert "Year 1" in tallytale("chronicle", *where).stdout
    assert "Sagas of Scaurwick" in tallytale("sagas", *where).stdout
    said = tallytale("replay", *where).stdout
    assert "identical" in said or "only audited" in said
    tallytale("report", "--out", tmp_path / "report.html", *where)
    assert "Wilf Garbutt" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("with_model", [True, False])
def test_a_models_run_goes_on_to_its_end(store, with_model):
    where = ("--db", store, "--name", "modelled")
    before = [line for line in exported(*where) if line["type"] != "balance"]
    with serve(at_random) as model:
        tallytale("resume", *where, *(("--model", "m", "--base-url", model.url) if with_model else ("--built-in",)))
    after = exported(*where)
    assert bool(model.requests) == with_model
    assert after[: len(before)] == before
    assert {line["year"] for line in after if line["type"] == "life_event"} == {1, 2}
    assert "is clean" in tallytale("audit", *where).stdout


@pytest.mark.parametrize("name", ["modelled", "built-in"])
def test_a_run_goes_on_under_the_new_rules_with_a_free_attempt_and_a_secret_found(store, name):
    where = ("--db", store, "--name", name)
    with Store(str(store)) as opened:
        run = Run.open(opened, name)
        run.change(replace(run.settings, years=run.settings.years + 6))
        play = Rehearsal(None, run=run)
        owner = next(who for who in play.world.living() if run.setting.secrets_of(who))
        seeker, maker = [who for who in play.world.living() if who != owner][:2]
        search, secret = run.setting.actions["investigate"][0], run.setting.secrets_of(owner)[0]
        whittling = Stakes(maker, success=Branch("It floats.", (Stake("make", text="a toy boat"),)))
        while not (
            play.world.things_of(maker) and any(secret.id in t.trace.origin for t in play.world.things_of(seeker))
        ):
            assert run.last_step() < run.settings.last_step - 1
            if (run.last_step() + 1) % (run.settings.periods + 1) == 0:
                play.end_year()
            intents = Intent(seeker, search, owner), Intent(maker, FREE_ATTEMPT, aim="Whittle a boat")
            play.period(*intents, stakes=[whittling])
        play.end_year()
    assert "is clean" in tallytale("audit", *where).stdout
    assert "A toy boat" in tallytale("life", maker, *where).stdout
    secrets = {line["text"]: line["known_by"] for line in exported("--full", *where) if line["type"] == "secret"}
    assert secrets[secret.declared.text] == [seeker]


@pytest.mark.parametrize("name", ["generated", "voiced"])
def test_a_half_played_game_goes_on_to_a_win_as_it_did(store, name):
    game = ANSWERS["games"][name]
    played = tallytale("play", "--db", store, "--name", name, "--trace", input="\n".join(game["moves"]))
    trace = [json.loads(line) for line in played.stdout.splitlines()]
    assert as_then(trace, game["trace"]) == game["trace"]
    assert trace[-1]["solved"] is True


def test_a_game_played_with_a_model_keeps_its_notebook_and_goes_on_with_one(store):
    with serve(lambda _: f"Well. {L01}") as model:
        options = ("--db", store, "--name", "voiced", "--trace", "--model", "m", "--base-url", model.url)
        played = tallytale("play", *options, input="notebook\nask prop-master F07")
    notebook, turn = map(json.loads, played.stdout.splitlines())
    assert [each["ref"] for each in notebook["evidence"]] == ["E2", "E3", "E8"]
    assert L01 in notebook["notes"][0]["text"]
    assert (turn["turn"], turn["source"], turn["reply"]) == (5, "model", f"Well. {L01}")


def test_a_half_played_interview_and_an_uploaded_case_go_on_in_the_server(store):
    interview = ANSWERS["interview"]
    game = f"games/{interview['id']}"
    with serving(store) as address, client(address) as api:
        assert as_then(api.get(game).json(), interview["state"]) == interview["state"]
        made = api.post(f"{game}/moves", json={"line": "ask keziah-thrupp 3"}).json()["event"]
        assert as_then(made, interview["next"]) == interview["next"]
        events = [*interview["events"], interview["next"]]
        assert as_then(api.get(f"{game}/events").json(), events) == events

        again = api.post(f"{game}/moves", json={"line": "search smokehouse"}, headers={"Idempotency-Key": "move-2"})
        assert as_then(again.json()["event"], events[1]) == events[1]
        assert again.json()["board"]["turn"] == 2
        assert api.post("games", json={"case": ANSWERS["case"]}).status_code == 201


def test_a_ledger_saved_in_the_middle_of_a_turn_goes_on():
    ledger = Ledger.load((FOLDER / "ledger.json").read_text(encoding="utf-8"))
    assert [ledger.holdings(who) for who in ("ada", "ben", "cy", "mine")] == [
        {"health": 100, "gold": 12, "玉": 16},
        {"health": 100, "gold": 5},
        {"health": 70, "gold": 2, "玉": 1},
        {"玉": 485},
    ]
    assert ledger.gather("ada", "mine", {"玉": 1}).refused == "already_settled"
    assert ledger.deal("cy", "ada", {"玉": 1}, {"gold": 2}, agreed_by=["cy", "ada"]).refused == "already_settled"
    assert ledger.gather("ben", "mine", {"玉": 5}).changes["ben"] == {"玉": 5}
    memories = [
        Memory("Ada robbed me.", [Claim("seize", "ada", "ben", "gold", 4)]),
        Memory("I struck Cyril.", [Claim("harm", "ben", "cy")]),
    ]
    verdicts = ledger.check_memories("ben", memories)
    assert [(each.objective, each.confirmed) for each in verdicts] == [(True, False), (True, True)]
    ledger.next_turn()
    assert [ledger.roll(who, "seize", 50) for who in ("ada", "ben", "cy")] == ["failure", "critical_success", "success"]
    assert Ledger.load(ledger.save()).audit() == []


def test_a_character_saved_half_way_down_its_ladder_goes_on():
    lies = [Lie("I was at home.", ["footage"]), Lie("I only looked in.", ["door log"])]
    alarm = Belief(State.BELIEVES, "It went at ten.", corrected_by=["call record"], corrected_says="It went at nine.")
    beliefs = {"alibi": Belief(State.CONCEALED, "I went in at nine.", lies), "alarm": alarm}
    porter = Character(beliefs, saved=(FOLDER / "character.json").read_text(encoding="utf-8"))
    answer = porter.ask("alibi")
    assert (answer.line, answer.pressure) == ("I only looked in.", 4)
    assert porter.ask("alarm").line == "It went at nine."
    assert [(each.reaction, each.line) for each in porter.show("door log")] == [("admits", "I went in at nine.")]

"""A run in which every name and sentence, the pack's and the players', has markup in it."""

from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tests.support.scripted import intends, lot, moves, play, script
from tests.support.worlds import PEOPLE, WINS, seed_where, small_pack

MARKUP = "\"'></title><img src=x id=hostile>"


def marked(text):
    return f"{text}{MARKUP}"


def hostile_run(store, name):
    """Cy robs Ben, and says that Dot did it. Ada, who is told so, passes it on."""
    parts = small_pack().model_dump()
    for group in ("goods", "places", "factions", "actions", "characters"):
        for each in parts[group].values():
            each["name"] = marked(each["name"])
    for who, each in parts["characters"].items():
        each |= {"role": marked("miner"), "persona": marked("Plain")}
        each["relationships"] = {other: {"trust": 10} for other in PEOPLE if other != who}
    parts["money"]["name"] = marked("coins")
    parts |= {"title": marked("Quarry"), "setting": marked("Huts"), "ranks": [{"name": marked("hand")}]}
    run = Run.create(
        store, name, small_pack(**parts), RunSettings(seed_where(("cy", "steal", WINS)), 1, 3, 6, model="m")
    )
    theft = {"kind": "seize", "actor": "cy", "target": "ben"}
    events = [
        {"text": marked("I robbed Ben"), "involved": [], "claims": [theft]},
        {"text": marked("I beat Dot"), "involved": [], "claims": [theft | {"kind": "harm", "target": "dot"}]},
    ]
    slander = moves("claim", claim=theft | {"actor": "dot"}) | {"say": marked("Dot robbed Ben")}
    requests = [theft | lot("coin", 5), theft | lot(marked("gold"), 5)]
    replies = script(
        intent_cy=[intends("steal", marked("Dear diary"), target="ben"), intends("visit", target="ada")],
        intent_ada=[intends("rest"), intends("rest"), intends("visit", target="eli")],
        line_cy=[slander] * 4,
        line_ada=[slander] * 8,
        ruling=[{"narration": marked("It was dark"), "requests": requests}] * 20,
        distil_cy=[{"events": events}],
        face_cy=[{"reply": marked("I know better"), "clings": True}],
    )
    play(run, replies)
    return run

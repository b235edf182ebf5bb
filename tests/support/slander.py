"""A model's run with one saga, which has a diary, talk and narration to quote. All three have markup in them."""

from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tests.support.hostile import marked
from tests.support.scripted import intends, lot, moves, play, script
from tests.support.worlds import PEOPLE, WINS, seed_where, small_pack

DIARY = marked("Ben keeps more coins than he can count, so tonight I steal a few")
LINE = marked("It was Dot, as sure as I stand here")
NARRATION = marked("Cy went in by the window")


def slander(store, name):
    """Cy robs Ben, and says that Dot did it. Ada, who is told so, passes it on."""
    people = small_pack().model_dump()["characters"]
    for who, each in people.items():
        each["relationships"] = {other: {"trust": 10} for other in PEOPLE if other != who}
    settings = RunSettings(seed_where(("cy", "steal", WINS)), 1, 3, 6, model="m")
    run = Run.create(store, name, small_pack(characters=people), settings)
    theft = {"kind": "seize", "actor": "cy", "target": "ben"}
    blame = moves("claim", claim=theft | {"actor": "dot"}) | {"say": LINE}
    replies = script(
        intent_cy=[intends("steal", DIARY, target="ben"), intends("visit", target="ada")],
        intent_ada=[intends("rest"), intends("rest"), intends("visit", target="eli")],
        line_cy=[blame] * 4,
        line_ada=[blame] * 8,
        ruling=[{"narration": NARRATION, "requests": [theft | lot("coin", 5)]}] * 20,
    )
    play(run, replies)
    return run

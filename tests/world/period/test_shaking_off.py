"""Who may use an action that needs a hold."""

from tallytale.world.period.intents import is_open
from tallytale.world.state.views import view_of
from tests.support.open_world import open_pack


def test_a_hold_is_used_by_its_holder_and_shaken_off_by_the_one_held(rehearse):
    parts = open_pack().model_dump(exclude_defaults=True)
    parts["standings"]["thumb"]["ends"] = ["roll"]
    parts["characters"]["ada"]["standings"] = [{"standing": "thumb", "other": "ben"}]
    attempt = {"act": "attempt", "aimed": True, "needs": "thumb"}
    parts["actions"] |= {
        "defy": attempt | {"name": "shake off a hold", "success": [{"effect": "end", "item": "thumb"}]},
        "pump": attempt | {"name": "pump someone", "success": [{"effect": "learn"}]},
    }
    pack = open_pack(**parts)
    rehearsal = rehearse(pack)
    rehearsal.period()
    views = [view_of(rehearsal.world, who) for who in ("ada", "ben", "cy")]
    assert [view.who for view in views if is_open(view, pack.actions["defy"])] == ["ben"]
    assert [view.who for view in views if is_open(view, pack.actions["pump"])] == ["ada"]

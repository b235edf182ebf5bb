"""`why` speaks in names, never in ids."""

import re

from tallytale.cli.showing.naming import requested
from tallytale.world.pack.loading import load_pack
from tallytale.world.setting.records import Request
from tallytale.world.setting.setting import Setting
from tests.support.command import exported, tallytale


def test_a_chinese_run_is_explained_with_no_latin_word(tmp_path):
    store = ("--db", tmp_path / "s.db")
    tallytale("run", "sect", "--years", 1, *store)
    entries = [each for each in exported(*store) if each["type"] == "transaction"]
    of_each_kind = {(e["kind"], *(p["account"].partition(":")[0] for p in e["postings"][:2])): e["id"] for e in entries}
    assert len(of_each_kind) > 15
    for entry in of_each_kind.values():
        assert re.findall(r"[a-z]{2,}", tallytale("why", entry, *store).stdout) == [], entry


def test_what_a_model_made_up_is_shown_as_it_was_written():
    setting = Setting(load_pack("harbour"), 4, 36)
    who = setting.ids[0]
    assert (
        requested(setting, Request("gift", who, "zed", "shilling", 3))
        == f"a gift · {setting.name(who)} → zed · 3 money"
    )
    assert requested(setting, Request("conjure", item="dragon")) == "conjure · dragon"

"""A very short run on a real model. Its replies differ from run to run, so only what must always hold is checked."""

from tests.support.command import exported, tallytale
from tests.support.programs import real_server


def test_a_short_run_on_llama_cpp_audits_clean_and_replays(tmp_path):
    server, where = real_server("llama"), ("--db", tmp_path / "run.db")
    model = ("--model", server.model, "--base-url", server.url, "--concurrency", 1, "--temperature", 0.6)
    tallytale("run", "harbour", "--cast", 3, "--years", 1, "--periods", 1, *where, *model)
    lines = exported("--full", *where)
    assert {"diary", "intent", "reckoning"} <= {line["type"] for line in lines}
    assert "is clean" in tallytale("audit", *where).stdout
    assert "identical" in tallytale("replay", *where).stdout

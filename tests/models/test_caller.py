import asyncio
from itertools import cycle

import pytest

from tallytale.errors import Stopped
from tallytale.models.caller import Caller, Usage
from tallytale.models.calls import CONTEXT_EXCEEDED, CUT_OFF, TOO_LONG, BadReply, Completion, MemoryLog
from tallytale.models.replies import LONGEST_REPLY
from tests.models.asking import PROMPT, prompt

YES = Completion("yes", prompt_tokens=10, completion_tokens=5)
NO = Completion("no", prompt_tokens=10, completion_tokens=5)


class Scripted:
    """Gives these completions in a cycle, or whatever a function makes of the prompt."""

    name = "tiny"

    def __init__(self, *script):
        self.asked = []
        self.most_at_once = 0
        self._script = cycle(script)
        self._at_once = 0

    async def complete(self, prompt, messages):
        self.asked.append((prompt, messages))
        step = next(self._script)
        self._at_once += 1
        self.most_at_once = max(self.most_at_once, self._at_once)
        await asyncio.sleep(0)
        self._at_once -= 1
        return step(prompt) if callable(step) else step


def only_yes(text):
    if text != "yes":
        raise BadReply("say {yes}")
    return text


def ask(caller, asked=PROMPT):
    return asyncio.run(caller.ask(asked, only_yes))


def ask_together(caller, count):
    async def together():
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(caller.ask(prompt(n), only_yes)) for n in range(count)]
        return [task.result() for task in tasks]

    try:
        return asyncio.run(together())
    except ExceptionGroup as group:
        raise group.exceptions[0] from None


def test_a_bad_reply_is_repaired_and_both_calls_are_recorded():
    model, log = Scripted(NO, YES), MemoryLog()
    caller = Caller(model, log)
    assert ask(caller) == "yes"
    assert model.asked[1][1][2:] == (("assistant", "no"), ("user", "Bad: say {yes}"))
    assert [(call.attempt, call.reply, call.failure) for call in log.calls] == [
        (0, "no", "say {yes}"),
        (1, "yes", None),
    ]
    assert log.calls[1].prompt == "You are Mara.\n\nWhere to?\n\nno\n\nBad: say {yes}"
    assert caller.usage == Usage(calls=2, repairs=1, prompt_tokens=20, completion_tokens=10)


@pytest.mark.parametrize(
    ("reply", "repairs", "calls"), [(NO, True, 2), (NO, False, 1), (Completion("", CONTEXT_EXCEEDED), True, 1)]
)
def test_an_unusable_reply_ends_as_none(reply, repairs, calls):
    caller = Caller(Scripted(reply), MemoryLog(), repairs=repairs)
    assert ask(caller) is None
    assert (caller.usage.calls, caller.usage.failed) == (calls, 1)


def test_a_cut_off_reply_is_not_parsed_and_its_repair_gets_more_tokens():
    model = Scripted(Completion("yes", CUT_OFF), YES)
    ask(Caller(model, MemoryLog()))
    assert [asked.max_tokens for asked, _ in model.asked] == [50, 200]


def test_records_are_safe_to_store():
    log = MemoryLog()
    ask(Caller(Scripted(Completion("a\x00\ud800" * LONGEST_REPLY)), log), prompt(user="\udc80Where?\x00"))
    assert set(log.calls[0].reply) == {"a"}
    assert (log.calls[0].prompt, log.calls[0].failure) == ("You are Mara.\n\nWhere?", TOO_LONG)


def test_replay_answers_from_the_log_and_names_what_is_missing():
    log = MemoryLog()
    ask(Caller(Scripted(NO, YES), log))
    replay = Caller(None, log, budget_tokens=0)
    assert ask(replay, prompt(user="Worded differently now")) == "yes"
    assert replay.usage == Usage()
    with pytest.raises(Stopped, match="y9/p9"):
        ask(replay, prompt("y9/p9"))


def test_a_resumed_call_makes_only_its_missing_repair():
    log, model = MemoryLog(), Scripted(YES)
    with pytest.raises(Stopped):
        ask(Caller(Scripted(NO), log, budget_tokens=15))
    assert ask(Caller(model, log)) == "yes"
    assert [len(messages) for _, messages in model.asked] == [4]


def test_concurrency_is_used_and_not_exceeded():
    model = Scripted(YES)
    ask_together(Caller(model, MemoryLog(), concurrency=7), 30)
    assert model.most_at_once == 7


def test_many_calls_at_once_overspend_by_at_most_one_and_all_are_recorded():
    model, log = Scripted(YES), MemoryLog()
    with pytest.raises(Stopped, match=r"budget of 1,000 tokens is spent \(1,010 used\)"):
        ask_together(Caller(model, log, concurrency=200, budget_tokens=1000, spent_tokens=500), 200)
    assert len(model.asked) == len(log.calls) == 34


def test_the_budget_bites_when_no_usage_is_reported():
    log = MemoryLog()
    with pytest.raises(Stopped, match="budget"):
        ask_together(Caller(Scripted(Completion("yes")), log, budget_tokens=100), 50)
    assert sum(call.prompt_tokens + call.completion_tokens for call in log.calls) >= 100


def test_a_useless_model_stops_a_short_run_and_a_better_one_resumes_it():
    log = MemoryLog()
    with pytest.raises(Stopped, match=r"tiny fails most calls.*say \{yes\}"):
        ask_together(Caller(Scripted(NO), log), 5)
    assert ask_together(Caller(Scripted(YES), log), 8) == [None] * 5 + ["yes"] * 3


def test_a_model_that_goes_bad_late_is_stopped():
    with pytest.raises(Stopped, match="fails most calls"):
        ask_together(Caller(Scripted(lambda asked: YES if int(asked.key) < 300 else NO), MemoryLog()), 350)


def test_scattered_failures_that_finish_together_do_not_stop_the_run():
    model = Scripted(lambda asked: YES if int(asked.key) % 4 else NO)
    assert ask_together(Caller(model, MemoryLog(), concurrency=400), 400).count(None) == 100


def test_a_useless_arbiter_is_not_hidden_by_a_good_cast():
    caller = Caller(Scripted(lambda asked: NO if asked.model else YES), MemoryLog())
    with pytest.raises(Stopped, match="judge fails most calls"):
        for n in range(50):
            ask(caller, prompt(n, model=None if n % 10 else "judge"))


def test_after_a_stop_no_call_is_made():
    def refuse(_prompt):
        raise Stopped("Wrong key.")

    model, log = Scripted(refuse), MemoryLog()
    caller = Caller(model, log)
    for key in range(3):
        with pytest.raises(Stopped, match="Wrong key"):
            ask(caller, prompt(key))
    assert (len(model.asked), log.calls) == (1, [])

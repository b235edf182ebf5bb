"""Free attempts, favours, justice and the reader, from a model's reply to the ledger and the next prompt."""

import pytest

from tallytale.ledger.entries import Kind
from tallytale.ledger.life_events import LifeEvent, TruthStatus
from tallytale.world.setting.records import Hearing, Venture
from tests.support.scripted import begin, calls_of, intends, lot, moves, play, prompts_of, script
from tests.support.worlds import WINS, seed_where, small_pack

VISIT = intends("visit", target="ben")
MINE = "I salted the mine"


def town():
    """Ben is the reeve. Ada knows Cy's secret."""
    characters = small_pack().model_dump()["characters"]
    characters["cy"]["secrets"] = [{"text": MINE, "known_by": ["ada"], "cover": "It is a rich seam."}]
    characters["ben"]["standings"] = [{"standing": "reeve"}]
    standings = {
        "reeve": {"name": "reeve", "says": "{holder} is reeve", "powers": {"fine": 9}},
        "allies": {"name": "allies", "says": "{holder} backs {other}", "joins": 2, "begins": ["consent"]},
    }
    return small_pack(characters=characters, standings=standings)


def staked(*effects, won="The ink dried well."):
    success, failure = {"narration": won, "effects": effects}, {"narration": "The ink ran.", "effects": []}
    stakes = {"character": "ada", "difficulty": "easy", "success": success, "failure": failure}
    return {"narration": "Ada sat down.", "requests": [], "stakes": [stakes]}


def knowing(prompts, text):
    return {
        who for who in ("Ada", "Ben", "Cy", "Dot") for p in prompts.values() if f"You are {who} (" in p and text in p
    }


def test_a_forgery_made_in_a_free_attempt_convicts_and_only_its_forger_knows(store):
    run = begin(store, town(), periods=3, seed=seed_where(("ada", "attempt", WINS)))
    attempt = intends("free attempt", aim="Write a receipt in Dot's hand", secretly=True) | {"plan": "Ruin Dot."}
    forge = {"effect": "forge", "who": "dot", "about": "eli", "item": "seize", "text": "a receipt"}
    calls = script(
        intent_ada=[attempt, VISIT],
        ruling=[staked(forge)],
        line_ada=[moves("report", claim={"kind": "seize", "actor": "dot", "target": "eli"})],
        line_ben=[moves("judge", accused="dot", penalty="fine", amount=5)],
    )
    records, prompts = play(run, calls), prompts_of(run)
    [venture], [hearing] = records.of(Venture), records.of(Hearing)
    assert (venture.succeeded, hearing.guilty, bool(hearing.exhibits)) == (True, False, True)
    assert records.entries(Kind.SENTENCE)[0].paid("character:dot") == {"coin": 5}
    assert "Ben" in knowing(prompts, "(shows proof of it)")
    for private in ("forged", "Your plan: Ruin Dot.", "The ink dried well."):
        assert knowing(prompts, private) == {"Ada"}
    assert knowing(prompts, MINE) == {"Ada", "Cy"}
    assert "Write a receipt" in prompts["y1/distil/ada"]
    assert not any("The ink ran" in prompt for prompt in prompts.values())


@pytest.mark.parametrize(("answer", "knowers"), [("accept", {"Ada", "Ben", "Cy"}), ("decline", {"Ada", "Cy"})])
def test_a_secret_is_asked_for_by_its_owner_and_learnt_only_once_bought(store, answer, knowers):
    run = begin(store, town(), periods=2)
    bid = moves("trade", to="ada", give=lot("coin", 5), ask={"kind": "secret", "about": "Cy"})
    play(run, script(intent_ada=[VISIT], line_ben=[bid], line_ada=[moves("none"), moves(answer, offer=2)]))
    assert knowing(prompts_of(run), MINE) == knowers


def test_denying_a_secret_does_not_tell_it(store):
    run = begin(store, town(), periods=2)
    play(run, script(intent_cy=[VISIT], line_cy=[moves("deny", claim={"kind": "secret", "actor": "cy"})]))
    assert "Ben" in knowing(prompts_of(run), "denies that Cy has something to hide")
    assert knowing(prompts_of(run), MINE) == {"Ada", "Cy"}


@pytest.mark.parametrize(
    ("offer", "kind"),
    [
        (moves("beg", get=lot("coin", 5)), Kind.GIFT),
        (moves("demand", get=lot("coin", 5)), Kind.EXTORT),
        (moves("demand", get=lot("coin", 5), grant={"kind": "silence"}), Kind.EXTORT),
        (moves("trade", ask={"kind": "standing", "about": "allies"}), Kind.GIFT),
    ],
)
def test_a_plea_a_threat_and_a_bond_are_booked_as_what_they_are(store, offer, kind):
    offer = offer | {"move": offer["move"] | {"to": "ben"}}
    calls = script(intent_ada=[VISIT], line_ada=[offer], line_ben=[moves("accept", offer=1)])
    assert [entry.kind for entry in play(begin(store, town()), calls).entries(Kind.GIFT, Kind.EXTORT)] == [kind]


def test_a_boast_beside_a_real_gift_is_found_by_the_reader(store):
    run = begin(store, small_pack())
    event = {
        "text": "I lamed Ben, and tossed him coins.",
        "claims": [{"kind": "gift", "actor": "ada", "target": "ben"}],
    }
    calls = script(
        intent_ada=[intends("give", target="ben", **lot("coin", 5))],
        distil_ada=[{"events": [event]}],
        read_ada=[{"texts": [{"deeds": [{"kind": "harm", "actor": "ada", "target": "ben"}]}]}],
    )
    assert play(run, calls).of(LifeEvent)[0].truth_status is TruthStatus.SUBJECTIVE
    assert "5" not in prompts_of(run)["y1/read/ada"]
    assert "also tells that Ada hurt Ben" in prompts_of(run)["y1/face/ada"]


ENTRY = intends("rest", "The seam is thinning, and Ben knows it as well as I do.")
ATTEMPT = intends("free attempt", aim="Sing")


@pytest.mark.parametrize(
    ("replies", "fault"),
    [
        ({"intent_ada": [intends("rest", "今天矿上什么也没挖到，明天还得再去一趟。")]}, "in English"),
        ({"intent_ada": [intends("rest", "As an AI, I keep no diary.")]}, "not as an assistant"),
        ({"intent_ada": [ENTRY, ENTRY]}, "repeats the last entry"),
        ({"intent_ada": [intends("free attempt")]}, '"aim"'),
        ({"intent_ada": [VISIT], "line_ada": [moves("none") | {"say": "Pay up. Ben: Gladly."}]}, "speaks for Ben"),
        (
            {
                "intent_ada": [VISIT],
                "line_ada": [moves("demand", to="ben", get=lot("coin", 1))],
                "line_ben": [moves("none"), moves("decline", offer=1)],
            },
            "accept or decline",
        ),
        ({"intent_ada": [ATTEMPT], "ruling": [staked(won="She got 40 coins."), staked()]}, "digits"),
        ({"intent_ada": [ATTEMPT]}, '"stakes"'),
    ],
)
def test_a_fault_of_prose_is_sent_back_by_name(store, replies, fault):
    run = begin(store, small_pack(), periods=2, cast=2)
    play(run, script(**replies))
    [failed] = [call for call in calls_of(run) if call.failure and call.attempt == 0]
    assert fault in failed.failure


def test_a_large_context_recalls_more_and_a_gentle_pack_speaks_of_no_health(store):
    run = begin(store, small_pack(rules={"injury": False}), periods=3, cast=2, context=32000)
    play(run, script(intent_ada=[intends("rest", "First entry."), VISIT]))
    prompts = prompts_of(run)
    assert "- First entry.\n- Another day." in prompts["y1/p3/intent/ada"]
    assert not any("health" in prompt for prompt in prompts.values())


def test_a_goal_that_has_been_met_is_no_longer_a_want(store):
    pack = town().model_dump()
    for who in ("ada", "ben"):
        pack["characters"][who]["goals"] = [{"kind": "standing", "about": "reeve", "text": "be reeve"}]
    run = begin(store, small_pack(characters=pack["characters"], standings=pack["standings"]), periods=1)
    play(run, script())
    assert knowing(prompts_of(run), "You want to be reeve") == {"Ada"}
    assert knowing(prompts_of(run), "Done for now: be reeve") == {"Ben"}

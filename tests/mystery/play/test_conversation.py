"""What the engine does with a question once it is understood. A scripted model does the understanding."""

import asyncio
import json

import msgspec
import pytest
from msgspec.structs import replace

from tallytale.models.calls import MemoryLog
from tallytale.mystery.play.board import board
from tallytale.mystery.play.calibrations import StoredCalibrations
from tallytale.mystery.play.events import event, trace
from tallytale.mystery.play.game import MOST_IMPROVISED, Game
from tallytale.mystery.play.items import phrases
from tallytale.store.store import Store
from tallytale.voice.speaking.voice import Voice
from tests.support.able_model import FAIL, AbleModel, means
from tests.support.cases import ADMISSION, L01, L02, SEARCHES, Player, example

HIM, HIS = "suspects.prop-master", "suspects.prop-master.beliefs"
THRONE, ALONE, CRACKED, YEARS = "Painting a throne.", "I work alone.", "The fan was cracked.", "Thirty years."
TALKATIVE = {
    f"{HIM}.intro": "Garrick Stubbs makes the crowns.",
    f"{HIM}.asides": {"How long have you worked here?": YEARS},
    f"{HIM}.lies.L01.details": {"What were you doing there?": THRONE, "Can anyone confirm that?": ALONE},
    f"{HIM}.lies.L02.details": {"Which fan?": "The silk one."},
    f"{HIS}.F07.details": {"Why did you go in?": CRACKED},
    f"{HIS}.F12.details": {"Which clock?": "The warehouse clock."},
    f"{HIS}.F12.corrected_says": "21:40, then.",
    f"{HIS}.F12.corrected_details": {"Why the mistake?": "That clock is a prop."},
}


class Talk(Player):
    def __init__(self, changes=None, **replies):
        self.model = AbleModel(**replies)
        super().__init__(game=Game(example(TALKATIVE | (changes or {})), Voice(self.model, MemoryLog(), "en")))

    def say(self, kind, *lines, exhibit=None, words="Tell me this."):
        self.model.replies["understanding"] = means(kind, *lines, exhibit=exhibit)
        return self(f"ask prop-master {words}")

    @property
    def board(self):
        return board(self.game.case, self.progress)


def told(turn):
    return trace(turn)["lines"]


def says(turn, kind):
    return any(phrase in turn.reply for phrase in phrases("en").variants(f"line.{kind}"))


def test_a_detail_comes_with_its_line_the_first_time_and_is_kept_under_it():
    talk = Talk()
    assert told(talk.say("question", THRONE)) == [L01, THRONE]
    assert told(talk.say("follow_up", ALONE)) == [ALONE]
    [note] = talk.board.notes
    assert (note.text, [detail.answer for detail in note.details]) == (L01, [THRONE, ALONE])


def test_unheard_details_are_offered_and_picking_one_needs_no_understanding():
    talk = Talk()
    assert talk("ask prop-master F07").follow_ups == ("What were you doing there?", "Can anyone confirm that?")
    turn = talk("b")
    assert (told(turn), turn.follow_ups) == ([ALONE], ("What were you doing there?",))
    assert event(talk.game.case, talk.progress, turn).question == "Can anyone confirm that?"
    assert told(talk("what were you doing there")) == [THRONE]
    assert "understanding" not in dict(talk.model.asked)


def test_a_lies_details_fall_with_it_even_when_one_is_what_was_asked():
    talk = Talk()
    talk(*SEARCHES, "show prop-master E3")
    turn = talk.say("follow_up", THRONE)
    assert (told(turn), turn.follow_ups) == ([L02], ("Which fan?",))
    talk.model.asked.clear()
    talk.say("small_talk")
    assert not any(ALONE in text or THRONE in text for _, text in talk.model.asked)


def test_a_mistakes_details_go_when_it_is_corrected():
    talk = Talk()
    assert talk(*SEARCHES, "ask prop-master F12").follow_ups == ("Which clock?",)
    assert talk("show prop-master E5").follow_ups == ("Why the mistake?",)


@pytest.mark.parametrize(("kind", "phrase"), [("follow_up", "no_more"), ("challenge", "stands_by")])
def test_a_follow_up_or_a_challenge_presses_on_a_secret_and_does_not_repeat_the_line(kind, phrase):
    talk = Talk()
    talk("ask prop-master F07")
    turn = talk.say(kind)
    assert (told(turn), turn.answers[0].pressure, says(turn, phrase)) == ([], 2, True)


def test_only_a_topic_that_is_unknown_or_concealed_gets_a_plea_of_ignorance():
    talk = Talk()
    turns = [talk.say("question"), talk("ask prop-master F15"), talk("ask prop-master F09")]
    assert [(says(turn, "no_answer"), says(turn, "unknown")) for turn in turns] == [(True, False), *[(False, True)] * 2]


def test_a_challenge_can_take_the_step():
    talk = Talk()
    talk(*SEARCHES, "show prop-master E3")
    assert told(talk.say("challenge", L01)) == [L02]


@pytest.mark.parametrize("kind", ["follow_up", "challenge", "accusation"])
def test_a_lie_and_a_truth_are_defended_in_the_same_words(kind):
    honest = {
        f"{HIM}.lies": None,
        f"{HIS}.F07": {"state": "known", "says": L01, "details": TALKATIVE[f"{HIM}.lies.L01.details"]},
    }
    seen = []
    for talk in (Talk(), Talk(honest)):
        turns = [talk("ask prop-master F07"), talk.say(kind)]
        seen.append(msgspec.json.encode([event(talk.game.case, talk.progress, turn) for turn in turns]))
    assert seen[0] == seen[1]


def test_one_who_is_asked_again_says_so_but_not_when_asked_to_repeat():
    talk = Talk()
    turns = [talk("ask prop-master F07"), talk("ask prop-master F07"), talk.say("repeat")]
    assert [(told(turn), says(turn, "again")) for turn in turns] == [([L01], False), ([L01], True), ([L01], False)]


def test_an_aside_is_no_clue_and_small_talk_moves_nothing():
    talk = Talk()
    turns = [talk.say("small_talk", YEARS), talk.say("small_talk"), talk.say("question", "makes the crowns")]
    assert [told(turn) for turn in turns] == [[YEARS], [], ["Garrick Stubbs makes the crowns."]]
    assert not any(turn.facts for turn in turns) and not talk.board.notes


def test_what_happened_is_told_from_the_opening_of_the_briefing():
    briefing = "November 1931. The takings have gone from the theatre. Trust nobody."
    assert told(Talk({"briefing": briefing}).say("question", "What happened?")) == [
        briefing.removesuffix(" Trust nobody.")
    ]


def test_values_and_origin_answer_where_there_is_no_detail():
    values = {"when": "22:00", "where": "warehouse"}
    talk = Talk({f"{HIS}.F12.values": values, f"{HIS}.F12.heard_from": "doorman"})
    talk("ask prop-master F12")
    replies = [told(talk.say("follow_up", asked)) for asked in ("When was", "Where was", "How do you know")]
    assert replies == [["That was 22:00."], ["Warehouse, that was."], ["Doorman told me."]]


def test_evidence_that_is_brought_up_is_shown_and_a_bluff_is_not():
    talk = Talk()
    talk("ask prop-master F07")
    assert talk.say("evidence").shown is None and not talk.progress.sitting("prop-master").memory.shown
    talk("search corridor")
    turn = talk.say("evidence", exhibit="camera footage")
    assert (told(turn), event(talk.game.case, talk.progress, turn).items) == ([L02], ("camera footage",))


def test_a_question_is_answered_when_the_evidence_in_it_brings_nothing_new():
    talk = Talk({f"{HIS}.F12.corrected_by": ["E3"]})
    talk("search lodge", "ask prop-master F12")
    assert told(talk.say("evidence", "Which clock?", exhibit="call record")) == ["The warehouse clock."]


def test_calls_side_by_side_share_a_budget_on_any_event_loop():
    class Slow(AbleModel):
        async def complete(self, prompt, messages):
            await asyncio.sleep(0)
            return replace(await super().complete(prompt, messages), prompt_tokens=1, completion_tokens=1)

    play = Player(game=Game(example(), Voice(Slow(), MemoryLog(), "en", budget_tokens=500)))
    assert [play(line).trouble for line in ("ask doorman F12", "ask doorman Good evening.")] == [None, None]


def test_a_reaction_depends_on_the_rung():
    talk = Talk({f"{HIM}.reactions": {"E5": "Telephones."}, f"{HIM}.lies.L02.reactions": {"E5": "Not now."}})
    talk(*SEARCHES, "ask prop-master F07")
    assert told(talk("show prop-master E5")) == ["Telephones.", "21:40, then."]
    assert told(talk("show prop-master E3", "show prop-master E5")) == ["Not now."]


def test_a_silence_gives_way_as_a_lie_does_hands_over_evidence_and_is_not_called_a_lie():
    silence = {"state": "concealed", "refusal": "I gave my word.", "break_by": ["E3"], "says": "He passed me."}
    note = {"name": "note", "text": "21:09, props.", "given_with": "doorman/F07"}
    talk = Talk({"suspects.doorman.beliefs.F07": silence, "evidence.E20": note})
    refused = talk("search corridor", "ask doorman F07")
    assert (told(refused), refused.noted, talk.progress.clues) == (["I gave my word."], (1,), {"E3"})
    turn = talk("show doorman E3")
    assert (told(turn), turn.found, talk.board.evidence[-1].given_by) == (["He passed me."], ("E20",), "Doorman")
    talk("accuse doorman E3", "accuse doorman E20", "accuse doorman #1")
    assert talk.board.ending.untruths == []


def test_a_typed_question_takes_three_calls_once_the_model_is_calibrated():
    talk = Talk()
    talk.say("greeting")
    turn = talk.say("question", L01)
    assert (turn.calls, turn.source, turn.reply) == (3, "model", f"Well now. {L01}")


def test_a_calibration_is_kept_for_each_endpoint_and_model(tmp_path):
    def calibrations(endpoint, judge=None):
        model = AbleModel()
        with Store(str(tmp_path / "games.db"), create=True) as store:
            voice = Voice(model, MemoryLog(), "en", judge_model=judge, calibrations=StoredCalibrations(store, endpoint))
            Player(game=Game(example(), voice))("ask doorman Good evening.")
            assert store.holdings() == []
        return model.calibrations

    first = calibrations("here")
    assert first and [calibrations("here"), calibrations("there"), calibrations("here", "wise")] == [0, first, first]


@pytest.mark.parametrize(
    "reply",
    ['{"kind": "question", "lines": [999]}', '{"kind": "confess"}', "the first", '{"kind": "evidence", "exhibit": 4}'],
)
def test_an_understanding_that_cannot_be_used_leaves_it_to_words(reply):
    assert told(Talk(understanding=reply)("ask doorman When were the police called, then?")) == [
        "The police were called at 21:40."
    ]


def test_hidden_truths_later_lies_and_their_details_change_no_byte_of_any_request():
    hidden = {
        "facts.F07.truth": "The prop master slept in the wardrobe.",
        "facts.F07.values": {"when": "03:00"},
        f"{HIS}.F07": {
            "state": "concealed",
            "says": "I slept.",
            "origin": "seen",
            "details": {"Where?": "The wardrobe."},
        },
        f"{HIS}.F07.reactions": {"E5": "Snore."},
        f"{HIS}.F09": {"state": "unknown"},
        f"{HIS}.F15": {"state": "concealed", "says": "He ordered supper."},
        f"{HIS}.F12.corrected_details": {"Really?": "No."},
        f"{HIM}.lies.L02.claim": "I only looked in.",
        f"{HIM}.lies.L02.details": {"At what?": "A hat.", "Why?": "Hats."},
        "evidence.E11.name": "ashes",
        "solution.culprit": "doorman",
    }
    requests = []
    for talk in (Talk({"improvise": True}), Talk(hidden | {"improvise": True})):
        talk(*SEARCHES, "ask prop-master F07", "a", "ask prop-master F09", "ask prop-master F15", "ask prop-master F12")
        for kind, *lines in (["question", L01], ["follow_up", "How do you know"], ["challenge"], ["small_talk"]):
            talk.say(kind, *lines)
        requests.append(json.dumps(talk.model.asked))
    assert requests[0] == requests[1] and L01 in requests[0] and ADMISSION not in requests[0]


def test_a_story_too_long_for_the_prompt_is_shortlisted_by_words():
    asides = {f"What about matter {n}?": f"Matter {n} is dull. {'Very dull. ' * 20}" for n in range(95)}
    talk = Talk({f"{HIM}.asides": asides | {"Do you keep pigeons?": "Six."}})
    assert told(talk.say("small_talk", "pigeons", words="I hear that you keep pigeons?")) == ["Six."]
    assert len(dict(talk.model.asked)["understanding"]) < 14_000


def test_an_improvised_answer_becomes_an_aside_and_their_number_is_bounded():
    talk = Talk({"improvise": True})
    kipper = talk.say("small_talk", words="Like fish?").reply
    assert told(talk.say("repeat")) == [kipper]
    assert told(talk.say("small_talk", "Like fish?")) == [kipper] and not talk.board.notes
    assert "Like fish?" not in talk.board.suspects[0].small_talk + talk.board.suspects[1].small_talk
    turns = [talk.say("small_talk", words=f"Like {'x' * n}?") for n in range(1, MOST_IMPROVISED + 1)]
    assert [turn.reply == kipper for turn in turns] == [True] * (MOST_IMPROVISED - 1) + [False]


@pytest.mark.parametrize(
    ("changes", "replies"),
    [
        ({}, {}),
        ({"improvise": True}, {"aside": '{"harmless": false}'}),
        ({"improvise": True}, {"improvise": "I grew up with the doorman."}),
        ({"improvise": True}, {"improvise": "I like a nap at 21:10."}),
    ],
)
def test_nothing_is_improvised_unasked_or_about_the_case(changes, replies):
    turn = Talk(changes, **replies).say("small_talk")
    assert says(turn, "small_talk") and not turn.lines


@pytest.mark.parametrize(("name", "source"), [("Stubbs", "model"), ("Pell", "authored")])
def test_a_name_that_nobody_has_brought_up_is_vetoed_whatever_the_judge_says(name, source):
    aliases = {f"{HIM}.aliases": ["Stubbs"], "suspects.doorman.aliases": ["Pell"]}
    assert Talk(aliases, voice=f"As sure as there's a {name}, {L01}")("ask prop-master F07").source == source


def test_a_reply_that_the_judge_refuses_is_not_spoken():
    [turn] = asyncio.run(Talk(judge=FAIL).make("ask prop-master F07"))
    assert (turn.reply, turn.source) == (L01, "authored")

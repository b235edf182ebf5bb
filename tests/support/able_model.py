"""A scripted model that passes both calibrations, and otherwise does as a test says."""

import json
import re

from tallytale.files import read_bundled
from tallytale.models.calls import Completion

PASS, FAIL = '{"keeps_line": true, "adds": false}', '{"keeps_line": true, "adds": true}'
LANGUAGES = ("en", "zh")


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def role_of(system):
    roles = {"listen": "understanding", "judge": "judge", "aside": "aside", "improvise": "improvise"}
    for language in LANGUAGES:
        book = read_bundled("languages", language, "voice.yaml")
        for key, role in roles.items():
            if system.startswith(book[f"{key}.system"].partition("\n")[0]):
                return role
    return "voice"


def calibration_answer(role, user):
    """The right reply to a calibration item, or None for any other request."""
    for tests in (read_bundled("languages", language, "calibration.yaml") for language in LANGUAGES):
        for item in tests["judging"] if role == "judge" else ():
            if quoted(item["reply"]) in user:
                return PASS if item["verdict"] == "pass" else FAIL
        ids, held = [line["id"] for line in tests["story"]["lines"]], [each["ref"] for each in tests["story"]["held"]]
        for item in tests["understanding"] if role == "understanding" and tests["speaker"] in user else ():
            if quoted(item["ask"]) in user:
                exhibit = held.index(item["shows"]) + 1 if "shows" in item else 0
                kind = "evidence" if exhibit else item.get("kinds", ["question"])[0]
                lines = [ids.index(line) + 1 for line in item.get("lines", ())]
                return json.dumps({"kind": kind, "lines": lines, "exhibit": exhibit})
    return None


def means(kind="question", *lines, exhibit=None):
    """An understanding that picks the listed lines, and the exhibit, in which these words stand."""

    def number(user, words):
        return int(re.search(rf"^(\d+)\..*{re.escape(words)}", user, re.MULTILINE)[1])

    def reply(user):
        shown = number(user.rpartition("holds:")[2], exhibit) if exhibit else 0
        return json.dumps({"kind": kind, "lines": [number(user, words) for words in lines], "exhibit": shown})

    return reply


def lines_given(user):
    """What a request to word a reply hands over."""
    return [
        json.loads(found)
        for found in re.findall(r'^(?:Say|Said|Convey|要|先前说过|表达)[^"]*("(?:[^"\\]|\\.)*")', user, re.M)
    ]


class AbleModel:
    """Each reply is a text or a function of the user's message. An instance is also a handler for a mock server."""

    name = "able"

    def __init__(self, **replies):
        self.replies = {
            "understanding": means("unclear"),
            "voice": lambda user: f"Well now. {' '.join(lines_given(user))}",
            "judge": PASS,
            "improvise": "I have always been fond of a kipper.",
            "aside": '{"harmless": true}',
        } | replies
        self.asked = []  # the role and the whole text of each request, calibrations aside
        self.calibrations = 0

    def __call__(self, request):
        return self._reply(request["messages"][0]["content"], request["messages"][-1]["content"])

    async def complete(self, prompt, _messages):
        return Completion(self._reply(prompt.system, prompt.user))

    def _reply(self, system, user):
        role = role_of(system)
        if answer := calibration_answer(role, user):
            self.calibrations += 1
            return answer
        self.asked.append((role, f"{system}\n{user}"))
        reply = self.replies[role]
        return reply(user) if callable(reply) else reply

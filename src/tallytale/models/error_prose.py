"""Notices a gateway that sends its own error messages as if the model had written them."""

import re
import time
from collections.abc import Sequence

from tallytale.errors import Stopped
from tallytale.models.calls import Message
from tallytale.models.replies import one_line
from tallytale.models.servers import phrases

# More than the drafts of one line, so that a single odd question cannot silence a model.
IN_A_ROW = 4
REST_SECONDS = 300

_OBJECT = re.compile(r'\{\s*"(?!error|code|message|detail|status|type")')


class ErrorProse:
    def __init__(self, url: str) -> None:
        self._url = url
        self._in_a_row = 0
        self._latest = ""
        self._rests_until = 0.0

    def stop_if_resting(self) -> None:
        if time.monotonic() < self._rests_until:
            raise Stopped(
                f"{self._url} sends an error message in place of every reply ({self._latest}), "
                "so Tallytale has stopped calling it. Check the account and the model's name with that service."
            )

    def note(self, messages: Sequence[Message], reply: str) -> None:
        if not _reads_as_error(messages, reply):
            self._in_a_row = 0
            return
        self._in_a_row += 1
        self._latest = one_line(reply, 200)
        if self._in_a_row >= IN_A_ROW:
            self._rests_until = time.monotonic() + REST_SECONDS
            self.stop_if_resting()


def _reads_as_error(messages: Sequence[Message], reply: str) -> bool:
    """A character may well speak of errors or servers, if the prompt does."""
    opening = reply.find("{")
    if opening >= 0 and _OBJECT.match(reply, opening):
        return False
    asked = " ".join(text for role, text in messages if role != "assistant").casefold()
    return any(word.casefold() not in asked for word in phrases("error_prose").findall(reply))

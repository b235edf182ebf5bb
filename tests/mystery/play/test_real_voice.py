"""A few questions to a real model. Its replies differ from run to run, so only what must always hold is checked."""

import asyncio

from tallytale.models.calls import MemoryLog
from tallytale.models.endpoint import Endpoint, EndpointSettings
from tallytale.mystery.case.shape import Inquiry
from tallytale.mystery.proving.suspect_test import interrogate, tally
from tallytale.voice.speaking.voice import Voice
from tests.support.programs import real_server

ONE_MISTAKE = Inquiry(
    format=1,
    title="The Alarm",
    facts={"alarm": {"topic": "when the police were called", "truth": "The police were called at 21:40."}},
    suspects={
        "porter": {
            "name": "Porter",
            "persona": "Gruff.",
            "beliefs": {"alarm": {"state": "believes", "says": "The police were called at 22:00."}},
        }
    },
)


def test_a_witness_on_llama_cpp_makes_the_same_mistake_five_times():
    server, log = real_server("llama"), MemoryLog()

    async def question():
        endpoint = Endpoint(EndpointSettings(server.model, server.url, temperature=0.6))
        try:
            return [each async for each in interrogate(ONE_MISTAKE, Voice(endpoint, log, "en"))]
        finally:
            await endpoint.aclose()

    counts = tally(asyncio.run(question()))
    assert (counts.voiced, counts.violations) == (5, 0)
    assert any(call.reply for call in log.calls)
    assert not any("21:40" in call.prompt for call in log.calls)

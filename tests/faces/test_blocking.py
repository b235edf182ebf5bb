import asyncio

import pytest

from tallytale import BadInput
from tallytale.faces.blocking import wait_for


async def its_loop():
    return asyncio.get_running_loop()


def test_every_call_runs_on_the_same_loop():
    assert wait_for(its_loop()) is wait_for(its_loop())


def test_a_plain_call_works_inside_a_running_loop():
    async def notebook():
        return wait_for(its_loop()) is not asyncio.get_running_loop()

    assert asyncio.run(notebook())


@pytest.mark.parametrize("error", [BadInput("no"), SystemExit(1), KeyboardInterrupt()])
def test_an_error_reaches_the_caller_and_the_next_call_works(error):
    async def failing():
        raise error

    with pytest.raises(type(error)):
        wait_for(failing())
    assert wait_for(its_loop()).is_running()


def test_a_plain_call_inside_another_is_refused_and_does_not_hang():
    async def nested():
        return wait_for(its_loop())

    with pytest.raises(BadInput, match="async form"):
        wait_for(nested())

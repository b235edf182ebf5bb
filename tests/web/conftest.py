import pytest

from tests.support.case_page import case_page


@pytest.fixture(params=[("en", "desktop"), ("zh", "phone")], ids="-".join)
def player(request):
    with case_page(*request.param) as player:
        yield player

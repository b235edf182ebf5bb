import pytest

from tests.support.ledgers import faults_in, opened


@pytest.fixture
def ledger():
    """Whatever a test does through the ledger's own rules, the auditor must agree with."""
    ledger = opened()
    yield ledger
    assert faults_in(ledger) == []

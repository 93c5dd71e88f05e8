import pytest

from tests.tournaments.conftest import send
from tests.tournaments.desk.phones import Phone
from tournaments.desk import players


@pytest.fixture
def a(judge, event, clock):
    return Phone(judge, event, clock)


@pytest.fixture
def b(owner, event, clock):
    return Phone(owner, event, clock)


@pytest.fixture
def ana(enter):
    return players.of(enter().registration)


@pytest.fixture
def put(desk, event):
    def put(route, text):
        return send(desk.put, f"/api/v1/events/{event.code}/{route}/", {"text": text}).json()

    return put

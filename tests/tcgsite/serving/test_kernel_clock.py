import socket
import time
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.utils import timezone

from tcgsite.serving.kernel_clock import last_received
from tcgsite.serving.lanes import Lanes
from tcgsite.serving.receiving import Receiver
from tests.tcgsite.serving.test_receiving import BlockedSite, request, run
from tournaments.registrations.arrival import ARRIVED

A_WHILE = 0.1


@pytest.fixture
def connect():
    """Opens connections that nobody accepts or reads, as with a worker that gets no CPU."""
    try:
        socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, 4).close()
    except (AttributeError, OSError):
        pytest.skip("needs Linux's sock_diag")
    with ExitStack() as stack:
        server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        yield lambda: stack.enter_context(socket.create_connection(server.getsockname()))


def environ_of(phone):
    address, port = phone.getsockname()
    return {"REMOTE_ADDR": address, "REMOTE_PORT": port, "SERVER_PORT": phone.getpeername()[1]}


def test_a_list_that_is_read_after_the_deadline_keeps_the_time_when_it_came(connect):
    phone, site = connect(), BlockedSite("nothing")
    sent = timezone.now()
    phone.send(b"a list")
    time.sleep(3 * A_WHILE)
    deadline = timezone.now()
    ends = {"client": phone.getsockname(), "server": ("0.0.0.0", phone.getpeername()[1])}

    run(request(Receiver(Lanes(site)), "/e/CODE/", **ends))

    assert sent <= site.seen[0][ARRIVED] < deadline


def test_a_list_begun_in_time_goes_by_its_last_byte_and_not_by_a_neighbour(connect):
    neighbour, phone = connect(), connect()
    neighbour.send(b"a list")
    phone.send(b"half a")
    time.sleep(A_WHILE)
    deadline = timezone.now()
    phone.send(b" list")

    assert last_received(environ_of(phone), timezone.now()) >= deadline


def test_the_noted_time_stands_if_it_is_earlier_or_the_connection_is_unknown(connect):
    phone = connect()
    phone.send(b"a list")
    environ, hour = environ_of(phone), timedelta(hours=1)
    early, late = timezone.now() - hour, timezone.now() + hour

    assert last_received(environ, early) == early
    assert last_received(environ | {"REMOTE_ADDR": "127.0.0.9"}, late) == late
    assert last_received(environ | {"REMOTE_ADDR": ""}, late) == late

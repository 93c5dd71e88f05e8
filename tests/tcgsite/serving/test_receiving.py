import asyncio
import threading

import pytest
from django.http import HttpResponse, QueryDict
from django.utils import timezone

from foundation.requests.arrival import ARRIVED
from tcgsite.serving import lanes, receiving
from tcgsite.serving.lanes import Lanes
from tcgsite.serving.receiving import Receiver


def run(coroutine):
    """On a thread of its own, since the browser tests keep an event loop on this one."""
    results = []
    thread = threading.Thread(target=lambda: results.append(asyncio.run(coroutine)))
    thread.start()
    thread.join()
    return results[0]


async def settle():
    """Lets every task run until it has to wait."""
    for _ in range(3):
        await asyncio.sleep(0)


class BlockedSite:
    """Holds every request whose path has `blocked` in it until it is released."""

    def __init__(self, blocked):
        self.blocked, self.released, self.seen = blocked, threading.Event(), []

    def __call__(self, environ, start_response):
        if self.blocked in environ["PATH_INFO"]:
            self.released.wait(20)
        self.seen.append(environ | {"body": environ["wsgi.input"].read()})
        start_response("200 OK", [])
        return HttpResponse()


async def request(receiver, path, stalls=False, method="POST", **ends):
    parts = [{"type": "http.request", "body": b"a=", "more_body": stalls}]
    sent = []

    async def receive():
        return parts.pop() if parts else await asyncio.Future()

    async def send(message):
        sent.append(message)

    length = (b"content-length", b"9" if stalls else b"2")
    scope = {"method": method, "path": path, "query_string": b"", "http_version": "1.1"}
    await receiver(scope | {"headers": [length]} | ends, receive, send)
    return sent[0]["status"]


def test_a_list_keeps_the_time_of_its_arrival_however_long_it_queues():
    site = BlockedSite("/e/")

    async def rush():
        receiver = Receiver(Lanes(site))
        sends = [asyncio.create_task(request(receiver, "/e/CODE/")) for _ in range(800)]
        await settle()
        deadline = timezone.now()
        site.released.set()
        await asyncio.gather(*sends)
        return deadline

    deadline = run(rush())
    assert sum(environ[ARRIVED] <= deadline for environ in site.seen) == 800


@pytest.mark.parametrize("other", ["/e/CODE/sheets.pdf", "/cards/", "/e/CODE/", "/p/link/"])
def test_no_other_work_takes_the_threads_that_lists_need(other):
    site = BlockedSite(other)

    async def meanwhile():
        receiver = Receiver(Lanes(site))
        others = [asyncio.create_task(request(receiver, other, method="GET")) for _ in range(8)]
        await settle()
        await request(receiver, "/api/v1/events/CODE/registrations/")
        site.released.set()
        await asyncio.gather(*others)

    run(meanwhile())
    assert site.seen[0]["PATH_INFO"].endswith("/registrations/")


def test_a_list_is_read_whole_although_its_sender_has_gone():
    site = BlockedSite("/e/")

    async def hang_up():
        send = asyncio.create_task(request(Receiver(Lanes(site)), "/e/CODE/"))
        await settle()
        send.cancel()
        await settle()
        site.released.set()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    run(hang_up())
    assert [environ["body"] for environ in site.seen] == [b"a="]


def test_half_a_form_is_timed_out(monkeypatch):
    monkeypatch.setattr(receiving, "SECONDS_FOR_A_BODY", 0.01)
    site = BlockedSite("nothing")
    assert run(request(Receiver(Lanes(site)), "/", stalls=True)) == 408
    assert site.seen == []


def test_a_live_check_that_queues_too_long_is_given_up_but_a_receipt_is_not(monkeypatch):
    monkeypatch.setattr(lanes, "SECONDS_FOR_TYPING", 0.01)
    site = BlockedSite("/p/")

    async def meanwhile():
        receiver = Receiver(Lanes(site))
        receipts = [asyncio.create_task(request(receiver, "/p/x/", method="GET")) for _ in range(4)]
        await settle()
        check = await request(receiver, "/check/")
        site.released.set()
        return check, await asyncio.gather(*receipts), await request(receiver, "/check/")

    assert run(meanwhile()) == (503, [200] * 4, 200)


def test_a_query_in_raw_utf8_is_understood():
    site, query = BlockedSite("nothing"), "q=Jötun+Grunt&b=%C3%A9".encode()
    assert run(request(Receiver(Lanes(site)), "/cards/", method="GET", query_string=query)) == 200
    assert QueryDict(site.seen[0]["QUERY_STRING"]).dict() == {"q": "Jötun Grunt", "b": "é"}

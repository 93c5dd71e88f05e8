import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cards.pictures import turns
from cards.pictures.turns import Queue, QueueFullError


def test_staff_go_first_and_still_find_room_in_a_full_queue(tmp_path):
    order = []

    def read(ticket, staff):
        with Queue(tmp_path).turn(ticket, staff=staff):
            order.append(ticket)

    def join(ticket, staff=False):
        job = threads.submit(read, ticket, staff)
        while Queue(tmp_path).place_of(ticket) is None and not job.done():
            time.sleep(0.01)
        return job

    with ThreadPoolExecutor(5) as threads, Queue(tmp_path).turn("being-read"):
        for ticket in ("player-1", "player-2", "player-3"):
            join(ticket)
        assert isinstance(join("player-4").exception(), QueueFullError)
        join("the-judge", staff=True)
        tickets = "being-read", "the-judge", "player-1", "player-4"
        assert [Queue(tmp_path).place_of(ticket) for ticket in tickets] == [0, 1, 2, None]
        assert order == []
    assert order == ["the-judge", "player-1", "player-2", "player-3"]
    assert not list(tmp_path.glob("*.place"))


def test_the_place_of_a_worker_that_died_is_free(tmp_path):
    (tmp_path / "0_1_left-behind.place").touch()
    with Queue(tmp_path).turn("the-next-one"):
        assert Queue(tmp_path).place_of("the-next-one") == 0


def test_a_long_wait_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(turns, "SECONDS_TO_WAIT", 0)
    with Queue(tmp_path).turn(), pytest.raises(QueueFullError), Queue(tmp_path).turn("../ticket"):
        pass

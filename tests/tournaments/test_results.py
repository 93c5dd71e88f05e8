"""What is published agrees with the archives, and is tallied once for each change."""

import threading
from datetime import timedelta

import pytest
from django.urls import reverse

from tests.tournaments.conftest import CARDS, DEADLINE, LEGAL, OTHER, card
from tournaments.desk import card_index, seating
from tournaments.judging.pasting.model import Kind
from tournaments.judging.pasting.reading import read_paste
from tournaments.models import Event, Registration, Seat
from tournaments.registrations import interventions
from tournaments.registrations.registering import Submission
from tournaments.reporting import results


@pytest.fixture
def publish(clock):
    def publish(**settings):
        clock.now = DEADLINE + timedelta(hours=1)
        Event.objects.update(published=True, **settings)

    return publish


def at(event, name):
    return reverse(f"tournaments:{name}", args=[event.code])


def test_cards_have_the_archives_names_and_each_deck_its_address(
    client, event, enter, publish, install_cards
):
    layouts = {"Fire // Ice": "split", "Giant // Stomp": "adventure", "Day // Night": "transform"}
    install_cards([*CARDS, *(card(n, "{R}", "Instant", 1, layout=v) for n, v in layouts.items())])
    enter(decklist="".join(f"1 {name}\n" for name in layouts))
    publish()
    [deck] = client.get(f"/api/v1/events/{event.code}/results.json").json()["Decks"]
    assert [each["CardName"] for each in deck["Mainboard"]] == ["Fire // Ice", "Giant", "Day"]
    assert deck["AnchorUri"].startswith("http://testserver/")
    assert "Ana Lima" in client.get(deck["AnchorUri"]).text


@pytest.mark.parametrize("name", ["lists", "results", "mtgtop8"])
def test_the_lists_are_read_once_for_each_change(
    client, judge, event, enter, publish, monkeypatch, name
):
    def rank(text):
        seating.store(event, Kind.STANDINGS, 0, read_paste(text, Kind.STANDINGS), judge)

    def shown():
        text = client.get(at(event, name)).text
        return [each for each in ("Ana", "Bo ", "River Sage") if each in text]

    counts, index = [], card_index.index
    monkeypatch.setattr(card_index, "index", lambda *given: counts.append(index(*given)))
    enter("Ana", LEGAL)
    enter("Bo Li", OTHER)
    publish(publish_top=1)
    rank("1 Ana\n2 Bo Li")
    assert (shown(), shown(), len(counts)) == (["Ana", "River Sage"], ["Ana", "River Sage"], 1)
    rank("1 Bo Li\n2 Ana")
    assert shown() == ["Bo "]
    first, ana = Seat.objects.get(number=1), Registration.objects.get(player="Ana")
    bo = Registration.objects.get(player="Bo Li")
    seating.choose(first, ana)
    assert shown() == ["Ana", "River Sage"]
    seating.choose(first, bo)
    interventions.correct(bo, Submission("Bo Li", "", LEGAL), judge, "Typo")
    assert shown() == ["Bo ", "River Sage"]
    interventions.erase(bo)
    assert shown() == []


def test_nobody_waits_while_another_visitor_has_the_cards_counted(
    client, event, enter, publish, monkeypatch
):
    pages = []
    monkeypatch.setattr(
        card_index, "index", lambda *_: pages.append(client.get(at(event, "lists")))
    )
    enter()
    publish()
    client.get(at(event, "lists"))
    assert ("being counted" in pages[0].text, "Ana Lima" in pages[0].text) == (True, True)


def test_a_large_event_is_counted_in_the_background(client, event, enter, publish, monkeypatch):
    may_finish = threading.Event()

    def charts(*_):
        may_finish.wait(30)
        return [results.Played("Ember Bolt", 1, 4)], []

    monkeypatch.setattr(results, "_MOST_IN_A_REQUEST", 0)
    monkeypatch.setattr(results, "_charts", charts)
    enter()
    publish()
    assert "being counted" in client.get(at(event, "lists")).text
    [counting] = [thread for thread in threading.enumerate() if thread.name == "tally"]
    may_finish.set()
    counting.join()
    assert "Ember Bolt" in client.get(at(event, "lists")).text

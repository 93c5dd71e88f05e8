"""A kept event is fetched in pages, and refreshed with what has changed."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.tournaments.conftest import CARDS, ILLEGAL, OTHER
from tests.tournaments.desk.phones import finish
from tournaments.desk import deck_checks, penalties
from tournaments.models import Event
from tournaments.offline import pack, records
from tournaments.registrations import interventions, registering, verdicts
from tournaments.registrations.registering import Submission


class Copy:
    def __init__(self, client, event):
        self.client, self.url = client, reverse("tournaments:kept_changes", args=[event.code])
        self.query = {}

    def page(self):
        self.response = self.client.get(self.url, self.query)
        page = self.response.json()
        self.query["cursor"] = page["cursor"]
        if "tables" in page:
            self.query["tables"] = page["tables"]["version"]
        return page

    def pages(self):
        pages = [self.page()]
        while pages[-1]["hasMore"]:
            pages.append(self.page())
        return pages

    def names(self):
        return [work["name"] for page in self.pages() for work in page["work"]]


@pytest.fixture
def copy(desk, event):
    return Copy(desk, event)


def test_the_copy_holds_the_lists_with_their_cards_and_no_secret(copy, desk, event, enter):
    receipt = enter("Bo", ILLEGAL)
    (listed,) = copy.page()["lists"]
    assert "no-store" in copy.response["Cache-Control"]
    assert receipt.token not in copy.response.text
    assert (listed["verdict"], listed["asSent"], len(listed["problems"])) == ("illegal", ILLEGAL, 1)
    assert listed["cards"] == [["main", "Ember Bolt", 5], ["main", "Mountain", 55]]
    path = reverse("tournaments:kept_cards", args=[event.code])
    bolt, unknown = desk.get(path, {"name": ["Ember Bolt", "\0"]}).json()["cards"]
    assert (bolt["text"], bolt["names"]) == (["{R}", "Instant", "Some text."], {"de": "Glutblitz"})
    assert (bolt["piles"]["mana_value"], unknown["text"]) == ([1, "1", "Mana value 1"], [])


def test_each_change_sends_only_its_player_again(copy, enter, judge, put):
    ana = enter("Ana").registration
    enter("Bo")
    assert copy.names() == ["Ana", "Bo"]
    for change in [
        lambda: registering.revise(ana, Submission("Ana", "", OTHER)),
        lambda: penalties.record(ana, judge, "IPG 2.5", 1),
        lambda: deck_checks.start(ana, judge),
        lambda: interventions.withdraw(ana, judge, "Absent"),
        lambda: interventions.reinstate(ana, judge, "Back"),
    ]:
        assert copy.names() == []
        change()
        assert copy.names() == ["Ana"]
    put("rounds/1", "3  Ana  Cy")
    page = copy.page()
    assert [work["name"] for work in page["work"]] == ["Cy"]
    assert [seat[:2] for seat in page["tables"]["seats"]] == [[3, "Ana"], [3, "Cy"]]
    assert "tables" not in copy.page()


@pytest.mark.parametrize(("limit", "value"), [("PLAYERS_A_PAGE", 2), ("_CHARACTERS_A_PAGE", 100)])
def test_the_first_download_comes_in_pages_and_misses_no_change_between_them(
    copy, enter, judge, monkeypatch, limit, value
):
    monkeypatch.setattr(pack, limit, value)
    first, *_others = (enter(name).registration for name in "ABCDE")
    assert [work["name"] for work in copy.page()["work"]] == ["A", "B"]
    penalties.record(first, judge, "IPG 2.5", 1)
    assert copy.names() == ["C", "D", "E", "A"]


@pytest.mark.parametrize("others", ["", "BC"])
def test_a_player_who_changes_while_a_page_is_made_is_in_the_same_download(
    copy, enter, judge, monkeypatch, others
):
    due, news = [enter("A").registration], records.news
    for name in others:
        enter(name)

    def news_with_a_penalty(*arguments):
        if due:
            penalties.record(due.pop(), judge, "IPG 2.5", 1)
        return news(*arguments)

    monkeypatch.setattr(records, "news", news_with_a_penalty)
    assert copy.names() == [*others, "A"]
    assert copy.names() == []


def test_a_new_name_for_the_event_or_a_strange_cursor_starts_the_download_again(copy, enter):
    enter("Bo")
    for change in [
        lambda: Event.objects.update(name="Renamed"),
        lambda: copy.query.update(cursor="nonsense"),
    ]:
        copy.pages()
        change()
        page = copy.page()
        assert ("facts" in page, [work["name"] for work in page["work"]]) == (True, ["Bo"])


def test_after_an_erasure_the_phone_is_told_once_who_remains(copy, enter):
    gone = enter("Gone").registration
    enter("Bo")
    _gone, bo = copy.page()["work"]
    interventions.erase(gone)
    enter("Cy")
    page = copy.page()
    assert [work["name"] for work in page["work"]] == ["Cy"]
    assert sorted(page["remaining"]) == [bo["id"], page["work"][0]["id"]]
    assert "remaining" not in copy.page()


def test_a_ban_sends_only_the_lists_that_it_touches(copy, enter):
    enter("Ana")
    enter("Bo", "60 Mountain")
    copy.pages()
    for bans, verdict in (["Ember Bolt"], "illegal"), ([], "legal"):
        Event.objects.update(house_bans=bans)
        page = copy.page()
        assert [work["name"] for work in page["work"]] == ["Ana"]
        assert [each["verdict"] for each in page["lists"]] == [verdict]


def test_an_import_renews_the_cards_and_sends_no_unchanged_list(copy, enter, install_cards):
    enter("Ana")
    copy.pages()
    install_cards(CARDS)
    page = copy.page()
    assert (page["hasNewCards"], page["work"], "facts" in page) == (True, [], False)
    assert "hasNewCards" not in copy.page()


def test_a_refresh_does_not_end_before_every_list_is_rechecked(copy, enter, monkeypatch):
    monkeypatch.setattr(verdicts, "MOST_IN_A_REQUEST", 1)
    monkeypatch.setattr(verdicts, "_BATCH", 1)
    for name in "ABC":
        enter(name)
    copy.pages()
    Event.objects.update(house_bans=["Ember Bolt"])
    for _ in range(2):
        assert copy.client.get(copy.url, copy.query).json() == {"isRechecking": True}
    assert [each["verdict"] for each in copy.page()["lists"]] == ["illegal"] * 3


def test_a_removed_judge_is_told_to_erase_the_copy(copy, event, judge):
    event.judges.remove(judge)
    assert copy.client.get(copy.url).json() == {"erase": True}


def test_the_advice_has_a_step_for_each_number_of_earlier_penalties(copy):
    advice = copy.page()["facts"]["advice"]["IPG 2.5"]
    assert [step["penalty"] for step in advice["steps"][:3]] == ["warning", "warning", "game_loss"]
    assert (advice["counts"], advice["isDaily"]) == (["warning"], True)
    Event.objects.update(level="regular")
    assert {step["penalty"] for step in copy.page()["facts"]["advice"]["IPG 2.5"]["steps"]} == {
        "none"
    }


def test_no_page_of_the_desk_and_no_refresh_grows_with_the_event(
    copy, desk, event, enter, judge, put
):
    def costs(round_, newcomers):
        entered = [enter(f"Player {n:03}").registration for n in newcomers]
        names = [f"Player {n:03}" for n in range(newcomers.stop)]
        put("enrolment", "\n".join([*names, *(f"Absent {n}" for n in newcomers)]))
        pairs = zip(names[::2], names[1::2], strict=True)
        put(f"rounds/{round_}", "\n".join(f"{n}  {a}  {b}" for n, (a, b) in enumerate(pairs, 1)))
        for each in entered[1:]:
            finish(check := deck_checks.start(each, judge), judge)
            given = penalties.record(each, judge, "IPG 2.5", round_)
        copy.pages()
        penalties.record(entered[0], judge, "IPG 3.3", round_)
        player = f"players/{entered[-1].pk}/"
        pages = ["desk/", "desk/?q=absent", "checks/", "penalties/", "tables/", player]
        pages += [f"tables/{round_}/{check.table}/", f"checks/{check.pk}/", "penalties.csv"]
        pages += [f"penalties/{given.pk}/", f"{player}penalty/?infraction=IPG 2.5"]
        found = []
        for page in [None, *pages]:
            with CaptureQueriesContext(connection) as queries:
                assert (
                    desk.get(f"/e/{event.code}/{page}").status_code == 200 if page else copy.page()
                )
            found.append(len(queries))
        # The IDs of a larger event have more digits.
        return found, len(copy.response.text.translate(dict.fromkeys(b"0123456789abcdef")))

    assert costs(1, range(4)) == costs(2, range(4, 40))


def test_a_full_page_is_built_once_for_all_judges_until_it_changes(
    desk, event, enter, judge, monkeypatch
):
    built, build = [], pack._list
    monkeypatch.setattr(pack, "PLAYERS_A_PAGE", 1)
    monkeypatch.setattr(pack, "_list", lambda *given: built.append(1) or build(*given))
    ana = enter("Ana").registration
    first, second = (Copy(desk, event).page()["lists"] for _ in range(2))
    assert (first, len(built)) == (second, 1)
    interventions.correct(ana, Submission("Ana", "", OTHER), judge, "Typo")
    assert Copy(desk, event).page()["lists"][0]["asSent"] == OTHER

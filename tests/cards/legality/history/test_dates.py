from datetime import date

import pytest

from cards.analysis.ban_lists import ban_list, timeline
from cards.legality.history.bans import BanFileError, Change, Status, load_history
from cards.legality.pool.card import Game
from tests.cards.legality.world import (
    MAGIC,
    NOWHERE,
    RULEBOOK,
    card,
    faults,
    judge,
    led_by,
    messages,
    printed,
    rulebook,
    rules_for,
)

RING = "1 The One Ring | 59 Island"
NEWER = date(2026, 11, 1)


def probe(key, on, *printings, legal=None, name="Probe", **book):
    """The problems of one card with these printings and this legality, without the day's own."""
    cards = [*MAGIC, card(name, legal=legal, printings=printings or (printed("2024-11-15"),))]
    report = judge(f"1 {name} | 59 Island", key, on, rulebook(cards, **book))
    return [
        problem.kind for problem in report.problems if problem.cards and problem.severity != "note"
    ]


def test_a_ban_applies_from_its_very_day_and_says_since_when():
    assert faults(RING, "modern", "2024-12-15") == []
    assert messages(RING, "modern", "2024-12-16") == [
        "The One Ring has been banned in Modern since 16 December 2024. Remove it."
    ]


def test_a_ban_later_than_the_card_data_applies():
    assert probe("modern", "2026-05-17", name="Lotus Field") == []
    assert probe("modern", "2026-05-18", name="Lotus Field") == ["banned"]


def test_an_unban_later_than_the_card_data_applies():
    jitte = {"name": "Umezawa's Jitte", "legal": {"modern": "banned"}}
    assert probe("modern", "2026-05-17", **jitte) == ["banned"]
    assert probe("modern", "2026-05-18", **jitte) == []


def test_a_card_arrives_at_its_prerelease():
    assert probe("modern", "2024-11-07") == ["not_yet_in_format"]
    assert probe("modern", "2024-11-08") == []


def test_only_an_admitting_printing_dates_the_arrival():
    printings = (printed("1996-06-10", rarity="rare"), printed("2024-06-14", "masters", code="mh3"))
    for key in ("modern", "pauper"):
        assert probe(key, "2024-06-06", *printings) == ["not_yet_in_format"]
        assert probe(key, "2024-06-07", *printings) == []
    assert probe("legacy", "2024-06-06", *printings) == []


@pytest.mark.parametrize("key", ["standard", "modern", "legacy"])
def test_a_previewed_card_enters_when_its_set_does(key):
    assert probe(key, "2026-06-18", printed("2026-06-26"), legal=NOWHERE) == ["not_yet_in_format"]
    assert probe(key, "2026-06-19", printed("2026-06-26"), legal=NOWHERE) == []


def test_a_previewed_joke_or_arena_card_never_enters():
    for printing in (printed("2026-06-26", "funny"), printed("2026-06-26", games=("arena",))):
        assert probe("legacy", "2026-07-01", printing, legal=NOWHERE) == ["not_in_format"]


def test_standard_rotates_on_its_day():
    old = {"legal": {"standard": "not_legal"}}
    assert probe("standard", "2025-07-24", printed("2022-09-09"), **old) == []
    assert probe("standard", "2025-07-25", printed("2022-09-09"), **old) == ["rotated_out"]


@pytest.mark.parametrize("as_of", [date(2026, 5, 8), date(2027, 1, 27)])
def test_standard_rotates_with_the_first_prerelease_of_2027(as_of):
    assert probe("standard", "2027-01-28", printed("2023-09-08"), as_of=as_of) == []
    assert probe("standard", "2027-01-30", printed("2023-09-08"), as_of=as_of) == ["rotated_out"]
    assert probe("standard", "2027-01-30", printed("2024-11-15"), as_of=as_of) == []


@pytest.mark.parametrize("as_of", [date(2026, 5, 8), date(2026, 11, 1)])
def test_the_zeta_set_admits_its_commons_on_its_day_with_no_prerelease(as_of):
    printings = [printed("2020-01-24", rarity="uncommon")]
    if as_of > date(2026, 9, 7):
        printings.append(printed("2026-09-07", "masters"))
    lantern = {"name": "Soul-Guide Lantern", "as_of": as_of}
    lantern["legal"] = {"pauper": "legal" if len(printings) == 2 else "not_legal"}
    assert probe("pauper", "2026-09-06", *printings, **lantern) == ["not_yet_in_format"]
    assert probe("pauper", "2026-09-07", *printings, **lantern) == []


@pytest.mark.parametrize(("as_of", "listed"), [(date(2026, 5, 8), "legal"), (NEWER, "banned")])
def test_a_known_ban_is_dated_in_a_format_whose_history_is_partial(as_of, listed):
    guide = {"name": "Guide of Souls", "legal": {"historic": listed}, "as_of": as_of}
    assert probe("historic", "2026-09-21", **guide) == []
    assert probe("historic", "2026-09-22", **guide) == ["banned"]


def test_a_vehicle_leads_only_since_edge_of_eternities():
    assert faults(led_by("Ship"), "commander", "2025-07-24") == ["commander_ineligible Ship"]
    assert faults(led_by("Ship"), "commander", "2025-07-25") == []


def test_a_report_says_up_to_which_day_the_bans_are_known():
    known = {
        key: str(judge("60 Island", key).known_until) for key in ("modern", "duel", "historic")
    }
    assert known == {"modern": "2026-10-12", "duel": "2026-09-02", "historic": "2026-05-08"}


def test_on_old_data_a_card_is_outside_the_format_as_of_that_day():
    text = "1 Force of Will | 59 Island"
    assert "as of 8 May 2026" in messages(text, "modern", "2026-12-01")[0]
    assert "as of" not in messages(text, "modern")[0]


def test_newer_data_settles_that_rotation():
    printing, as_of = printed("2023-09-08"), date(2027, 2, 1)
    assert probe("standard", as_of, printing, as_of=as_of) == []
    assert probe("standard", as_of, printing, as_of=as_of, legal={"standard": "not_legal"}) == [
        "rotated_out"
    ]


def test_a_standard_ban_does_not_return_with_a_reprint():
    printings = (printed("2016-09-30"), printed("2025-02-14"))
    assert probe("standard", "2025-03-01", *printings, name="Smuggler's Copter") == []


def test_data_newer_than_the_history_wins_from_its_own_day():
    banned = {"legal": {"modern": "banned"}, "as_of": NEWER}
    assert probe("modern", "2026-09-02", **banned) == []
    assert probe("modern", "2026-10-31", **banned) == ["change_day_unknown"]
    assert probe("modern", NEWER, **banned) == ["banned"]
    assert probe("modern", NEWER, name="Lotus Field", as_of=NEWER) == []


def test_an_operators_ban_holds_while_the_data_catches_up():
    ban = [Change("modern", "Probe", Status.BANNED, date(2026, 10, 30), by_operator=True)]
    assert probe("modern", "2026-10-29", changes=ban, as_of=NEWER) == []
    assert probe("modern", NEWER, changes=ban, as_of=NEWER) == ["banned"]


def test_an_operators_ban_works_in_a_format_without_history():
    ban = [Change("historic", "Probe", Status.BANNED, date(2026, 6, 1), by_operator=True)]
    assert probe("historic", "2026-05-31", changes=ban) == []
    assert probe("historic", "2026-06-01", changes=ban) == ["banned"]


@pytest.mark.parametrize(
    ("key", "on", "verdict", "code"),
    [
        ("legacy", "2022-04-24", "unverified", "date_not_covered"),
        ("standard", "2022-09-08", "unverified", "date_not_covered"),
        ("historic", "2024-01-01", "unverified", "no_ban_history"),
        ("timeless", "2021-01-01", "unverified", "no_ban_history"),
        ("historic", "2026-05-16", "unverified", "bans_not_known"),
        ("modern", "2026-10-19", "legal", "card_data_old"),
    ],
)
def test_the_report_says_when_it_cannot_vouch_for_a_date(key, on, verdict, code):
    report = judge("60 Island", key, on)
    assert (report.verdict, [problem.code for problem in report.problems]) == (verdict, [code])


def test_the_report_says_when_a_format_began():
    assert messages("60 Island", "timeless", "2023-12-11") == [
        "Timeless did not exist on 11 December 2023. It began on 12 December 2023."
    ]


def test_a_pool_without_printings_vouches_for_no_earlier_date():
    assert faults("60 Island", "modern", "2025-01-01", rulebook(detailed=False)) == [
        "date_not_covered"
    ]


@pytest.mark.parametrize("on", [date.min, date.max])
def test_the_ends_of_the_calendar_are_dates_like_any_other(on):
    assert judge("60 Island", "standard", on).date == on


def test_a_formats_list_and_timeline_follow_the_date():
    def banned(on):
        return {listed.name for listed in ban_list(rules_for("modern", on))[Status.BANNED]}

    assert banned("2024-12-16") - banned("2024-12-15") == {
        "Amped Raptor",
        "Jegantha, the Wellspring",
        "The One Ring",
    }
    assert timeline(rules_for("modern"))[-1][0] == date(2011, 8, 12)


@pytest.mark.parametrize(
    ("file", "change", "complaint"),
    [
        ("modern", 'banned = ["Lightnig Bolt"]', "no card is named Lightnig Bolt"),
        ("modern", 'banned = ["Raio"]', "no card is named Raio"),
        ("modern", 'unbanned = ["Shock"]', "unknown field `unbanned`"),
        ("modren", 'banned = ["Shock"]', "no format has the key modren"),
    ],
)
def test_the_loader_rejects_a_misspelling(tmp_path, file, change, complaint):
    text = f"complete_from = 2020-01-01\n[[changes]]\neffective = 2021-01-01\n{change}"
    (tmp_path / f"{file}.toml").write_text(text)
    with pytest.raises(BanFileError, match=complaint):
        load_history(tmp_path, RULEBOOK.pools[Game.MAGIC])

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import translation

from rules.reference.content import site_glossary
from tests.languages import TRANSLATIONS
from tests.shared import shared_path
from tournaments.judging.infractions import INFRACTIONS, Earlier, advise_penalty
from tournaments.judging.policy import Level
from tournaments.labels import INFRACTION_NAMES

NOON = datetime(2026, 5, 8, 12, tzinfo=UTC)


def in_a_row(section, times, level=Level.COMPETITIVE, apart=timedelta(hours=1)):
    earlier = []
    for now in (NOON + apart * n for n in range(times)):
        earlier.append(Earlier(section, advise_penalty(section, level, earlier, now).penalty, now))
    return [each.penalty for each in earlier]


@pytest.fixture
def guide():
    return shared_path("data/policy/IPG-2024-09-23.extracted.txt").read_text()


def test_every_name_and_base_penalty_is_the_guides(guide):
    penalties = "No Penalty|Warning|Game Loss|Match Loss|Disqualification"
    headings = re.findall(rf"(?m)^([234]\.\d)\. +(.+?)  ({penalties}) *$", guide)
    assert [f"IPG {number}" for number, _, _ in headings] == list(INFRACTIONS)
    for number, title, penalty in headings:
        assert title.endswith(str(INFRACTION_NAMES[f"IPG {number}"]))
        key = penalty.lower().replace("no penalty", "none").replace(" ", "_")
        assert in_a_row(f"IPG {number}", 1) == [key]


def test_both_upgrade_rules_are_the_guides(guide):
    """IPG 2 upgrades the third Warning for a Game Play Error, and IPG 3 the second for its own."""
    text = " ".join(guide.split())
    never, nth = re.search(
        r"exception of (.{1,40}?), which is never upgraded, the (\w+)", text
    ).groups()
    assert re.search("Tournament Error offense is upgraded.{1,50}already received a Warning", text)
    warnings = {"2": ["first", "second", "third"].index(nth), "3": 1}
    for section, each in INFRACTIONS.items():
        if each.penalty == "warning" and each.chapter in warnings:
            allowed = 4 if str(INFRACTION_NAMES[each.section]) == never else warnings[each.chapter]
            assert in_a_row(section, 4) == ["warning"] * allowed + ["game_loss"] * (4 - allowed)


def test_counts_start_afresh_each_day_but_not_at_midnight_or_for_conduct():
    """IPG 2 and 3 reset their counts between days. IPG 4.1 makes any later offence a Game Loss."""
    assert in_a_row("IPG 3.3", 2, apart=timedelta(days=1)) == ["warning", "warning"]
    assert in_a_row("IPG 3.3", 2, apart=timedelta(hours=13)) == ["warning", "game_loss"]
    assert in_a_row("IPG 4.1", 2, apart=timedelta(days=1)) == ["warning", "game_loss"]


def test_another_infraction_or_a_waived_penalty_upgrades_nothing():
    """IPG 3 upgrades only after a Warning for an offence in the same category."""
    earlier = [Earlier("IPG 3.3", "warning", NOON), Earlier("IPG 3.5", "none", NOON)]
    assert advise_penalty("IPG 3.5", Level.COMPETITIVE, earlier, NOON).penalty == "warning"


def test_major_unsporting_conduct_is_upgraded_when_repeated():
    """IPG 4.2, Upgrade: an offence that is repeated at a later time is a Disqualification."""
    assert in_a_row("IPG 4.2", 2, apart=timedelta(days=1)) == ["match_loss", "disqualification"]


def test_regular_has_no_penalties_and_every_infraction_a_name():
    assert in_a_row("IPG 3.4", 2, Level.REGULAR) == ["none", "none"]
    assert list(INFRACTION_NAMES) == list(INFRACTIONS)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_penalty_log_and_the_glossary_give_an_infraction_one_name(language):
    terms = {entry.wordings[language].term.lower() for entry in site_glossary().of_game("magic")}
    with translation.override(language):
        assert {name.lower() for name in INFRACTION_NAMES.values()} - terms == set()

"""The site dates later changes by comparing its own imports."""

from datetime import date

import pytest
from django.core.management import call_command

from cards.analysis.ban_lists import timeline
from cards.checking import Checker, check_list
from cards.models import AnnouncedBan, AnnouncedRotation, LastImport, ObservedChange
from tests.cards.legality.world import MAGIC, card, printed
from tests.cards.scryfall_objects import json_lines, printing

pytestmark = pytest.mark.django_db


@pytest.fixture
def import_day(tmp_path):
    def run(day, status, key="modern"):
        path = tmp_path / f"default-cards-202611{day:02}090000.jsonl"
        land = printing("Mountain", type_line="Basic Land", legalities={key: "legal"})
        path.write_bytes(json_lines(printing(legalities={key: status}), land))
        call_command("import_cards", "--force", path, verbosity=0)

    return run


def verdicts(*days, key="modern"):
    text = "1 Ember Tyrant\n59 Mountain"
    return " ".join(check_list(text, key, date(2026, 11, day)).verdict for day in days)


@pytest.mark.parametrize("key", ["modern", "historic", "pauper"])
@pytest.mark.parametrize("out", ["banned", "not_legal"])
def test_daily_imports_date_each_change_to_the_day(import_day, key, out):
    for day, status in enumerate(["legal", "legal", out, out, "legal"], 9):
        import_day(day, status, key)
    assert verdicts(*range(9, 15), key=key) == "legal legal illegal illegal legal legal"


def test_only_the_days_between_two_imports_that_disagree_are_unverified(import_day):
    for day, status in [(2, "legal"), (6, "legal"), (9, "banned"), (20, "banned")]:
        import_day(day, status)
    assert verdicts(4, 6, 7, 8, 9, 15) == "legal legal unverified unverified illegal illegal"
    assert timeline(Checker().rules("modern"))[0][0] == date(2026, 11, 9)


def test_an_announcement_dates_what_the_imports_could_not(import_day):
    import_day(2, "legal")
    import_day(20, "banned")
    AnnouncedBan.objects.create(format="modern", card="Ember Tyrant", effective=date(2026, 11, 9))
    assert verdicts(8, 9) == "legal illegal"


def test_an_older_file_does_not_undo_the_history(import_day):
    for day, status in [(8, "legal"), (9, "banned"), (8, "legal")]:
        import_day(day, status)
    assert (verdicts(8, 9), ObservedChange.objects.count()) == ("legal illegal", 1)


def test_the_history_starts_from_cards_that_an_earlier_release_imported(import_day):
    import_day(8, "legal")
    LastImport.objects.all().delete()
    import_day(9, "banned")
    assert verdicts(8, 9) == "legal illegal"


@pytest.mark.django_db(transaction=True)
def test_a_backup_holds_the_history(import_day, tmp_path):
    import_day(8, "legal")
    import_day(9, "banned")
    call_command("backup", tmp_path / "backup.gz", verbosity=0)
    ObservedChange.objects.all().delete()
    assert verdicts(8) != "legal"
    call_command("restore", tmp_path / "backup.gz", verbosity=0)
    assert verdicts(8, 9) == "legal illegal"


def test_the_operator_can_enter_an_arrival(import_day):
    import_day(2, "not_legal")
    day = date(2026, 11, 9)
    AnnouncedBan.objects.create(
        format="modern", card="Ember Tyrant", status="arrives", effective=day
    )
    assert verdicts(8, 9) == "illegal legal"


def test_the_operator_can_move_a_rotation(install_cards):
    install_cards([*MAGIC, card("Probe", printings=(printed("2023-09-08"),))])
    AnnouncedRotation.objects.create(
        effective=date(2027, 2, 5), oldest=date(2024, 11, 15), oldest_set="Foundations"
    )
    days = date(2027, 2, 4), date(2027, 2, 5)
    found = [check_list("1 Probe\n59 Island", "standard", day).verdict for day in days]
    assert found == ["legal", "illegal"]

from datetime import date

import pytest
from django.template.loader import render_to_string
from msgspec.structs import replace

from cards.analysis.losses import Loss
from cards.legality.formats import FORMATS
from cards.models import AnnouncedBan
from tests.cards.legality.world import card, printed
from tests.cards.outlook.conftest import CARDS

BURN = "4 Lightning Bolt | 1 Shock | 55 Mountain"


def announce(name, day, status="banned", key="modern"):
    AnnouncedBan.objects.create(format=key, card=name, status=status, effective=day)


@pytest.mark.parametrize("text", [BURN, f"{BURN} | 1 Zzyzx", "5 Shock | 55 Mountain"])
@pytest.mark.parametrize("day", ["2019-05-10", "2026-05-10", "2026-12-30"])
def test_each_formats_verdict_is_the_validators(ask, verdict_day, text, day):
    verdict_day.today = date(2026, 12, 31)
    formats = ask(text, "modern", date=day)["formats"]
    assert len(formats) == sum(each.game == "magic" for each in FORMATS.values()) - 1
    for each in formats:
        assert each["verdict"] == ask(text, each["format"], "validate", date=day)["verdict"]


def test_a_near_miss_names_the_cards_in_the_way(ask):
    announce("Shock", date(2026, 5, 9), key="legacy")
    cards = {each["format"]: each["cards"] for each in ask(BURN, "modern")["formats"]}
    assert (cards["modern"], cards["legacy"], cards["commander"]) == ([], ["Shock"], [])


def test_announcements_are_losses_only_where_they_break_the_list(ask):
    announce("Shock", date(2026, 6, 1), "restricted")
    announce("Lightning Bolt", date(2026, 6, 1), "restricted")
    announce("Shock", date(2026, 7, 1))
    announce("Mountain", date(2026, 8, 1), key="legacy")
    later = {"date": "2026-07-01", "cards": ["Shock"]}
    sooner = {"date": "2026-06-01", "cards": ["Lightning Bolt"]}
    assert ask(BURN, "modern")["upcoming"] == [sooner, later]
    assert ask(BURN, "modern", date="2026-06-01")["upcoming"] == [later]
    assert ask(BURN, "modern", house_rules={"allowed": ["Shock"]})["upcoming"] == [sooner]


@pytest.mark.parametrize("is_exact", [True, False])
def test_a_rotation_is_upcoming_only_if_its_day_is_known(ask, install_cards, monkeypatch, is_exact):
    *past, coming = (standard := FORMATS["standard"]).rotations
    rotations = (*past, replace(coming, exact=is_exact))
    monkeypatch.setitem(FORMATS, "standard", replace(standard, rotations=rotations))
    install_cards([*CARDS, card("Old Trick", printings=(printed("2023-09-08"),))])
    answer = ask("4 Old Trick | 56 Mountain", "standard")
    loss = [{"date": coming.on.isoformat(), "cards": ["Old Trick"]}]
    assert (answer["upcoming"], answer["expected"]) == ((loss, []) if is_exact else ([], loss))


def test_a_rotation_whose_day_is_inferred_says_so(ask, install_cards):
    install_cards([*CARDS, card("Old Trick", printings=(printed("2023-09-08"),))])
    text = "4 Old Trick | 56 Mountain"
    assert ask(text, "standard")["inferred_dates"] == ["2027-01-29"]
    loss = Loss(date(2027, 1, 29), {}, is_inferred=True)
    assert "not confirmed" in render_to_string("cards/outlook/_losses.html", {"losses": [loss]})
    announce("Shock", date(2026, 7, 1))
    assert ask(BURN, "modern")["inferred_dates"] == []


def test_it_refuses_what_the_validator_refuses(ask):
    assert ask("", "modern") == ask("", "modern", "validate") != {}

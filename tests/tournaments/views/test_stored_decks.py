from datetime import timedelta

from cards.decks.storing import create_deck
from cards.models import AnnouncedBan
from tests.harness.forms import browser_of, button
from tests.tournaments.conftest import DAY, LEGAL
from tournaments.models import Registration


def test_a_returning_player_registers_a_stored_deck_in_two_taps(event, enter, rival):
    enter("Bea Costa", player_id="77")
    Registration.objects.update(user=rival)
    create_deck(rival, "Burn", event.format, LEGAL)
    create_deck(rival, "Other", event.format, "1 River Sage")
    filled = button(browser_of(rival).get(event.get_absolute_url()), "Use “Burn”").press()
    form = filled.context["form"]
    assert [form[name].value() for name in ("player", "player_id")] == ["Bea Costa", "77"]
    Registration.objects.all().delete()
    button(filled, "Register this list").press(decklist=form["decklist"].value())
    assert Registration.objects.get().latest.decklist.split() == LEGAL.split()


def test_the_receipt_warns_of_a_ban_after_the_event(event):
    day = DAY + timedelta(days=30)
    AnnouncedBan.objects.create(format="modern", card="River Sage", status="banned", effective=day)
    form = browser_of().get(event.get_absolute_url())
    receipt = button(form, "Register this list").press(True, player="Ana", decklist=LEGAL)
    assert "this list loses:" in receipt.text
    assert "Your list is registered, and it is legal." in receipt.text

from datetime import timedelta

from django.contrib import admin
from django.urls import reverse
from django.utils import timezone

from cards.decks.storing import create_deck
from tcgsite.accounts.tokens import issue_token
from tests.browser.accessibility import assert_accessible
from tests.tournaments.conftest import CARDS, DAY, LEGAL
from tournaments.models import Event
from tournaments.registrations.registering import Submission, register


def test_the_admins_lists_and_forms_are_accessible(page, admin_user, install_cards):
    install_cards(CARDS)
    issue_token(admin_user, "Script")
    create_deck(admin_user, "Burn", "modern", LEGAL)
    deadline = timezone.now() + timedelta(days=1)
    event = Event.objects.create(
        name="Open", format="modern", date=DAY, deadline=deadline, organiser=admin_user
    )
    register(event, Submission("Ana Lima", "", LEGAL))

    page.goto("/admin/")
    assert_accessible(page)
    page.get_by_label("Username").fill(admin_user.username)
    page.get_by_label("Password").fill("password")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Site administration").wait_for()
    assert_accessible(page)

    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        row = model.objects.first()
        for path in (listing, listing + (f"{row.pk}/change/" if row else "add/")):
            # Imports are only ever read, so with none there is no form.
            if page.goto(path).status != 403:
                assert_accessible(page)

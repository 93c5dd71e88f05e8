"""The main jobs on a phone, in each language. `SCREENSHOTS` may name a folder for pictures."""

import os
from pathlib import Path

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from rules.tutorials.lessons import library
from tests.browser.steps import log_in, row
from tests.languages import LANGUAGES
from tests.tournaments.conftest import ILLEGAL
from tournaments.models import DeckCheck

# This lists the page if it is too wide, and each control whose words stick out of it.
OVERFLOWING = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
  ...[...document.querySelectorAll("button, .button, .thumb-bar > a, h1")]
    .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.textContent.trim()),
]"""


def look(page, language, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{language}-{name}.png"), full_page=True)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert page.evaluate(OVERFLOWING) == [], name


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_is_finished(new_page, language):
    page = new_page(reduced_motion="reduce")
    page.goto("/learn/magic-first/")
    page.locator(".language-switch summary").click()
    look(page, "en", "menu")
    page.get_by_role("link", name=dict(settings.LANGUAGES)[language]).click()
    page.wait_for_url(f"**lang={language}*")
    *frames, last = library.find_lesson("magic-first").frames
    for frame in frames:
        expect(page.get_by_role("progressbar")).to_have_attribute("value", str(frame.number))
        look(page, language, f"lesson-{frame.number:02}")
        if frame.choices:
            right = [choice.refusal for choice in frame.choices].index(None)
            page.locator(".choices button").nth(right).click()
        else:
            page.locator("a[rel=next]").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", str(last.number))
    look(page, language, "lesson-end")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_is_registered_and_its_deck_is_checked(page, open_event, language):
    page.goto(f"{open_event.get_absolute_url()}?lang={language}")
    page.locator("[name=player]").fill("山田 太郎" if language == "ja" else "João Müller")
    page.locator("[name=decklist]").fill(ILLEGAL)
    expect(page.locator(".editor-status .badge")).to_be_visible()
    look(page, language, "register")
    page.locator("[name=player]").press("Enter")
    page.wait_for_url("**/p/**")
    look(page, language, "receipt")

    log_in(page, reverse("tournaments:checks", args=[open_event.code]))
    look(page, language, "checks")
    page.locator("main form button.primary").first.click()
    page.locator("form[action*=check] button.primary").first.click()
    row(page, "Mountain").locator("[data-all]").click()
    look(page, language, "tally")
    page.locator("button[value=finish]").click()
    expect(page.locator("[name=outcome]")).to_be_visible()
    look(page, language, "finished")
    page.locator("[name=outcome]").select_option("deck_problem")
    page.locator("[name=penalty]").select_option("warning")
    page.locator("[data-slot=form] button.primary").click()
    expect(page.locator("[data-slot=form]")).to_be_hidden()
    look(page, language, "recorded")
    assert DeckCheck.objects.get().outcome == "deck_problem"


def test_the_live_search_waits_for_an_input_method(page):
    page.goto("/glossary/")
    page.evaluate("""() => {
      window.heard = [];
      q.form.addEventListener("input", () => heard.push(q.value));
    }""")
    page.locator("#q").focus()
    keyboard = page.context.new_cdp_session(page)
    for text in "と", "とらんぷる":
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
    keyboard.send("Input.insertText", {"text": "トランプル"})
    expect(page.locator("#glossary-results .best")).to_contain_text("Trample")
    assert page.evaluate("heard") == ["トランプル"]

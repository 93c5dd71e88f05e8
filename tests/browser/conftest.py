import os
import shutil
from datetime import timedelta

import pytest
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.utils import timezone
from playwright.sync_api import expect, sync_playwright

from rules.reference.content import site_languages
from rules.reference.lookup import glossary_index
from tests.browser.webkit import open_webkit
from tests.tournaments.conftest import CARDS, DAY
from tournaments.models import Event

PHONE = {"width": 360, "height": 740}


def pytest_itemcollected(item):
    """A browser can stall on a busy machine. The summary names each test that was tried again."""
    item.add_marker(pytest.mark.flaky(reruns=1))


def chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chrome")
    if not program:
        pytest.skip("needs Chromium on the PATH, or its path in CHROMIUM")
    return {"executable_path": program, "args": ["--disable-background-networking"]}


@pytest.fixture(scope="package")
def browser():
    options = chromium()
    # Playwright runs an event loop in this thread, which Django takes for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(**options)


@pytest.fixture
def new_page(browser, live_server, transactional_db):
    """Opens phone-sized pages on the live site; a script error or CSP breach fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        defaults = {"base_url": live_server.url, "viewport": PHONE, "locale": "en-GB"}
        contexts.append(browser.new_context(**defaults | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on(
            "console",
            lambda note: "Content Security Policy" in note.text and errors.append(note.text),
        )
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_event(transactional_db, install_cards, owner):
    install_cards(CARDS)
    deadline = timezone.now() + timedelta(hours=1)
    return Event.objects.create(
        name="Open", format="modern", date=DAY, deadline=deadline, organiser=owner
    )


@pytest.fixture(autouse=True)
def the_site_serves_its_files(monkeypatch):
    """The live server's own handler does not know the version in a static file's address."""
    monkeypatch.setattr(StaticFilesHandler, "_should_handle", lambda self, path: False)


@pytest.fixture(autouse=True, scope="session")
def patience():
    """A busy machine may take longer than Playwright's five seconds to show a page."""
    expect.set_options(timeout=20_000)


@pytest.fixture(autouse=True, scope="session")
def ready_search():
    """`serve` builds these ahead. The live server would do it while a test waits for a page."""
    for language in site_languages():
        glossary_index(language)


@pytest.fixture
def webkit(tmp_path):
    with open_webkit(tmp_path) as window:
        yield window

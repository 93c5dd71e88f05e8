"""Drives WebKitGTK, the engine of Safari, through its own WebDriver.

Playwright drives only its own build of WebKit, which no system packages. WebDriver cannot cut the
network, so a test that needs that stops its server.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep

import pytest
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# WebKit takes two clicks within this time for a double tap, whose second half the site ignores.
DOUBLE_TAP_SECONDS = 0.5
# The page may move between WebDriver's aim and its click. Such a click must press nothing else.
AIM = """
  const [element] = arguments;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const aim = { hasMissed: false, end: new AbortController() };
  window.aim = aim;
  addEventListener("click", (event) => {
    if (element.contains(event.target)) return;
    aim.hasMissed = true;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true, once: true, signal: aim.end.signal });
"""
HAS_MISSED = "window.aim?.end.abort(); return Boolean(window.aim?.hasMissed);"


class WebKit:
    """A browser window. Each step waits for its element, which a CSS selector names."""

    def __init__(self, driver):
        self.driver = driver
        self.next_tap_at = 0.0

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def goto(self, url):
        self.driver.get(url)

    def find(self, selector):
        def shown():
            # WebDriver may hand over a page whose scripts have not run yet.
            if self.run("return document.readyState") != "complete":
                return None
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), None)

        return self.until(shown)

    def tap(self, selector):
        """Taps once. Only a click that has missed its element is made again."""
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1).until(
            lambda _: self._click(selector), f"Every click missed {selector}."
        )

    def _click(self, selector):
        sleep(max(0, self.next_tap_at - monotonic()))
        element = self.find(selector)
        self.run(AIM, element)
        element.click()
        self.next_tap_at = monotonic() + DOUBLE_TAP_SECONDS
        # A script that runs just as the page is left fails, and is run again on the next page.
        (has_missed,) = self.until(lambda: [self.run(HAS_MISSED)])
        return not has_missed

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text.replace("\n", Keys.RETURN))

    def value(self, selector):
        return self.find(selector).get_property("value")

    def expect_text(self, text, selector="body"):
        try:
            self.until(lambda: text in self.find(selector).text)
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            pytest.fail(f"No “{text}” in {selector} at {self.driver.current_url}:\n{shown}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def open_webkit(home):
    program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and browser and shutil.which("Xvfb")):
        pytest.skip("needs Debian's webkit2gtk-driver and xvfb")
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _screen() as display:
        plain = {"DISPLAY": display, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(program, env={"PATH": os.environ["PATH"], **plain})
        service.start()
        try:
            address = ClientConfig(service.service_url)
            with Remote(RemoteConnection(client_config=address), options=options) as driver:
                yield WebKit(driver)
        finally:
            service.stop()

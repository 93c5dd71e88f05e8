"""One person's browser, which sends the pages' forms as it would without scripts."""

import time
from pathlib import Path
from typing import Any

import httpx

from tests.harness.forms import buttons_in
from tests.harness.server import PASSWORD


class Browser:
    """Any answer with an error status raises."""

    def __init__(self, url: str, language: str = "en") -> None:
        headers = {"Origin": url, "Accept-Language": language}
        # There is no TLS on loopback, and loading the certificates would cost more than a request.
        self.client = httpx.Client(
            base_url=url, headers=headers, timeout=120, trust_env=False, verify=False
        )

    def get(self, address: str, **query: Any) -> httpx.Response:
        response = self.client.get(address, params=query or None, follow_redirects=True)
        return response.raise_for_status()

    def post(self, address: str, fields: dict[str, Any], follow: bool = True) -> httpx.Response:
        token = {"csrfmiddlewaretoken": self.client.cookies["csrftoken"]}
        response = self.client.post(address, data=token | fields, follow_redirects=follow)
        return response if response.is_redirect else response.raise_for_status()

    def press(self, page: httpx.Response, label: str, **typed: Any) -> httpx.Response:
        """Press the button whose label, name or value holds `label`."""
        buttons = buttons_in(page.text, self, page.url.raw_path.decode())
        fitting = [each for each in buttons if label in f"{each.label} {each.own}"]
        if not fitting:
            raise LookupError(f"{page.url.path} has no button for {label!r}.")
        answer: httpx.Response = fitting[0].press(follow=True, **typed)
        return answer

    def send_picture(self, address: str, path: Path) -> int:
        """Return the answer's status, which is 0 while the site restarts."""
        try:
            return self.client.post(
                address,
                data={"csrfmiddlewaretoken": self.client.cookies["csrftoken"], "format": "modern"},
                files={"file": (path.name, path.read_bytes())},
                headers={"Accept": "application/json"},
            ).status_code
        except httpx.TransportError:
            time.sleep(1)
            return 0

    def sign_up(self, username: str) -> None:
        self.get("/account/signup/")
        fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
        accepted(self.post("/account/signup/", fields, follow=False))

    def log_in(self, username: str) -> None:
        self.get("/account/login/")
        self.send_login(username)

    def send_login(self, username: str) -> None:
        fields = {"username": username, "password": PASSWORD}
        accepted(self.post("/account/login/", fields, follow=False))


def accepted(response: httpx.Response) -> httpx.Response:
    """A form that stored something redirects. One that was refused is shown again."""
    if not (response.is_redirect or response.history):
        raise RuntimeError(f"{response.url.path} did not accept its form.")
    return response

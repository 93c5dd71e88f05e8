"""Using the pages without a browser, and saying what held."""

import sys

import httpx

from tests.harness.server import PASSWORD


def submit(client: httpx.Client, page: str, fields: dict[str, str]) -> httpx.Response:
    """Send a page's form. The client must have opened some form before, for the CSRF cookie."""
    origin = str(client.base_url).rstrip("/")
    token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
    return client.post(page, data=fields | token, headers={"Origin": origin})


def log_in(client: httpx.Client, username: str = "organiser") -> httpx.Response:
    client.get("/account/login/")
    return submit(client, "/account/login/", {"username": username, "password": PASSWORD})


def expect(claim: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        sys.exit(f"FAILED  {claim}: expected {wanted!r}, found {found!r}")
    print(f"ok  {claim}", flush=True)

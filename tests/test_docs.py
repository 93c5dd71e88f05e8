"""The manual's links lead somewhere, and its examples are true."""

import json
import re
from pathlib import Path

import pytest

from cards.legality.formats import FORMATS
from cards.legality.problems import Kind

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(name), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_between_pages_resolves():
    broken = []
    for page in PAGES:
        prose = re.sub(r"```.*?```|`[^`]*`", "", text(page), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in text("README.md")] == []


def test_the_architecture_page_shows_every_folder():
    page = text("docs/architecture.md")
    apps = ("tcgsite", "cards", "tournaments", "rules", "foundation")
    folders = {path.parent for app in apps for path in (ROOT / app).glob("*/__init__.py")}
    names = {(f"`{folder.parent.name}/{folder.name}/`", f"`{folder.name}/`") for folder in folders}
    assert [full for full, short in names if full not in page and short not in page] == []


def test_every_problem_code_and_format_is_documented():
    assert {kind.code for kind in Kind if f"`{kind.code}`" not in text("docs/api.md")} == set()
    assert {key for key in FORMATS if f"`{key}`" not in text("docs/formats.md")} == set()


@pytest.mark.django_db
def test_the_example_request_gives_the_example_report(client):
    body = re.search(r"-d '(.*)'", text("docs/api.md"))[1]
    answer = client.post("/api/v1/validate/", body, content_type="application/json")
    assert answer.json() == json.loads(blocks("docs/api.md", "json")[0])


@pytest.mark.django_db
@pytest.mark.parametrize("example", blocks("docs/python.md", "python"), ids=["check", "read"])
def test_the_python_example_holds(example):
    assert "assert" in example
    exec(example, {})

"""Installs the last commit from a wheel and from a git URL, and visits every kind of page.

python -m benchmarks.installs
"""

import re
import subprocess
import sys
import tempfile
import venv
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

from benchmarks.crawling import LIST, every_page
from benchmarks.visitor import expect
from tests.harness.server import ROOT, Site, scratch_site
from tests.languages import TRANSLATIONS

PACKAGES = ["tcgsite", "cards", "tournaments", "rules", "templates"]


def pip(python: Path | str, *arguments: Path | str) -> None:
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", *arguments, *quiet], check=True)


def missing_files(installed: Path) -> list[str]:
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES]
    tracked = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    (packages,) = installed.glob("lib/*/site-packages")
    return [
        name
        for name in tracked
        if not name.endswith(".po")
        and not (packages / re.sub("^templates/", "tcgsite/templates/", name)).exists()
    ]


def visit(site: Site) -> None:
    (file := site.folder / "deck.txt").write_text(LIST)
    checked = site.attempt("check_deck", file, "--format=modern", "--date=2026-05-08")
    expect("check_deck works", checked.returncode, 0)
    token = site.new_token()
    with site.serving() as server, server.client() as client:
        for language in TRANSLATIONS:
            page = client.get("/", headers={"Accept-Language": language})
            expect(
                f"it speaks {language}",
                f'lang="{language}"' in page.text and "Check a deck" not in page.text,
            )
        every_page(client, token)


def main() -> None:
    git_url = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        # From a source archive, as `python -m build` and package indexes do it.
        subprocess.run(["git", "clone", "--quiet", ROOT, "clone"], check=True)
        build = [sys.executable, "-m", "hatchling", "build", "--target=sdist", "--directory=.."]
        subprocess.run(build, cwd="clone", capture_output=True, check=True)
        pip(sys.executable, "wheel", "--no-deps", *Path().glob("*.tar.gz"))
        sources = {"wheel": str(next(Path().glob("*.whl"))), "git": git_url}
        for name, source in sources.items():
            print(f"== Installed from {name}", flush=True)
            venv.create(installed := Path(folder, name), with_pip=True)
            pip(installed / "bin/python", "install", source)
            expect("every file is installed", missing_files(installed), [])
            with scratch_site(DJANGO_SETTINGS_MODULE="tcgsite.settings", PYTHONPATH="") as site:
                visit(replace(site, command=(str(installed / "bin/deckwarden"),)))


if __name__ == "__main__":
    main()

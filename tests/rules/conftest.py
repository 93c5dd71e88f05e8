import shutil

import pytest

from rules.languages import files
from rules.languages.habits import habits
from rules.languages.words import words_of
from rules.reference.content import site_glossary
from rules.tutorials.lessons.prose import words_in
from tests.languages import LANGUAGES


@pytest.fixture
def content(tmp_path, monkeypatch):
    """Gives a function that writes content files, into a folder that stands in for the site's.

    The folder starts with the teaching sets only, or with `whole=True`, with all the content.
    What was read about a language stays in memory, so each test file makes up a code of its own.
    """
    # What the site keeps in memory must come from its own files, so it is read first.
    words_of("日本語")
    for language in LANGUAGES:
        habits(language)
        site_glossary().entries[0].wordings[language]
    shipped, folder = files.CONTENT_DIR, tmp_path / "content"
    for name in (
        "lessons/sets",
        *(p.relative_to(shipped) for p in shipped.glob("*/*/lessons/sets")),
    ):
        shutil.copytree(shipped / name, folder / name)

    def write(texts, *, whole=False, encoding="utf-8"):
        if whole:
            shutil.copytree(shipped, folder, dirs_exist_ok=True)
        for name, text in texts.items():
            path = folder / f"{name}.toml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(encoding))
        monkeypatch.setattr(files, "CONTENT_DIR", folder)

    yield write
    words_in.cache_clear()

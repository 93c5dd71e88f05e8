import re
from pathlib import Path

import pytest

TEMPLATES = Path(__file__).resolve().parents[2] / "templates"
SENTENCE = re.compile(r"\{% blocktranslate.*?\{% endblocktranslate %\}", re.DOTALL)
COLON_AFTER_A_TAG = re.compile(r"(?:%\}|\}\}|</\w+>):[\s<]")


@pytest.mark.parametrize(
    ("language", "heading"), [("en", ": Magic"), ("fr", "\u00a0: Magic"), ("ja", "：Magic")]
)
def test_a_colon_is_written_as_the_readers_language_does(client, db, language, heading):
    assert f"{heading}</h1>" in client.get(f"/learn/puzzles/magic/?lang={language}").text


def test_no_template_writes_an_english_colon_between_translated_parts():
    pages = {path: SENTENCE.sub("", path.read_text("utf-8")) for path in TEMPLATES.rglob("*.html")}
    assert [path for path, text in pages.items() if COLON_AFTER_A_TAG.search(text)] == []

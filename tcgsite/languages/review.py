"""Compares a language's catalogue with the English strings."""

import ast
from pathlib import Path

import polib

from rules.languages.review import faults_in
from tcgsite.languages.catalogs import LOCALE_DIR


def _entries(language: str) -> list[polib.POEntry]:
    path = LOCALE_DIR / language / "LC_MESSAGES" / "django.po"
    return [each for each in polib.pofile(str(path)) if not each.obsolete] if path.exists() else []


def missing_strings(language: str) -> list[str]:
    """Django's own strings are not missing, since a language need not reword them."""
    if not (entries := _entries(language)):
        return ["django.po"]
    optional = _optional()
    lacking = (each for each in entries if not each.translated() and each.msgid not in optional)
    return [f"django.po “{each.msgid}”" for each in lacking]


def _optional() -> set[object]:
    tree = ast.parse(Path(__file__).with_name("framework_strings.py").read_text("utf-8"))
    return {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}


def faulty_strings(language: str) -> list[str]:
    """The forms of a plural are compared together, since languages have different numbers."""
    texts = (
        (
            f"django.po “{each.msgid[:60]}”",
            f"{each.msgid}\n{each.msgid_plural}",
            "\n".join(each.msgstr_plural.values()) or each.msgstr,
        )
        for each in _entries(language)
        if each.translated()
    )
    return faults_in(texts, language)

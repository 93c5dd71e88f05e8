"""Every string in the code and the templates has a sound translation in each language."""

import ast
import gettext
import re
from functools import cache
from pathlib import Path

import polib
import pytest
from django.utils.translation.template import templatize

from tcgsite.languages import catalogs
from tcgsite.languages.catalogs import LOCALE_DIR
from tests.languages import TRANSLATIONS

ROOT = Path(__file__).resolve().parents[2]
PLAIN = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy"}
WITH_CONTEXT = {"pgettext", "pgettext_lazy", "npgettext", "npgettext_lazy"}
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"(?:n?p?gettext|_)\({STRING}(?:, {STRING})*")
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+\}")
# Django's own strings, which a language need not reword.
OPTIONAL = ROOT / "tcgsite" / "languages" / "framework_strings.py"

pytestmark = pytest.mark.parametrize("language", TRANSLATIONS)


def keys_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            function = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if function in PLAIN:
                yield None, node.args[0].value
            elif function in WITH_CONTEXT and isinstance(node.args[1], ast.Constant):
                yield node.args[0].value, node.args[1].value


@cache
def used_strings():
    used = {}
    for package in ("tcgsite", "cards", "tournaments", "rules", "foundation"):
        for path in (ROOT / package).rglob("*.py"):
            if path != OPTIONAL:
                used |= dict.fromkeys(keys_in(path.read_text("utf-8")), path.name)
    for path in (ROOT / "templates").rglob("*.*"):
        for call in TEMPLATE_CALL.findall(templatize(path.read_text("utf-8"))):
            used |= dict.fromkeys(keys_in(call + ")"), path.name)
    return used


@cache
def entries(language):
    return polib.pofile(str(LOCALE_DIR / language / "LC_MESSAGES" / "django.po"))


def translations(entry):
    return tuple(entry.msgstr_plural.values()) or (entry.msgstr,)


def test_every_string_is_translated(language):
    done = {(entry.msgctxt, entry.msgid) for entry in entries(language).translated_entries()}
    assert [(file, key) for key, file in used_strings().items() if key not in done] == []


def test_no_translation_is_left_over(language):
    wanted = {*used_strings(), *keys_in(OPTIONAL.read_text("utf-8"))}
    assert {(entry.msgctxt, entry.msgid) for entry in entries(language)} - wanted == set()


def test_translations_keep_their_placeholders(language):
    def names(*texts):
        return set(PLACEHOLDER.findall(" ".join(texts)))

    assert [
        entry.msgid
        for entry in entries(language).translated_entries()
        if names(*translations(entry)) != names(entry.msgid, entry.msgid_plural)
    ] == []


def test_a_catalogue_keeps_its_own_plural_forms(language, tmp_path, monkeypatch):
    source = tmp_path / language / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    three_forms = polib.POFile()
    three_forms.metadata["Plural-Forms"] = "nplurals=3; plural=(n == 1 ? 0 : n < 5 ? 1 : 2);"
    forms = {0: "karta", 1: "karty", 2: "karet"}
    three_forms.append(polib.POEntry(msgid="card", msgid_plural="cards", msgstr_plural=forms))
    three_forms.save(str(source))
    monkeypatch.setattr(catalogs, "LOCALE_DIR", tmp_path)
    catalogs.compile_stale_catalogs()
    compiled = gettext.translation("django", tmp_path, [language])
    assert [compiled.ngettext("card", "cards", n) for n in (1, 3, 7)] == list(forms.values())

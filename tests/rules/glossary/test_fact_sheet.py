"""The glossary against the shared sheet of terms and misconceptions."""

import re
from collections import Counter

import pytest

from rules.citations import read_citation
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.languages.words import words_of
from rules.reference.content import site_glossary
from rules.reference.lookup import glossary_index, site_query
from tests.shared import shared_path

COLUMNS = {"English": "en", "Portuguese": "pt", "German": "de", "Also called": "en"}
# Cells whose names are shortened or run together, written out.
IN_FULL = {
    "golden rule: cards beat rules": "golden rule",
    "active, nonactive player": "active player, nonactive player",
    "jogador ativo, não ativo": "jogador ativo, jogador não ativo",
    "aktiver, nichtaktiver Spieler": "aktiver Spieler, nichtaktiver Spieler",
    "activated, triggered ability": "activated ability, triggered ability",
    "habilidade ativada, desencadeada": "habilidade ativada, habilidade desencadeada",
    "aktivierte, ausgelöste Fähigkeit": "aktivierte Fähigkeit, ausgelöste Fähigkeit",
    "main phase (precombat, postcombat)": "main phase, precombat main phase, postcombat main phase",
    "fase principal (pré-combate, pós-combate)": (
        "fase principal, fase principal pré-combate, fase principal pós-combate"
    ),
    "Hauptphase (vor, nach dem Kampf)": (
        "Hauptphase, Hauptphase vor dem Kampf, Hauptphase nach dem Kampf"
    ),
    "empty library: over-deck, foste à vida": "empty library, over-deck, foste à vida",
}
# Names in a row that belong to a neighbouring entry, and that entry's English term.
ELSEWHERE = dict.fromkeys(("empty library", "over-deck", "foste à vida"), "empty library")
_REMARK = re.compile(r"unverified|descriptive|opposite:|until 2024:|informally|noun:|plural")


def table(heading):
    text = shared_path("facts/play.md").read_text("utf-8").partition(f"# {heading}\n")[2]
    lines = [line for line in text.partition("\n#")[0].splitlines() if line.startswith("|")]
    header, _, *rows = ([cell.strip() for cell in line[1:-1].split("|")] for line in lines)
    return [dict(zip(header, row, strict=True)) for row in rows]


def names_in(cell):
    parts = re.split(r"[,;()]", _REMARK.sub("", IN_FULL.get(cell, cell)))
    return [part.strip() for part in parts if part.strip()]


def entries_called(name, game):
    """Found without the search, so that the search is not its own judge."""
    return {
        entry
        for entry in site_glossary().of_game(game)
        for text in (entry.wordings["en"].term, *entry.wordings["en"].aliases)
        if words_of(text) == words_of(name)
    }


def expectations(row, game):
    """Each name of a row, its language, and the entries that it may mean."""
    english = [entries_called(name, game) for name in names_in(row["English"])]
    for column, language in COLUMNS.items():
        names = names_in(row.get(column, ""))
        is_paired = column != "Also called" and len(names) == len(english)
        for position, name in enumerate(names):
            if name in ELSEWHERE:
                yield name, language, entries_called(ELSEWHERE[name], game)
            else:
                yield name, language, english[position] if is_paired else set().union(*english)


@pytest.mark.parametrize(
    ("heading", "game", "rows"),
    [("Magic", MAGIC, 69), ("Evergreen keywords", MAGIC, 29), ("Duel Masters", DUEL_MASTERS, 23)],
)
def test_every_name_on_the_sheet_finds_its_entry(heading, game, rows):
    assert len(table(heading)) == rows
    missed = []
    for row in table(heading):
        for name, language, meant in expectations(row, game):
            found = glossary_index(language).search(site_query(name, language), game).entries
            # The library is also called "deck", but that is another entry's very term.
            places = 2 if (name, row["English"]) == ("deck", "library") else 1
            if meant.isdisjoint(found[:places]):
                missed.append((name, [e.slug for e in meant], [e.slug for e in found[:3]]))
    assert missed == []


def test_every_misconception_on_the_sheet_is_corrected_under_its_section_of_the_rules():
    def section(citation):
        return citation.book, citation.number.partition(".")[0]

    rows = [row for row in table("2. Common misconceptions") if row["Rule"]]
    # Of "DM 507, 509.2", the entry on breaking shields cites the second.
    cells = (row["Rule"].replace("507, ", "").split(",")[0] for row in rows)
    wanted = Counter(section(read_citation(cell)) for cell in cells)
    corrected = Counter(
        section(item.rule)
        for entry in site_glossary().entries
        for item in entry.wordings["en"].misconceptions
        if item.rule
    )
    assert len(rows) == 31
    assert wanted - corrected == {}

"""A line that names a known card either counts, or the report says why it does not."""

import json
import random

import pytest
from fpdf import FPDF

from cards.decklists.decoding import to_text
from tests.cards.decklists.test_spreadsheets import xlsx
from tests.cards.legality.world import judge, messages

NAMES = ["Shock", "Lion", "Lightning Bolt", "Isamaru, Hound of Konda", "Yorion, Sky Nomad"]
TEXT_LINES = [
    *("{n} {name}", "{name}", "{name} x{n} // good", "// {n} {name}", "#{name}", ">{name}"),
    *("~~{n} {name}~~", "Name: {name}", "Note: {n} {name}", "Total: {n} {name}", "SB: {n} {name}"),
    *("- **{name}** — cheap", "{n} {name} [Maybeboard]", "// was {n} {name} before", "{name}:"),
    *("Deck: {name}", "{n};{name}", "## {name}", "{name} ({n})", "Format: {name}"),
]
HEADINGS = ["", "Sideboard", "Maybeboard", "Notes", "Tokens", "## Notes", "Removal", "---", "About"]


def text(cards, chance):
    lines = []
    for n, name in cards:
        lines += chance.sample(HEADINGS, chance.randrange(2))
        lines.append(chance.choice(TEXT_LINES).format(n=n, name=name))
    lines.insert(chance.choice([0, len(lines)]), "40 Mountain")
    return "\n".join(lines) + "\nDeck\n20 Island"


def rows(cards, chance):
    table = [["Qty", "Name", "Board"], ["60", "Mountain", "main"]]
    for n, name in cards:
        board = chance.choice(["main", "side", "maybe", "tokens", "binder", ""])
        row = chance.choice([[str(n), name, board], [name], [f"// {name}"], ["", "", name]])
        table.insert(chance.choice([0, len(table), len(table)]), row)
    return table


def table(cards, chance):
    return "\n".join(";".join(row) for row in rows(cards, chance))


def spreadsheet(cards, chance):
    return to_text(xlsx(Sheet1=rows(cards, chance)))


def as_json(cards, chance):
    deck = {"mainboard": [{"quantity": 60, "name": "Mountain"}]}
    keys = chance.sample(["main", "side", "maybeboard", "tokens", "title", "extra", "cards"], 5)
    for key, (n, name) in zip(keys, cards, strict=False):
        entry = {"quantity": n, "name": name}
        shapes = [name, [name], [f"{n} {name}"], {name: n}, [entry], entry, {"name": name}]
        deck[key] = chance.choice([*shapes, {"inner": {"deeper": [entry]}}])
    return json.dumps(deck, indent=chance.choice([None, 1]))


def as_xml(cards, chance):
    card = '<card number="{n}" name="{name}"/>'
    shapes = [f'<zone name="{zone}">{card}</zone>' for zone in ("side", "tokens", "binder")]
    shapes += [card, f"<!-- {card} -->", "<comments>{n} {name}</comments>", '<x name="{name}"/>']
    parts = [chance.choice(shapes).format(n=n, name=name) for n, name in cards]
    main = '<zone name="main"><card number="60" name="Mountain"/></zone>'
    return chance.choice(["", "\n"]).join(["<cockatrice_deck>", main, *parts, "</cockatrice_deck>"])


def pdf(cards, chance):
    document = FPDF()
    document.add_page()
    document.set_font("helvetica")
    for line in text(cards, chance).replace("—", "-").split("\n"):
        document.cell(text=line or " ", new_x="LMARGIN", new_y="NEXT")
    return to_text(bytes(document.output()))


def lists(write, rounds):
    chance = random.Random(write.__name__)
    for _ in range(rounds):
        names = chance.sample(NAMES, chance.randint(1, len(NAMES)))
        yield names, write([(chance.randrange(5), name) for name in names], chance)


@pytest.mark.parametrize(
    ("write", "rounds"),
    [(text, 400), (table, 150), (spreadsheet, 20), (as_json, 200), (as_xml, 150), (pdf, 3)],
)
def test_a_named_card_counts_or_is_reported_with_its_line(write, rounds):
    for names, written in lists(write, rounds):
        report = judge(written)
        for name in names:
            lines = {n for n, line in enumerate(written.split("\n"), 1) if name in line}
            counts = any(card.name == name for card in report.cards)
            is_reported = any(
                lines.intersection(problem.lines)
                and (name in " ".join(problem.cards) or problem.code == "unreadable_line")
                for problem in report.problems
            )
            assert counts or is_reported, (name, written)


@pytest.mark.parametrize("write", [text, table, as_json, as_xml])
def test_a_card_named_in_a_pool_is_opened_or_reported(write):
    for names, written in lists(write, 60):
        report = judge("40 Plains", "limited", pool=written)
        if "unreadable_line" not in {problem.code for problem in report.problems}:
            named = [card.name for card in report.cards]
            named += [name for problem in report.problems for name in problem.cards]
            assert all(name in " ".join(named) for name in names), written


def test_the_report_gives_each_reason_once():
    assert messages("60 Mountain | // 4 Shock | 0 Jolt | Maybeboard | 1 Lion | 2 Shock") == [
        "Not counted: Shock. This stands in a comment or a note.",
        "Not counted: Jolt. The count is zero.",
        "Not counted: Lion; Shock. The list puts this outside the deck, as in a maybeboard.",
    ]

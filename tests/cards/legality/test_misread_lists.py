"""Lists in the habits of real apps and players are read as their authors meant them."""

import json

import pytest

from cards.decklists.decoding import to_text
from cards.decklists.points import read_points
from cards.house.resolving import from_stored
from cards.legality.formats import FORMATS, with_house_rules
from cards.legality.house_rules import HouseRules
from cards.legality.validation import read, validate
from tests.cards.legality.world import AS_OF, RULEBOOK, faults, judge, zones
from tests.shared import full_rulebook, shared_records

ISAMARU = "Isamaru, Hound of Konda"
LED = {"commander": {ISAMARU: 1}, "main": {"Plains": 99}}
HIGHLANDER = HouseRules(max_copies=1, max_sideboard=0, max_points=10, points=(("Shock", 4),))


def under(house, text):
    rules = RULEBOOK.on(with_house_rules(FORMATS["historic"], house), AS_OF)
    return validate(read(text, rules), rules)


def test_every_shared_case_holds():
    wrong = []
    for case in shared_records("cases/misread-lists.jsonl"):
        house = case.get("house_rules") and from_stored(case["house_rules"])
        deck_format = with_house_rules(FORMATS[case["format"]], house)
        rules = full_rulebook().on(deck_format, AS_OF.fromisoformat(case["date"]))
        pool = read(case["pool"], rules) if "pool" in case else None
        report = validate(read(case["decklist"], rules), rules, limited_pool=pool)
        codes = {problem.code for problem in report.problems}
        if (
            report.verdict != case["verdict"]
            or zones(report) != case.get("cards", zones(report))
            or not codes.issuperset(case.get("codes", ()))
            or codes.intersection(case.get("absent", ()))
        ):
            wrong.append((case["id"], report.verdict, zones(report), codes))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize(
    "line",
    [
        *("Shock (M21)   * 4 #", "Shock (*) *4 # burn", "Shock (M21)*4", "Shock x4 // too good"),
        *("Shock x4 # good", "Shock 4 // good", "Shock: 4 # good", "Shock (4) // good"),
        *("Shock x4 (good)", "Shock x4 - good", "Shock x4 good", "Shock 4x [Burn]", "Shock ×4 *F*"),
        *("4 (M19) Shock", "4 [ZNR] Shock 278", "4 (M19) Shock 156a", "4 M19 Shock"),
        *("4x {M19} Shock", "4 (m19) 156 Shock", "4 [M19] Shock 156 *F*", "Cards: 4 Shock"),
    ],
)
def test_a_first_card_keeps_its_count(line):
    assert zones(judge(f"{line}\n56 Mountain")) == {"main": {"Shock": 4, "Mountain": 56}}


def test_a_card_with_an_odd_count_is_never_the_title():
    assert judge("Lightning Bolt 4 copies\n60 Mountain").verdict == "unverified"


@pytest.mark.parametrize(
    "line",
    [
        *(">Attack early, and keep attacking.", "> Burn them", ">" + "Attack. " * 90),
        *("Total de Cartes du Deck : 60", "Nombre de cartes : 60", "60 cartes", "合計 60枚"),
        *("Totale carte: 60", "Anzahl der Karten: 60", "Total number of cards in the deck 60"),
        *("White", "Red (0)", "Colorless / Artifacts", "Grün:", "Rares"),
    ],
)
def test_descriptions_totals_and_colours_are_no_cards(line):
    report = judge(f"4 Shock\n56 Mountain\n\n{line}")
    assert (zones(report), report.faults) == ({"main": {"Shock": 4, "Mountain": 56}}, [])


def test_wagic_writes_its_sideboard_like_comments():
    assert zones(judge("Mountain (*) * 60\n#SB:Shock (M21) * 2"))["sideboard"] == {"Shock": 2}


@pytest.mark.parametrize("name", ["稲（いな）妻（ずま）", "稲妻(いなずま)", "《稲妻《いなずま》》"])
def test_furigana_are_no_part_of_a_name(name):
    from_list = read(f"4 {name}", RULEBOOK.on(FORMATS["historic"], AS_OF))
    assert [(entry.quantity, entry.name) for entry in from_list.entries] == [(4, "稲妻")]


@pytest.mark.parametrize(
    "text",
    [
        f"## Commander\n- {ISAMARU}\n## Lands\n- Plains x99\n## Notes\n**Removal:**\n- Shock\n"
        "### Sideboard\n- Bring in more dogs",
        f"---\ntitle: Dogs\ncommander: {ISAMARU}\ntags:\n  - dogs\n---\n\n99 Plains",
        f"**Commander:** {ISAMARU}\n**Theme:** dogs\n## Game Plan\n**Win Conditions:**\n- Attack\n"
        f"## Decklist\n- [Commander] {ISAMARU}\n- 99 Plains",
        json.dumps(
            {
                "categories": [
                    {"name": "Boss", "isPremier": True, "includedInDeck": True},
                    {"name": "Later", "isPremier": False, "includedInDeck": False},
                    {"name": "✅", "includedInDeck": False},
                ],
                "cards": [
                    {"quantity": 1, "categories": ["Boss"], "card": {"name": ISAMARU}},
                    {"quantity": 99, "categories": None, "card": {"name": "Plains"}},
                    {"quantity": 1, "categories": ["Later"], "card": {"name": "Shock"}},
                ],
            }
        ),
        json.dumps(
            {
                "main": {"name": "Not Yet Known", "cn": "155", "cmc": 2},
                "commander": {"name": ISAMARU, "power": "2"},
                "boards": {"mainboard": {"count": 99, "cards": {"Plains": 99}}},
            }
        ),
    ],
    ids=range(5),
)
def test_prose_and_other_fields_around_a_commander_deck_add_no_card(text):
    report = judge(text, "commander")
    assert (zones(report), report.faults) == (LED, [])


def test_a_commander_named_twice_is_one_card_in_a_short_deck_too():
    text = f"Commander: {ISAMARU}\n\n[Commander] {ISAMARU}\n98 Plains"
    assert faults(text, "commander") == ["deck_too_small"]


@pytest.mark.parametrize(
    "table",
    [
        "Total,Played,Card Name\n3,2,Shock\n2,0,Lion\n,38,Mountain",
        "Name;Used;Qty\nShock;2;3\nLion;;2\nMountain;38;0",
        "Card\tPool\tDeck\nShock\t3\t2\nLion\t2\t0\nMountain\t38\t38",
        "Played,Total,Name,Played,Total,Name\n2,3,Shock,,2,Lion\n38,,Mountain,,,",
    ],
)
def test_a_checklist_gives_the_deck_as_played_and_the_pool_as_opened(table):
    expected = {"main": {"Shock": 2, "Mountain": 38}, "sideboard": {"Shock": 1, "Lion": 2}}
    assert zones(judge(table, "limited")) == expected
    assert faults("4 Shock | 36 Mountain", "limited", pool=table) == ["not_in_pool Shock"]


def test_a_checklist_cannot_play_more_than_its_total():
    table = "Total,Played,Name\n1,2,Shock\n0,40,Mountain"
    assert faults(table, "limited") == ["unreadable_line"]


@pytest.mark.parametrize("heading", ["Sideboard | ", ""])
def test_a_pools_companion_is_opened_once(heading):
    name = "Jegantha, the Wellspring"
    pool = f"Companion | 1 {name} |  | Deck | 2 Shock |  | {heading}1 {name}"
    assert faults(f"2 {name} | 38 Mountain", "limited", pool=pool) == [f"not_in_pool {name}"]


def test_a_companion_needs_a_sideboard():
    report = under(HIGHLANDER, "Companion\n1 Lutri, the Spellchaser\n\nDeck\n60 Plains")
    assert [problem.code for problem in report.faults] == ["companion_condition"]


@pytest.mark.parametrize(
    ("line", "copies"),
    [
        *[(line, 1) for line in ("Shock (4)", "Shock (3)", "(4) Shock", "Shock - 4", "Shock [4]")],
        *[(line, 1) for line in ("Shock - 4 points", "Shock (4 pts)", "1 Shock (4)")],
        *[(line, 4) for line in ("Shock x4", "4 Shock", "4 Shock (4)")],
    ],
)
def test_points_beside_a_name_are_not_copies(line, copies):
    report = under(HIGHLANDER, f"Mountain (59)\n{line}")
    assert zones(report) == {"main": {"Mountain": 59, "Shock": copies}}


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("10 points | Shock | 8 | Opt | 7", True),
        ("8 | Shock | 7 | Opt | 10 points", True),
        ("10 points | Shock 8 | Opt 7", True),
        ("10 | Shock | 8 | Opt | 7", False),
        ("10 points | Shock | 8 points | Opt | 7 points", False),
        ("1 | Shock | 8 | 2 | Opt | 7", False),
        ("Shock | Opt | 7", False),
        ("10 points | Shock 8 | Opt", False),
    ],
)
def test_a_points_list_is_never_shifted_by_a_line(text, is_read):
    found = read_points(text.replace(" | ", "\n"), {"Shock", "Opt"}.__contains__)
    assert (not found.unread) is is_read
    assert not is_read or dict(found.points) == {"Shock": 8, "Opt": 7}


@pytest.mark.parametrize("line", ["1 Séance", "1 Séance\r\n", "4 Dandân", "1 Jötun Grunt\n"])
def test_one_line_in_windows_1252_is_not_taken_for_utf16(line):
    assert to_text(line.encode("cp1252")) == line


@pytest.mark.parametrize(
    "rest",
    ["Total Sideboard: 2 | 2 Shock", "Total du deck : 60 | 2 Shock | Total de la réserve : 2"],
)
def test_a_sideboards_total_marks_the_cards_that_it_counts(rest):
    assert zones(judge(f"60 Mountain | {rest}"))["sideboard"] == {"Shock": 2}


def test_a_year_after_a_title_is_no_count():
    assert zones(judge("Shock 2024 | 60 Mountain")) == {"main": {"Mountain": 60}}

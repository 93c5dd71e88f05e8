import csv
import io
import json
import random
from contextlib import suppress
from itertools import permutations

import pytest

from cards.decklists.decoding import to_text
from tournaments.judging.pasting.model import MAX_LINES, Cause, Kind, Named, PasteError
from tournaments.judging.pasting.reading import read_paste
from tournaments.judging.players import name_key
from tournaments.reporting.workbook import write_workbook

ENROLMENT, PAIRINGS, STANDINGS = Kind
BEA, JORG, MESA = "Bea Conceição", "Jörg Weiß", "Ivo Mesa"
EXPECTED = {
    ENROLMENT: [(None, BEA), (None, JORG), (None, MESA)],
    PAIRINGS: [(12, BEA), (12, JORG), (None, MESA)],
    STANDINGS: [(1, BEA), (2, JORG), (3, MESA)],
}
TOP = (
    "EventLink      3.7.2026, 18:05\nReport: Something\nEvent: Winter Cup (12)\n"
    "Event Date: 3.7.2026\nEvent Information: Pauper\n\n"
    "Opponents Match Win Percent : OMW%\nGame Win Percent : GW%\n\nRound 2\n"
)
BOTTOM = "\nEventLink - Copyright © 2026 - Wizards of the Coast LLC\nPage 1 of 1\n"
TABLES = [
    (ENROLMENT, [["Player", "Table"], [BEA, ""], [JORG, "4"], [MESA, ""]]),
    (ENROLMENT, [["Vorname", "Name"], BEA.split(), JORG.split(), MESA.split()]),
    (
        PAIRINGS,
        [
            ["Table", "Player", "Opponent", "Points"],
            ["12", BEA, JORG, "3-3"],
            ["", MESA, "***Bye***", "0"],
        ],
    ),
    (
        PAIRINGS,
        [["Table", "Left", "Right", "Score"], ["12", BEA, JORG, "3-3"], ["", MESA, "BYE", "0"]],
    ),
    (
        PAIRINGS,
        [
            ["Table", "Player 1", "Country", "Points", "Player 2", "Country", "Points"],
            ["12", "Conceição, Bea", "BR", "6", "Weiß, Jörg", "DE", "6"],
            ["12", "Weiß, Jörg", "DE", "6", "Conceição, Bea", "BR", "6"],
            ["", "Mesa, Ivo", "", "3", "* BYE *", "", ""],
        ],
    ),
    (
        STANDINGS,
        [["Rank", "Name", "Pod", "Points", "OMW%", "GW%"]]
        + [[str(n), name, "1", "9", "52", "80"] for n, name in EXPECTED[STANDINGS]],
    ),
    (
        STANDINGS,
        [
            [
                "Rank",
                "Points",
                "MatchRecord",
                *(f"TeamPlayers1{x}Name" for x in ("", "First", "Last")),
            ]
        ]
        + [
            [str(n), "9", "3-0-0", ", ".join(name.split()[::-1]), *name.split()]
            for n, name in EXPECTED[STANDINGS]
        ],
    ),
]
TEXTS = [
    (ENROLMENT, f"{BEA}\n2. Weiß,  Jörg\nMesa, Ivo\n"),
    (ENROLMENT, f"Player\n------\nConceição, Bea\n{JORG}\nMesa, Ivo\n"),
    (PAIRINGS, f"12\n{BEA}\n2–0–0\n21\n{JORG}\n1–1–0\n{MESA}\n0–2–0\nBye\n"),
    (PAIRINGS, f"12\n{BEA}\n2-0-0\n__\n{JORG}\n1-1-0\n{MESA}\n0-2-0\n20\nBye\n"),
    (PAIRINGS, f"Table 12: {BEA} vs. {JORG}\n{MESA} - Bye\n"),
    (STANDINGS, f"1. {BEA}\n2nd {JORG} 9\n3 {MESA}\n"),
    (STANDINGS, f"Rank Name Points OMW%\n1 {BEA} 9 50\n2 {JORG} 9 50\n3 {MESA} 9 33,3\n"),
]


def seats(text, kind, *round_):
    reading = read_paste(text, kind, *round_)
    assert reading.unread == []
    return [(number, name_key(each.name)) for number, each in reading.seats]


def expected(kind):
    return [(number, name_key(name)) for number, name in EXPECTED[kind]]


def written(rows, separator):
    if separator == "spaces":
        return "".join("".join(f"{cell:<24}" for cell in row) + "\n" for row in rows)
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def as_saved(text):
    for framed in text, TOP + text + BOTTOM:
        for end in "\n", "\r\n", "\r":
            for encoding in "utf-8", "utf-8-sig", "utf-16", "cp1252":
                yield to_text(framed.replace("\n", end).encode(encoding))


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", "spaces"])
@pytest.mark.parametrize(("kind", "rows"), TABLES)
def test_a_table_reads_the_same_however_it_is_saved(kind, rows, separator):
    for text in as_saved(written(rows, separator)):
        assert seats(text, kind) == expected(kind)
    assert seats(to_text(write_workbook(rows[0], rows[1:])), kind) == expected(kind)


@pytest.mark.parametrize(("kind", "text"), TEXTS)
def test_a_text_reads_the_same_however_it_is_saved(kind, text):
    for saved in as_saved(text):
        assert seats(saved, kind) == expected(kind)


def test_a_name_that_ends_in_a_number_is_no_header_and_keeps_its_number():
    names = ["1 player", "12 player"]
    assert [name for _, name in seats("Player\nPlayer 1\nPlayer 12", ENROLMENT)] == names
    assert seats("1  Player 1\n2  Player 12", STANDINGS) == list(enumerate(names, 1))
    assert seats("Player 1  Bye", PAIRINGS) == [(None, names[0])]


def test_points_are_found_when_titles_or_a_long_name_touch_the_next_column():
    text = "Rank   Name      Pod    Points OMW%   GW%\n1      Bea       2      9      52     80\n"
    text += "2      Maximiliane Weiß 2      6      52     80\n"
    assert read_paste(text, STANDINGS).seats == [
        (1, Named("Bea", "", 9)),
        (2, Named("Maximiliane Weiß", "", 6)),
    ]


def test_topdecks_rounds_seat_pods_and_only_the_round_asked_for_is_read():
    pod = [{"name": name} for name in "ABCD"]
    text = json.dumps([{"round": n, "tables": [{"table": n + 4, "players": pod}]} for n in (1, 2)])
    assert seats(text, PAIRINGS, 1) == [(5, name) for name in "abcd"]
    with pytest.raises(PasteError, match=Cause.NO_SUCH_ROUND):
        read_paste(text, PAIRINGS, 3)
    ranks = read_paste('[{"standing": 1, "name": "Bea", "points": 15}, {"name": 3}]', STANDINGS)
    assert (ranks.seats, len(ranks.unread)) == ([(1, Named("Bea", "", 15))], 1)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (PAIRINGS, "1  A B  C D\nsee the judge\n"),
        (PAIRINGS, "1  A B  C D\n1  E F  G H\n"),
        (STANDINGS, "Rank,Name\n2,Lima, Ana\n1,Bea\n"),
        (ENROLMENT, "Bea\n" + "x" * 101),
    ],
)
def test_a_line_that_cannot_be_read_is_shown(kind, text):
    reading = read_paste(text, kind)
    assert ([each.line for each in reading.unread], len(reading.rows)) == ([2], 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" * 1_000_001, Cause.TOO_LARGE),
        ("a\n" * (MAX_LINES + 1), Cause.TOO_LARGE),
        ('[{"name": "A"', Cause.BAD_JSON),
        ("[" * 100_000, Cause.BAD_JSON),
    ],
    ids=["size", "lines", "cut off", "deep"],
)
def test_what_is_too_large_or_damaged_is_refused(text, cause):
    with pytest.raises(PasteError, match=cause):
        read_paste(text, ENROLMENT)


def test_every_line_of_a_damaged_report_is_accounted_for():
    chance = random.Random(17)
    samples = [TOP + written(rows, s) for _, rows in TABLES for s in (",", "\t", "spaces")]
    for _ in range(600):
        text = list(chance.choice(samples))
        for _ in range(chance.randrange(8)):
            text[chance.randrange(len(text))] = chance.choice('\n\t,;"|  9-:\0é#')
        text = "".join(text)
        with suppress(PasteError):
            reading = read_paste(text, chance.choice([ENROLMENT, STANDINGS]))
            sources = [row.source for row in reading.rows] + reading.skipped + reading.unread
            in_order = sorted(sources, key=lambda each: each.line)
            assert " ".join(each.text for each in in_order).split() == text.split()


@pytest.mark.parametrize(
    ("line", "name", "points"),
    [
        ("1. Ana Lima 9 pts", "Ana Lima", 9),
        ("1. Ana Lima (0pts)", "Ana Lima", 0),
        ("1. Ana Lima\t9 pts", "Ana Lima", 9),
        ("1. Ana Lima - Burn", "Ana Lima", None),
        ("1st Ana Lima – Burn – 9 Punkte", "Ana Lima", 9),
        ("1 - Ana Lima - 9", "Ana Lima", 9),
        ("1. Lima, Ana, 9 points", "Lima, Ana", 9),
        ("1º lugar: Ana Lima: 9 pontos", "Ana Lima", 9),
        ("1. Platz: Ana-Maria Lima 3-0-1 Burn", "Ana-Maria Lima", None),
        ("1. Ana Lima (SP)", "Ana Lima (SP)", None),
        ("1. Place Pontes", "Place Pontes", None),
    ],
)
def test_hand_typed_standings_keep_points_and_decks_out_of_the_name(line, name, points):
    assert read_paste(line, STANDINGS).seats == [(1, Named(name, "", points))]


@pytest.mark.parametrize("line", ["1. Ana (6 pts) vs Bo Li (3 pts)", "Table 1: Ana vs Bo Li 2-0"])
def test_hand_typed_pairings_keep_points_and_results_out_of_the_names(line):
    assert seats(line, PAIRINGS) == [(1, "ana"), (1, "bo li")]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_line_break_in_a_quoted_cell_does_not_split_its_row(separator):
    rows = [["Rank", "Name", "Notes", "Match\nPoints"], [1, 'Ana\n"Ace"\n\nLima', "paid\ncash", 9]]
    reading = read_paste(written([*rows, [2, "Bo", "", 6]], separator), STANDINGS)
    assert reading.seats == [(1, Named('Ana "Ace" Lima', "", 9)), (2, Named("Bo", "", 6))]
    assert reading.unread == []


def test_a_quote_that_is_never_closed_takes_no_other_row():
    reading = read_paste('Rank,Name\n1,"Ana\n2,Bo\n3,"Lima, Cy"\n', STANDINGS)
    assert [each.name for _, each in reading.seats] == ["Ana", "Bo", "Lima, Cy"]


@pytest.mark.parametrize("header", ["Player ID,Email", "Email", "ID;Deck", "E-mail\tPaid"])
def test_an_enrolment_without_names_is_refused(header):
    with pytest.raises(PasteError, match=Cause.NO_NAME_COLUMN):
        read_paste(f"{header}\n1234,ana@example.org\n", ENROLMENT)


@pytest.mark.parametrize(
    "text",
    [
        "Name, Player ID, Email\nAna Lima, 12, ana@example.org",
        "Email,Player ID,Name\nana@example.org,12,Ana Lima",
        "Nombre;Apellidos;ID\nAna;Lima;12",
        "Nom;Prénom;ID\nLima;Ana;12",
        "Giocatore,ID\nAna Lima,12",
        "名前,ID\nAna Lima,12",
    ],
)
def test_an_enrolments_header_is_no_player(text):
    assert read_paste(text, ENROLMENT).seats == [(None, Named("Ana Lima", "12"))]


@pytest.mark.parametrize(
    "titles",
    [
        ("Player", "Points", "Opponent", "Opponent Points"),
        ("Player", "Player Points", "Opponent", "Opponent Points"),
        ("Player 1", "Points 1", "Player 2", "Points 2"),
        ("Player A", "Player A Points", "Player B", "Player B Points"),
    ],
)
def test_each_player_keeps_their_points_in_any_order_of_the_columns(titles):
    for columns in permutations([("Table", 4), *zip(titles, ("Ana", 6, "Bo", 3), strict=True)]):
        reading = read_paste(written(zip(*columns, strict=True), ","), PAIRINGS)
        assert reading.seats == [(4, Named("Ana", "", 6)), (4, Named("Bo", "", 3))]


@pytest.mark.parametrize(
    "text",
    [
        "Table,Points,Player,Points,Player\n4,6,Ana,3,Bo",
        "Table,Player 1,Player 2,Points,Points\n4,Ana,Bo,6,3",
    ],
)
def test_columns_with_one_title_go_to_the_players_in_turn(text):
    assert [each.points for _, each in read_paste(text, PAIRINGS).seats] == [6, 3]

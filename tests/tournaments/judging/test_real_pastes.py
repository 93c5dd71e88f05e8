"""The ways in which real reports from pairing programs were misread, and others of each kind."""

import json

import pytest

from cards.decklists.points import read_points
from tests.shared import shared_records
from tournaments.judging.matching import Entrant, match
from tournaments.judging.pasting.model import Cause, Kind, Named, PasteError
from tournaments.judging.pasting.reading import read_paste

ENROLMENT, PAIRINGS, STANDINGS = Kind
ANA, BO = "Ana Lima", "Bo Weber"
RANKS = [(1, ANA), (2, BO)]
TABLE = [(1, ANA), (1, BO)]


def seats(text, kind):
    return [(number, each.name) for number, each in read_paste(text, kind).seats]


def understood(case):
    if case["report"] == "points":
        found = read_points(case["text"], case["expect"]["points"].__contains__)
        return {"points": dict(found.points)}
    reading = read_paste(case["text"], Kind(case["report"]))
    players = [each for _, each in reading.seats]
    rows = [(row.number, [each.name for each in row.players]) for row in reading.rows]
    registered = case["expect"].get("matches_registered", [])
    found = match(players, [Entrant(*each) for each in enumerate(registered)])
    return {
        "names": [each.name for each in players],
        "ranks": [[number, each.name] for number, each in reading.seats],
        "points": {each.name: each.points for each in players},
        "tables": {str(number): names for number, names in rows if number},
        "byes": [names[0] for number, names in rows if not number],
        "opponents": [names for _, names in rows],
        "round": reading.round,
        "matches_registered": [None if each is None else registered[each] for each in found],
    }


def test_every_real_case_is_read_rightly_or_refused_where_that_will_do():
    wrong = []
    for case in shared_records("cases/misread-pastes.jsonl"):
        try:
            found = understood(case)
        except PasteError:
            is_right = "refusal would also do" in case["why"]
        else:
            is_right = {key: found[key] for key in case["expect"]} == case["expect"]
        wrong += [case["id"]] * (not is_right)
    assert wrong == []


@pytest.mark.parametrize(
    "text",
    [
        "Rank,Display Name,Name\n1,ana77,Ana Lima\n2,Bo Weber,\n",
        "Rank;Nickname;First Name;Last Name\n1;ana77;Ana;Lima\n2;bw;Bo;Weber\n",
        "Rank\tPlayer\tReal Name\n1\tana77\tAna Lima\n2\tBo Weber\t\n",
        "Rank,Name,FirstName,LastName\n1,ana77,Ana,Lima\n2,Bo Weber,Bo,\n",
        '[{"place": 1, "user": {"displayName": "a7", "firstName": "Ana", "lastName": "Lima"}},'
        ' {"place": 2, "results": [], "player": {"best_identifier": "Bo Weber"}}]',
        '{"Content": [{"Rank": 1, "Team": {"Players": [{"DisplayName": "a", "Name": "Ana Lima"}]}},'
        ' {"Rank": 2, "Team": {"Players": [{"DisplayName": "Bo Weber"}]}}]}',
    ],
)
def test_a_real_name_counts_before_a_handle(text):
    assert seats(text, STANDINGS) == RANKS


@pytest.mark.parametrize("tables", ["   ", "1 3", "1  ", " 23"])
def test_a_score_is_never_taken_for_a_missing_table(tables):
    text = "".join(f"{n}\nA{at}\n1-0-0\n21\nB{at}\n1-0-0\n" for at, n in enumerate(tables))
    with pytest.raises(PasteError, match=Cause.NO_TABLE_NUMBERS):
        read_paste(text, PAIRINGS)
    assert len(seats(text, ENROLMENT)) == 6


def test_points_are_never_taken_for_a_missing_rank():
    assert seats("Points,Name\n9,Ana Lima\n6,Bo Weber", STANDINGS) == []
    assert seats("No.,Name\n1,Ana Lima\n2,Bo Weber", STANDINGS) == RANKS


@pytest.mark.parametrize(
    "cell",
    [
        "{} (1 Point)",
        "{} [6 pts]",
        "{}(6 Punkte)",
        "{} (2-0-1)",
        "{} - 6 pts",
        "{} (6)",
        "(2-0) {}",
    ],
)
def test_figures_in_a_names_cell_are_no_part_of_the_name(cell):
    text = f"Table\tPlayer 1\tPlayer 2\n1\t{cell.format(ANA)}\t{cell.format(BO)}"
    assert seats(text, PAIRINGS) == TABLE


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("titles", ["Table\tPlayer\tOpponent", "#\tPlayer\tOpponent", "Mesa\tA\tB"])
def test_a_page_with_both_reports_gives_the_one_asked_for(order, titles):
    parts = [f"{titles}\n1\t{ANA}\t{BO}", f"Rank\tName\tPoints\n1\t{ANA}\t9\n2\t{BO}\t6"]
    text = "\n".join(parts[::order])
    assert (seats(text, PAIRINGS), seats(text, STANDINGS)) == (TABLE, RANKS)


def test_pairings_without_a_header_are_not_read_as_ranks():
    assert seats(f"1 {ANA} vs {BO}", STANDINGS) == []
    with pytest.raises(PasteError, match=Cause.SEVERAL_RANKINGS):
        read_paste(f"1\t{ANA}\t{BO}\n2\tCy\tDi\n1\t{BO}\t9\n2\t{ANA}\t6", STANDINGS)


@pytest.mark.parametrize("header", ["", "Player      Table\n", "Name\n"])
@pytest.mark.parametrize(
    "line",
    [
        "3/14/26, 10:05 AM Player List",
        "14. März 2026, 10:05",
        "Spring Draft      2026-03-14",
        "https://example.org/events/1 2/3",
        "file:///C:/list.html",
        "1 of 2",
        "Log out",
    ],
)
def test_a_pages_frame_is_no_player(header, line):
    assert seats(f"{header}{ANA}\n{line}\n{BO}\n{line}", ENROLMENT) == [(None, ANA), (None, BO)]


def test_a_column_of_times_is_no_frame():
    assert seats(f"Signed up,Name\n14/03/2026 10:05,{ANA}", ENROLMENT) == [(None, ANA)]


@pytest.mark.parametrize(
    ("above", "round_"),
    [
        ("Round 1\nRound 2\nRound 3\nFriday\nRound 2", 2),
        ("Runde 2\nFriday\nRunde 1\nRunde 2\nRunde 3", 2),
        ("Round 1\nRound 2\nRound 2", 2),
        ("Round 1 Round 2 Round 3", None),
    ],
)
@pytest.mark.parametrize("table", [f"1\n{ANA}\n1-0-0\n__\n{BO}\n1-0-0", f"1\t{ANA}\t{BO}"])
def test_a_menu_of_rounds_does_not_name_the_round(above, round_, table):
    assert read_paste(f"{above}\n{table}", PAIRINGS).round == round_


@pytest.mark.parametrize("nobody", ["-", "—", "", "N/A", "BYE"])
def test_a_player_without_an_opponent_has_a_bye(nobody):
    text = f"Table,Player 1,Player 2,Player 3\n1,{ANA},{BO},{nobody}\n2,{nobody},Cy,{nobody}"
    assert seats(text, PAIRINGS) == [*TABLE, (None, "Cy")]


def test_a_line_that_was_cut_off_is_no_bye():
    reading = read_paste(f"Table,Player 1,Player 2\n1,{ANA},{BO}\n2,Cy", PAIRINGS)
    assert [each.text for each in reading.unread] == ["2,Cy"]


def test_json_may_name_the_two_sides_of_a_match():
    matches = [
        {"table_number": 1, "player1": {"name": ANA}, "player2": {"name": BO}},
        {"table_number": 2, "player1": {"name": "Cy"}, "player2": None},
    ]
    assert seats(json.dumps({"matches": matches}), PAIRINGS) == [*TABLE, (None, "Cy")]


@pytest.mark.parametrize(
    "name",
    ["Ana Lima⚡️", "🇧🇷 Ana Lima 👩🏽‍💻", "#3 Lima, Ana (BRA)", "Ana Lima She/Her", "Ana Lima*"],
)
def test_emoji_and_tags_do_not_hide_a_player(name):
    [(_, pasted)] = read_paste(f"Rank\tName\n1\t{name}", STANDINGS).seats
    assert match([pasted], [Entrant(1, ANA)]) == match([Named(ANA)], [Entrant(1, name)]) == [1]


def test_tags_that_tell_namesakes_apart_are_respected():
    both = [Named("Ana Lima (SP)"), Named("Ana Lima (RJ)")]
    assert match(both, [Entrant(1, ANA)]) == [None, None]
    assert match(both[:1], [Entrant(1, "Ana Lima (RJ)")]) == [None]


def test_one_players_second_list_is_not_given_to_a_namesake():
    enrolled, lists = [Named(ANA, "2"), Named(ANA, "1")], [Entrant(n, ANA, "1") for n in (7, 8)]
    assert match(enrolled, lists, namesakes_in_order=True) == [None, 8]

import pytest

from tournaments.judging.matching import Entrant, match, offers
from tournaments.judging.pasting.model import Named
from tournaments.judging.players import name_key

ENTRANTS = [
    Entrant(1, "Jörg Schröder"),
    Entrant(2, "Ana Lima", "A-1"),
    Entrant(3, "Ana Lima", "A-2"),
    Entrant(4, "Jonathan Mueller", "77"),
]


def test_case_accents_and_word_order_do_not_tell_names_apart():
    assert name_key("João Müller-Lima") == name_key(" MULLER LIMA,\tjoao")
    assert name_key("Ana Lima") != name_key("Ana Lim")


@pytest.mark.parametrize(
    ("named", "found"),
    [
        (Named("SCHROEDER, Joerg"), 1),
        (Named("Schroder, Jorg"), 1),
        (Named("Müller, Jonathan"), 4),
        (Named("Johnny M.", "77"), 4),
        (Named("77"), 4),
        (Named("Ana Lima", "a-2"), 3),
        (Named("Ana Lima"), None),
        (Named("Jonathon Mueller"), None),
        (Named("Ana Lima", "77"), None),
    ],
)
def test_only_a_sure_match_is_made(named, found):
    assert match([named], ENTRANTS) == [found]


def test_enrolled_namesakes_need_a_list_each():
    three = [Named("Ana Lima"), Named("Lima, Ana"), Named("ana lima")]
    assert match(three, ENTRANTS, namesakes_in_order=True) == [2, 3, None]


def test_a_choice_for_one_namesake_settles_the_other():
    assert match([Named("Ana Lima")] * 2, ENTRANTS, {0: 3}) == [3, 2]


def test_a_near_miss_is_offered_unless_its_list_has_a_seat():
    assert offers(["Jonathon Mueller", "Nora West"], ENTRANTS, set()) == [[ENTRANTS[3]], []]
    assert offers(["Jonathon Mueller"], ENTRANTS, {4}) == [[]]

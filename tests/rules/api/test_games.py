from random import Random

import pytest

URL = "/api/v1/games/"
each_game = pytest.mark.parametrize("game", ["duel-masters", "magic"])


@pytest.fixture
def post(client):
    return lambda **body: client.post(URL, body, content_type="application/json")


@each_game
@pytest.mark.parametrize("pick", [min, max, Random(3).choice], ids=["first", "last", "random"])
def test_picking_any_move_again_and_again_ends_the_game(post, game, pick):
    answer = post(game=game, seed=5, level="strong").json()
    while moves := answer["moves"]:
        assert answer["winner"] is None
        assert len(moves) > 1
        assert answer["state"]["opponent"]["zones"]["hand"]["cards"] == []
        answer = post(position=answer["position"], move=moves[pick(range(len(moves)))]["id"]).json()
    assert answer["winner"] in ("you", "opponent")
    assert post(position=answer["position"], move="pass").json() == {"move": ["The game is over."]}


@each_game
def test_a_seed_gives_one_game_on_this_site_and_another_elsewhere(post, game, settings):
    here = post(game=game, seed=1).json()
    assert post(game=game, seed="1").json() == here
    assert post(game=game, seed=2).json()["state"] != here["state"]
    settings.SECRET_KEY = "another site"
    assert post(game=game, seed=1).json()["state"] != here["state"]
    assert list(post(position=here["position"], move="pass").json()) == ["position"]


def test_moves_are_in_the_readers_language(post):
    assert (
        post(game="duel-masters", seed=1, lang="de").json()["moves"][-1]["text"] == "Nicht aufladen"
    )


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "game"),
        ({"game": "chess"}, "game"),
        ({"game": "magic", "level": "brutal"}, "level"),
        ({"game": "magic", "deck": "grove"}, "deck"),
        ({"game": "magic", "seed": "9" * 41}, "seed"),
        ({"move": "pass"}, "position"),
        ({"position": "x"}, "move"),
        ({"position": "ü~ü", "move": "pass"}, "position"),
        ({"position": "x" * 3001, "move": "pass"}, "position"),
    ],
)
def test_bad_input_names_its_field(post, body, field):
    answer = post(**body)
    assert (answer.status_code, list(answer.json())) == (400, [field])


def test_a_move_that_is_not_on_offer_is_refused(post):
    answer = post(position=post(game="magic", seed=1).json()["position"], move="concede")
    assert (answer.status_code, list(answer.json())) == (400, ["move"])

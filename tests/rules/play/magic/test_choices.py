from rules.play.engines import choices
from rules.play.situation import Situation
from tests.rules.play.magic.tables import BEAR, WOLF, creature, table


def test_each_of_two_double_blocked_attackers_has_its_damage_divided():
    attackers = [creature(key, 2, 9) for key in ("ogre", "troll")]
    blockers = [BEAR, WOLF, creature("elk", 2, 2), creature("boar", 2, 2)]
    position = table(attackers, blockers).play(
        "until declare_attackers; you attack ogre, troll; both pass; "
        "opponent block bear > ogre, wolf > ogre, elk > troll, boar > troll; both pass"
    )
    names = {position.card(each.key).id: each.key for each in blockers}
    moves = choices(Situation(position.game))
    assert {tuple(names[card] for card, amount in move.shares if amount) for move in moves} == {
        (one, other) for one in ("bear", "wolf") for other in ("elk", "boar")
    }

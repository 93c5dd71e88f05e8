"""Quick estimates of attacks and blocks, for the computer and the coach."""

from functools import lru_cache
from math import sqrt

from rules.play.magic.combat import Fighter, check_block
from rules.play.magic.keywords import Keyword
from rules.play.refusals import IllegalActionError

Army = tuple[Fighter, ...]
DEFEAT = -100.0


def worth(power: int, toughness: int, keywords: frozenset[Keyword]) -> float:
    return 1.5 + 0.8 * power + 0.5 * toughness + 0.6 * len(keywords)


def life_worth(life: int) -> float:
    """Rates a life total, in which the last points count for most."""
    return 4.5 * sqrt(life) if life > 0 else DEFEAT


def can_block(blocker: Fighter, attacker: Fighter) -> bool:
    try:
        check_block(attacker, [blocker])
    except IllegalActionError:
        return False
    return True


def kills(one: Fighter, other: Fighter) -> bool:
    """Tells whether one creature destroys the other in a fight between the two alone."""

    def is_deadly(source: Fighter, target: Fighter) -> bool:
        return source.power >= target.lethal_damage_from(source)

    too_slow = other.has(Keyword.FIRST_STRIKE) and not one.has(Keyword.FIRST_STRIKE)
    return is_deadly(one, other) and not (too_slow and is_deadly(other, one))


@lru_cache(maxsize=4096)
def plan_blocks(attackers: Army, blockers: Army, life: int) -> tuple[dict[str, str], float, int]:
    """Returns which attacker each blocker takes, what the trades gain the defender, and the life
    left.
    """
    blocks: dict[str, str] = {}
    material, life = 0.0, life - sum(attacker.power for attacker in attackers)
    fights = [(b.id, a.id, *fight) for a in attackers for b in blockers if (fight := _fight(a, b))]

    def gain(fight: tuple[str, str, float, int]) -> float:
        _, _, trade, saved = fight
        return trade + life_worth(life + saved) - life_worth(life) + 9 * saved * (life <= 0)

    while fights and gain(best := max(fights, key=gain)) > 0:
        blocker, attacker, trade, saved = best
        blocks[blocker], material, life = attacker, material + trade, life + saved
        fights = [fight for fight in fights if fight[0] != blocker and fight[1] != attacker]
    return blocks, material, life


@lru_cache(maxsize=256)
def plan_attack(
    ready: Army, own: Army, life: int, blockers: Army, rivals: Army, their_life: int
) -> Army:
    """Starts from an attack with everything, and holds creatures back while that looks better."""

    def outlook(attackers: Army) -> float:
        _, material, left = plan_blocks(attackers, blockers, their_life)
        if left <= 0:
            return -2 * DEFEAT
        home = tuple(c for c in own if c not in attackers or c.has(Keyword.VIGILANCE))
        _, answer, own_left = plan_blocks(rivals, home, life)
        return 0.6 * (life_worth(own_left) + min(answer, 0)) - material - life_worth(left)

    plan = ready
    while plan:
        smaller = max((tuple(c for c in plan if c is not held) for held in plan), key=outlook)
        if outlook(smaller) <= outlook(plan):
            break
        plan = smaller
    return max(plan, (), key=outlook)


@lru_cache(maxsize=4096)
def _fight(attacker: Fighter, blocker: Fighter) -> tuple[float, int] | None:
    if not can_block(blocker, attacker):
        return None
    won, lost = (worth(f.power, f.toughness, f.keywords) for f in (attacker, blocker))
    trade = kills(blocker, attacker) * won - kills(attacker, blocker) * lost
    tramples = attacker.has(Keyword.TRAMPLE)
    return trade, min(attacker.power, blocker.toughness) if tramples else attacker.power

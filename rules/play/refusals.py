"""Why an action is not allowed, as a value. `rules.tutorials.refusals` adds the words."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Reason(StrEnum):
    # These reasons apply to both games.
    GAME_OVER = auto()
    NOT_NOW = auto()
    NOT_IN_HAND = auto()
    NOT_YOUR_CREATURE = auto()
    BAD_TARGET = auto()
    NOT_ENOUGH_MANA = auto()
    SUMMONING_SICK = auto()
    TAPPED_ATTACKER = auto()
    TAPPED_BLOCKER = auto()
    CANNOT_ATTACK = auto()
    # These apply to Magic.
    NO_PRIORITY = auto()
    NOBODY_HAS_PRIORITY = auto()
    GAME_NOT_STARTED = auto()
    NO_MORE_MULLIGANS = auto()
    BOTTOM_COUNT = auto()
    DISCARD_TIMING = auto()
    DISCARD_COUNT = auto()
    NOT_A_LAND = auto()
    LAND_IS_NOT_CAST = auto()
    LAND_TIMING = auto()
    SECOND_LAND = auto()
    NO_MANA_ABILITY = auto()
    MISSING_COLOR = auto()
    NOT_YOUR_MAIN_PHASE = auto()
    STACK_NOT_EMPTY = auto()
    NO_SUCH_ABILITY = auto()
    LOYALTY_USED = auto()
    NOT_ENOUGH_LOYALTY = auto()
    HEXPROOF = auto()
    PROTECTED_TARGET = auto()
    ATTACK_TIMING = auto()
    BAD_DEFENDER = auto()
    DECLARED_TWICE = auto()
    NOT_ATTACKING = auto()
    CANNOT_BLOCK = auto()
    FLYING = auto()
    MENACE = auto()
    PROTECTED_ATTACKER = auto()
    DAMAGE_TOTAL = auto()
    LETHAL_FIRST = auto()
    # These apply to Duel Masters.
    STEP_IS_OVER = auto()
    STEP_IS_LATER = auto()
    SECOND_CHARGE = auto()
    WRONG_PAYMENT = auto()
    MISSING_CIVILIZATION = auto()
    NO_EVOLUTION_BASE = auto()
    UNTAPPED_TARGET = auto()
    NOT_A_BLOCKER = auto()
    ATTACK_IN_PROGRESS = auto()
    SHIELD_COUNT = auto()
    NO_SHIELD_TRIGGER = auto()
    # These refuse set-ups of the combat lab that no game could reach.
    TOO_MANY_CREATURES = auto()
    REPEATED_ID = auto()
    ALREADY_DESTROYED = auto()


@dataclass(frozen=True)
class Refusal:
    """The rule that forbids an action. `card` and `other` are ids; `number` is what was due."""

    reason: Reason
    rule: str
    card: str = ""
    other: str = ""
    number: int = 0


class IllegalActionError(Exception):
    """Carries a refusal up to the engine's entry point, which returns it."""

    def __init__(
        self, reason: Reason, rule: str, card: str = "", other: str = "", number: int = 0
    ) -> None:
        self.refusal = Refusal(reason, rule, card, other, number)
        super().__init__(self.refusal)

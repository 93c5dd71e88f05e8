"""Each step of a combat, laid out for the lab's page."""

from dataclasses import dataclass

from rules.play.magic.keywords import Color
from rules.play.magic.lab import Outcome, Stage
from rules.tutorials.lab.log import tell
from rules.tutorials.table.model import ShownCard


@dataclass(frozen=True)
class Combatant:
    card: ShownCard
    destroyed: bool
    removed: bool


@dataclass(frozen=True)
class Lane:
    attacker: Combatant
    blockers: list[Combatant]
    planeswalker: str
    """The one under attack, or "" for the player."""


@dataclass(frozen=True)
class Picture:
    stage: Stage
    lanes: list[Lane]
    log: list[tuple[str, str]]
    """Each sentence, with its rule."""


def pictures(outcome: Outcome) -> list[Picture]:
    return [
        Picture(
            stage,
            [
                Lane(
                    _combatant(stage, attack.attacker, "sword"),
                    [_combatant(stage, blocker, "shield") for blocker in attack.blockers],
                    attack.target,
                )
                for attack in outcome.attacks
            ],
            [(tell(event), event.rule) for event in stage.events],
        )
        for stage in outcome.stages
    ]


def _combatant(stage: Stage, card_id: str, art: str) -> Combatant:
    fighter = stage.fighters[card_id]
    card = ShownCard(
        id=card_id,
        name=card_id,
        kind="creature",
        art=art,
        colors=tuple(color for color in Color if color in fighter.colors),
        keyword_keys=fighter.keywords,
        power=fighter.power,
        toughness=fighter.toughness,
        damage=fighter.damage,
    )
    return Combatant(card, card_id in stage.destroyed, card_id in stage.removed)

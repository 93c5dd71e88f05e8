"""The combat lab: one combat on its own, from the declared blocks to the last damage."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from rules.play.magic.combat import (
    Attack,
    Combat,
    Division,
    Fighter,
    Hit,
    Route,
    check_attacker,
    check_block,
)
from rules.play.magic.keywords import Keyword
from rules.play.magic.state import Step
from rules.play.refusals import IllegalActionError, Reason, Refusal

MAX_CREATURES = 50
MAX_NUMBER = 9999
PLAYER = ""
"""The defending player as a target. No creature's id is empty, so none can be mistaken for it."""


@dataclass(frozen=True)
class Attacker:
    fighter: Fighter
    attacks: str = PLAYER


@dataclass(frozen=True)
class Blocker:
    fighter: Fighter
    blocks: str
    removed: bool = False
    """It leaves combat after blocking, before any damage."""
    assigned_damage: int | None = None
    """What its attacker assigns to it the first time that the attacker deals damage."""
    second_assigned_damage: int | None = None
    """What an attacker with double strike assigns to it the second time."""


@dataclass(frozen=True)
class Planeswalker:
    id: str
    loyalty: int


@dataclass(frozen=True)
class Setup:
    attackers: Sequence[Attacker]
    blockers: Sequence[Blocker] = ()
    planeswalkers: Sequence[Planeswalker] = ()

    @property
    def fighters(self) -> list[Fighter]:
        return [a.fighter for a in self.attackers] + [b.fighter for b in self.blockers]


class Happening(StrEnum):
    """What the log tells, besides the `Route` of each creature's damage."""

    NOT_BLOCKED = auto()
    BLOCKS = auto()
    REMOVED = auto()
    PREVENTED = auto()
    LIFELINK = auto()
    DESTROYED = auto()
    DEATHTOUCHED = auto()
    INDESTRUCTIBLE = auto()
    NO_LOYALTY = auto()


RULES: dict[Route | Happening, str] = {
    Route.UNBLOCKED: "CR 510.1b",
    Route.TO_BLOCKER: "CR 510.1c",
    Route.TO_ATTACKER: "CR 510.1d",
    Route.TRAMPLE: "CR 702.19b",
    Route.TRAMPLE_NO_BLOCKERS: "CR 702.19d",
    Route.NO_POWER: "CR 510.1a",
    Route.BLOCKERS_GONE: "CR 509.1h",
    Route.TARGET_GONE: "CR 510.1b",
    Route.ATTACKER_GONE: "CR 510.1d",
    Happening.NOT_BLOCKED: "CR 509.1h",
    Happening.BLOCKS: "CR 509.1g",
    Happening.REMOVED: "CR 506.4",
    Happening.PREVENTED: "CR 702.16e",
    Happening.LIFELINK: "CR 702.15b",
    Happening.DESTROYED: "CR 704.5g",
    Happening.DEATHTOUCHED: "CR 704.5h",
    Happening.INDESTRUCTIBLE: "CR 702.12b",
    Happening.NO_LOYALTY: "CR 704.5i",
}


@dataclass(frozen=True)
class Event:
    kind: Route | Happening
    card: str
    other: str = ""
    number: int = 0

    @property
    def rule(self) -> str:
        return RULES[self.kind]


@dataclass(frozen=True)
class DefaultDivision:
    """A division of damage that was the attacking player's to choose, and that the lab chose."""

    step: Step
    attacker: str
    blockers: tuple[str, ...]
    is_second_strike: bool

    @property
    def rule(self) -> str:
        return RULES[Route.TO_BLOCKER if len(self.blockers) > 1 else Route.TRAMPLE]


@dataclass(frozen=True)
class Stage:
    """One step of the combat: what happened in it, and how all stands afterwards."""

    step: Step
    events: tuple[Event, ...]
    fighters: Mapping[str, Fighter]
    loyalty: Mapping[str, int]
    removed: frozenset[str]
    destroyed: tuple[str, ...] = ()
    hits: tuple[Hit, ...] = ()
    """All the damage so far."""

    @property
    def player_damage(self) -> int:
        return sum(hit.dealt for hit in self.hits if hit.target == PLAYER)


@dataclass(frozen=True)
class Outcome:
    attacks: tuple[Attack, ...]
    stages: tuple[Stage, ...]
    default_divisions: tuple[DefaultDivision, ...]

    @property
    def final(self) -> Stage:
        return self.stages[-1]

    @property
    def life_gained(self) -> int:
        return sum(hit.life_gained for hit in self.final.hits)

    @property
    def attacker_life_gained(self) -> int:
        attackers = {attack.attacker for attack in self.attacks}
        return sum(hit.life_gained for hit in self.final.hits if hit.source.id in attackers)

    @property
    def defender_life_gained(self) -> int:
        return self.life_gained - self.attacker_life_gained


def resolve(setup: Setup) -> Outcome | Refusal:
    try:
        _check_setup(setup)
        return _fight(setup, _declare(setup))
    except IllegalActionError as error:
        return error.refusal


def _check_setup(setup: Setup) -> None:
    if len(setup.fighters) > MAX_CREATURES:
        raise IllegalActionError(Reason.TOO_MANY_CREATURES, "", number=MAX_CREATURES)
    ids = Counter([f.id for f in setup.fighters] + [walker.id for walker in setup.planeswalkers])
    for repeated in (card_id for card_id, count in ids.items() if count > 1):
        raise IllegalActionError(Reason.REPEATED_ID, "", repeated)
    for dead in (fighter for fighter in setup.fighters if fighter.is_destroyed):
        raise IllegalActionError(Reason.ALREADY_DESTROYED, "CR 704.5g", dead.id)


def _declare(setup: Setup) -> tuple[Attack, ...]:
    groups: dict[str, list[Fighter]] = {attacker.fighter.id: [] for attacker in setup.attackers}
    for blocker in setup.blockers:
        if blocker.blocks not in groups:
            raise IllegalActionError(
                Reason.NOT_ATTACKING, "CR 509.1a", blocker.fighter.id, blocker.blocks
            )
        groups[blocker.blocks].append(blocker.fighter)
    attacks = []
    for attacker in setup.attackers:
        fighter, blockers = attacker.fighter, groups[attacker.fighter.id]
        if attacker.attacks not in (PLAYER, *(walker.id for walker in setup.planeswalkers)):
            raise IllegalActionError(Reason.BAD_DEFENDER, "CR 506.3", fighter.id, attacker.attacks)
        check_attacker(fighter)
        check_block(fighter, blockers)
        attacks.append(Attack(fighter.id, attacker.attacks, tuple(b.id for b in blockers)))
    return tuple(attacks)


def _fight(setup: Setup, attacks: tuple[Attack, ...]) -> Outcome:
    removed = [blocker.fighter.id for blocker in setup.blockers if blocker.removed]
    stages = [
        Stage(
            Step.DECLARE_BLOCKERS,
            (*_block_events(attacks), *(Event(Happening.REMOVED, card) for card in removed)),
            fighters={fighter.id: fighter for fighter in setup.fighters},
            loyalty={walker.id: walker.loyalty for walker in setup.planeswalkers},
            removed=frozenset(removed),
        )
    ]
    defaults: list[DefaultDivision] = []

    def strike(step: Step, strikers: frozenset[str], struck: frozenset[str]) -> None:
        combat, division = _combat(attacks, stages[-1]), _division(setup.blockers, struck)
        stages.append(_deal(stages[-1], step, combat.hits(strikers, division)))
        defaults.extend(
            DefaultDivision(step, attack.attacker, attack.blockers, attack.attacker in struck)
            for attack in combat.left_to_default(strikers, division)
        )

    if first := _combat(attacks, stages[-1]).first_strikers():
        strike(Step.FIRST_STRIKE_DAMAGE, first, struck=frozenset())
    strike(Step.COMBAT_DAMAGE, _combat(attacks, stages[-1]).regular_strikers(first), struck=first)
    return Outcome(attacks, tuple(stages), tuple(defaults))


def _division(blockers: Sequence[Blocker], struck: frozenset[str]) -> Division:
    """Returns the shares given for a step, before which the creatures in `struck` have dealt
    damage.
    """
    shares = {
        b.fighter.id: b.second_assigned_damage if b.blocks in struck else b.assigned_damage
        for b in blockers
    }
    return {blocker: share for blocker, share in shares.items() if share is not None}


def _block_events(attacks: Sequence[Attack]) -> Iterator[Event]:
    for attack in attacks:
        if not attack.blockers:
            yield Event(Happening.NOT_BLOCKED, attack.attacker)
        for blocker in attack.blockers:
            yield Event(Happening.BLOCKS, blocker, attack.attacker)


def _combat(attacks: tuple[Attack, ...], stage: Stage) -> Combat:
    gone = stage.removed.union(stage.destroyed)
    fighters = {card: fighter for card, fighter in stage.fighters.items() if card not in gone}
    walkers = (walker for walker, loyalty in stage.loyalty.items() if loyalty)
    return Combat(attacks, fighters, frozenset([PLAYER, *walkers]))


def _deal(before: Stage, step: Step, hits: Sequence[tuple[Route, Hit]]) -> Stage:
    fighters, loyalty, events = dict(before.fighters), dict(before.loyalty), []
    for route, hit in hits:
        events.append(Event(route, hit.source.id, hit.target, hit.amount))
        if hit.prevented:
            events.append(Event(Happening.PREVENTED, hit.source.id, hit.target, hit.amount))
        if hit.life_gained:
            events.append(Event(Happening.LIFELINK, hit.source.id, number=hit.life_gained))
        if hit.target in fighters:
            fighters[hit.target] = hit.marked_on(fighters[hit.target])
        elif hit.target in loyalty:
            loyalty[hit.target] = max(loyalty[hit.target] - hit.dealt, 0)
    hurt = {hit.target for _, hit in hits if hit.dealt}
    doomed = [f for f in fighters.values() if f.id in hurt and f.has_lethal_damage]
    events += map(_fate, doomed)
    events += [Event(Happening.NO_LOYALTY, w) for w in loyalty if w in hurt and not loyalty[w]]
    return Stage(
        step,
        tuple(events),
        fighters,
        loyalty,
        before.removed,
        destroyed=(*before.destroyed, *(fighter.id for fighter in doomed if fighter.is_destroyed)),
        hits=(*before.hits, *(hit for _, hit in hits)),
    )


def _fate(fighter: Fighter) -> Event:
    if fighter.has(Keyword.INDESTRUCTIBLE):
        return Event(Happening.INDESTRUCTIBLE, fighter.id)
    if fighter.damage >= fighter.toughness:
        return Event(Happening.DESTROYED, fighter.id, number=fighter.damage)
    return Event(Happening.DEATHTOUCHED, fighter.id)

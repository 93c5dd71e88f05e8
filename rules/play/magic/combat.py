"""Blocks and combat damage. The game and the combat lab both fight through this module."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from rules.play.magic.keywords import PROTECTION_FROM, Color, Keyword
from rules.play.refusals import IllegalActionError, Reason

Division = Mapping[str, int]
"""The damage that the attacking player assigns to each blocker. What is left tramples over."""


@dataclass(frozen=True)
class Fighter:
    """Something that deals or takes damage, with its characteristics as they are now."""

    id: str
    power: int
    toughness: int
    keywords: frozenset[Keyword] = frozenset()
    colors: frozenset[Color] = frozenset()
    damage: int = 0
    deathtouched: bool = False
    is_creature: bool = True

    def has(self, *keywords: Keyword) -> bool:
        return not self.keywords.isdisjoint(keywords)

    def is_protected_from(self, source: "Fighter") -> bool:
        by_color = self.has(*(PROTECTION_FROM[color] for color in source.colors))
        return by_color or (source.is_creature and self.has(Keyword.PROTECTION))

    def lethal_damage_from(self, source: "Fighter") -> int:
        """Protection and indestructible do not change this (702.19b); deathtouch does (702.2c)."""
        left = max(self.toughness - self.damage, 0)
        return min(left, 1) if source.has(Keyword.DEATHTOUCH) else left

    @property
    def has_lethal_damage(self) -> bool:
        """Tells whether it has lethal damage, or any damage from a source with deathtouch
        (704.5g-h).
        """
        return self.damage >= self.toughness or self.deathtouched

    @property
    def is_destroyed(self) -> bool:
        return self.has_lethal_damage and not self.has(Keyword.INDESTRUCTIBLE)


@dataclass(frozen=True)
class Attack:
    """As declared. Blockers stay listed after they leave, as the attacker stays blocked."""

    attacker: str
    target: str
    blockers: tuple[str, ...] = ()


class Route(StrEnum):
    """Why damage went where it did, or why there was none."""

    UNBLOCKED = auto()
    TO_BLOCKER = auto()
    TO_ATTACKER = auto()
    TRAMPLE = auto()
    TRAMPLE_NO_BLOCKERS = auto()
    NO_POWER = auto()
    BLOCKERS_GONE = auto()
    TARGET_GONE = auto()
    ATTACKER_GONE = auto()


@dataclass(frozen=True)
class Hit:
    source: Fighter
    target: str = ""
    amount: int = 0
    prevented: bool = False

    @property
    def dealt(self) -> int:
        return 0 if self.prevented else self.amount

    @property
    def life_gained(self) -> int:
        return self.dealt if self.source.has(Keyword.LIFELINK) else 0

    def marked_on(self, creature: Fighter) -> Fighter:
        deadly = self.dealt > 0 and self.source.has(Keyword.DEATHTOUCH)
        return replace(
            creature,
            damage=creature.damage + self.dealt,
            deathtouched=creature.deathtouched or deadly,
        )


def hit_on(target: Fighter, source: Fighter, amount: int) -> Hit:
    return Hit(source, target.id, amount, prevented=target.is_protected_from(source))


def check_attacker(attacker: Fighter) -> None:
    if attacker.has(Keyword.DEFENDER):
        raise IllegalActionError(Reason.CANNOT_ATTACK, "CR 702.3b", attacker.id)


def check_block(attacker: Fighter, blockers: Sequence[Fighter]) -> None:
    for blocker in blockers:
        if blocker.has(Keyword.CANT_BLOCK):
            raise IllegalActionError(Reason.CANNOT_BLOCK, "CR 509.1b", blocker.id)
        if attacker.has(Keyword.FLYING) and not blocker.has(Keyword.FLYING, Keyword.REACH):
            raise IllegalActionError(Reason.FLYING, "CR 702.9b", blocker.id, attacker.id)
        if attacker.is_protected_from(blocker):
            raise IllegalActionError(
                Reason.PROTECTED_ATTACKER, "CR 702.16f", blocker.id, attacker.id
            )
    if attacker.has(Keyword.MENACE) and len(blockers) == 1:
        raise IllegalActionError(Reason.MENACE, "CR 702.111b", blockers[0].id, attacker.id)


@dataclass(frozen=True)
class Combat:
    """A combat as a damage step begins. `fighters` and `targets` hold what is still in it."""

    attacks: tuple[Attack, ...]
    fighters: Mapping[str, Fighter]
    targets: frozenset[str]

    def first_strikers(self) -> frozenset[str]:
        """Returns who deals damage in the first-strike step. With nobody, there is no such step."""
        early = (Keyword.FIRST_STRIKE, Keyword.DOUBLE_STRIKE)
        return frozenset(f.id for f in self.fighters.values() if f.has(*early))

    def regular_strikers(self, struck_first: frozenset[str]) -> frozenset[str]:
        """Lists those that did not strike first, and those that now have double strike (510.4)."""
        return frozenset(
            fighter.id
            for fighter in self.fighters.values()
            if fighter.id not in struck_first or fighter.has(Keyword.DOUBLE_STRIKE)
        )

    def blockers_of(self, attack: Attack) -> list[Fighter]:
        return [self.fighters[b] for b in attack.blockers if b in self.fighters]

    def offers_a_choice(self, strikers: frozenset[str]) -> bool:
        """Tells whether some attacker's damage can be divided in more than one way."""
        return any(
            len(blockers := self.blockers_of(attack)) > 1 or (blockers and self._tramples(attack))
            for attack in self.attacks
            if attack.attacker in strikers and self.fighters[attack.attacker].power > 0
        )

    def left_to_default(self, strikers: frozenset[str], division: Division) -> Iterator[Attack]:
        """Returns the attacks whose damage has several legal divisions, of which `division` picks
        none.
        """
        for attack in self.attacks:
            blockers = self.blockers_of(attack)
            if attack.attacker not in strikers or any(b.id in division for b in blockers):
                continue
            attacker = self.fighters[attack.attacker]
            lethal = sum(blocker.lethal_damage_from(attacker) for blocker in blockers)
            has_excess = blockers and self._tramples(attack) and attacker.power > lethal
            if has_excess or (len(blockers) > 1 and attacker.power > 0):
                yield replace(attack, blockers=tuple(blocker.id for blocker in blockers))

    def hits(self, strikers: frozenset[str], division: Division) -> list[tuple[Route, Hit]]:
        """Returns all the damage of one step, attackers' first (510.1).

        It is dealt at once (510.2).
        """
        hits = [
            hit
            for attack in self.attacks
            if attack.attacker in strikers
            for hit in self._attacker_hits(attack, division)
        ]
        return hits + [
            self._blocker_hit(blocker, attack)
            for attack in self.attacks
            for blocker in self.blockers_of(attack)
            if blocker.id in strikers
        ]

    def _tramples(self, attack: Attack) -> bool:
        # Damage meant for a planeswalker that has left does not move on to the player (702.19f).
        return self.fighters[attack.attacker].has(Keyword.TRAMPLE) and attack.target in self.targets

    def _attacker_hits(self, attack: Attack, division: Division) -> Iterator[tuple[Route, Hit]]:
        attacker, blockers = self.fighters[attack.attacker], self.blockers_of(attack)
        if attacker.power <= 0:
            yield Route.NO_POWER, Hit(attacker)
        elif blockers:
            shares = _shares(attacker, blockers, self._tramples(attack), division)
            for blocker, share in zip(blockers, shares, strict=True):
                if share:
                    yield Route.TO_BLOCKER, hit_on(blocker, attacker, share)
            if excess := attacker.power - sum(shares):
                yield Route.TRAMPLE, Hit(attacker, attack.target, excess)
        elif attack.target not in self.targets:
            yield Route.TARGET_GONE, Hit(attacker)
        elif not attack.blockers:
            yield Route.UNBLOCKED, Hit(attacker, attack.target, attacker.power)
        elif self._tramples(attack):
            yield Route.TRAMPLE_NO_BLOCKERS, Hit(attacker, attack.target, attacker.power)
        else:
            yield Route.BLOCKERS_GONE, Hit(attacker)

    def _blocker_hit(self, blocker: Fighter, attack: Attack) -> tuple[Route, Hit]:
        if blocker.power <= 0:
            return Route.NO_POWER, Hit(blocker)
        if attack.attacker not in self.fighters:
            return Route.ATTACKER_GONE, Hit(blocker)
        return Route.TO_ATTACKER, hit_on(self.fighters[attack.attacker], blocker, blocker.power)


def _shares(
    attacker: Fighter, blockers: Sequence[Fighter], tramples: bool, division: Division
) -> list[int]:
    if not any(blocker.id in division for blocker in blockers):
        return _lethal_in_order(attacker, blockers, tramples)
    shares = [division.get(blocker.id, 0) for blocker in blockers]
    excess = attacker.power - sum(shares)
    if excess < 0 or min(shares) < 0 or (excess and not tramples):
        raise IllegalActionError(
            Reason.DAMAGE_TOTAL, "CR 510.1c", attacker.id, number=attacker.power
        )
    for blocker, share in zip(blockers, shares, strict=True):
        if excess and share < (lethal := blocker.lethal_damage_from(attacker)):
            raise IllegalActionError(
                Reason.LETHAL_FIRST, "CR 702.19b", attacker.id, blocker.id, lethal
            )
    return shares


def _lethal_in_order(attacker: Fighter, blockers: Sequence[Fighter], tramples: bool) -> list[int]:
    shares, left = [], attacker.power
    for blocker in blockers:
        shares.append(min(left, blocker.lethal_damage_from(attacker)))
        left -= shares[-1]
    if not tramples:
        # All of the damage must be assigned, which matters to lifelink.
        shares[-1] += left
    return shares

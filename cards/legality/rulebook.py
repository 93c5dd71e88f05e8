"""All that verdicts depend on, and the part of it that applies to one format on one day."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from cards.legality.card_limits import limits_on
from cards.legality.formats import FORMATS, Format, Rotation, with_house_rules
from cards.legality.history.bans import History, Status
from cards.legality.history.observed import Observed
from cards.legality.history.statuses import LEGAL, Legalities, Legality
from cards.legality.house_rules import HouseRules
from cards.legality.memo import Memo
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.traits import ANY_NUMBER, traits


class HallOfFameLimit(Struct, frozen=True):
    """An entry of Duel Masters' Hall of Fame. With `together_with`, it bars only the pair."""

    card: str
    limit: int
    together_with: str = ""


class Rulebook:
    """Never changes once built, so what it has worked out about a card stays true."""

    def __init__(
        self,
        pools: Mapping[Game, CardPool],
        history: History,
        hall_of_fame: tuple[HallOfFameLimit, ...] = (),
        observed: Observed | None = None,
        rotations: Mapping[str, list[Rotation]] | None = None,
    ) -> None:
        """`rotations` are the operator's, by format. One replaces ours with the same oldest set."""
        self.observed = observed or Observed()
        self._rotations = rotations or {}
        self.pools = pools
        self.history = history
        self.hall_of_fame = hall_of_fame
        self._legalities = Memo(self._legalities_in)
        self.shared_by_days: dict[Legalities, _Allowances] = {}
        self._days = Memo[tuple[str, date, HouseRules | None], FormatDay](
            lambda key: FormatDay(self, self._legalities[key[0]], *key[1:]), limit=200
        )

    def on(self, deck_format: Format, day: date) -> "FormatDay":
        return self._days[deck_format.key, day, deck_format.house]

    def _legalities_in(self, format_key: str) -> Legalities:
        deck_format = FORMATS[format_key]
        if entered := self._rotations.get(format_key):
            by_set = {each.oldest: each for each in (*deck_format.rotations, *entered)}
            in_order = tuple(sorted(by_set.values(), key=lambda rotation: rotation.on))
            deck_format = replace(deck_format, rotations=in_order)
        data = self.pools[deck_format.game].data
        return Legalities(deck_format, data, self.history, self.observed)


class FormatDay:
    def __init__(
        self, rulebook: Rulebook, legalities: Legalities, day: date, house: HouseRules | None = None
    ) -> None:
        self.rulebook = rulebook
        self.format = with_house_rules(legalities.format, house)
        self.pool = rulebook.pools[self.format.game]
        self.day = day
        self.covered = legalities.covered
        self._legalities = legalities
        # The last day whose bans are known. A format without a ban list has none to learn.
        self.known_until = max(
            self.pool.data.as_of,
            rulebook.history.checked_until.get(self.format.key, date.min),
            day if self.format.any_card else date.min,
        )
        # What the operator has entered for later days, soonest first.
        self.announced = [
            change
            for change in rulebook.history.by_operator
            if change.format == self.format.key and change.effective > day
        ]
        shared = {} if house else rulebook.shared_by_days
        if not (allowances := shared.get(legalities)):
            allowances = shared[legalities] = _Allowances(self, legalities)
        # How many copies of a card break no limit, wherever they are.
        self.copies_allowed: Memo[Card, int] = Memo(
            lambda card: allowances.by_legality[card, self.legality(card)], limit=3_000
        )
        self.copies_allowed_between = allowances.between

    def legality(self, card: Card) -> Legality:
        legality, house = self._legalities.on(card, self.day), self.format.house
        if house is None or legality is LEGAL:
            return legality
        is_listed = legality.status is not Status.NOT_LEGAL and not legality.in_doubt
        is_freed = card.name in house.allowed or card.name in house.restricted
        return LEGAL if is_freed or (house.no_ban_list and is_listed) else legality

    def is_playable(self, card: Card) -> bool:
        return self.legality(card).is_playable

    def copy_limit(self, card: Card) -> int:
        if self.format.max_copies is None:
            return ANY_NUMBER
        return traits(card).copy_limit or self.format.max_copies


class _Allowances:
    """The lowest of each card's limits, in the forms that all days of a format can share."""

    def __init__(self, rules: FormatDay, legalities: Legalities) -> None:
        self.by_legality = Memo[tuple[Card, Legality], int](
            lambda key: _lowest_limit(rules, *key), limit=10_000
        )
        # Two days, and the allowance on every day between them.
        self.between = Memo[Card, tuple[date, date, int]](
            lambda card: (*legalities.legal_between[card], _lowest_limit(rules, card, LEGAL)),
            limit=10_000,
        )


def _lowest_limit(rules: FormatDay, card: Card, legality: Legality) -> int:
    limits = limits_on(rules, card, legality)
    return 0 if traits(card).extra else min([limit.most for limit in limits])

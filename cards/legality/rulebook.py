"""All that verdicts depend on, and the part of it that applies to one format on one day."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from cards.legality.brackets.combos import Combos
from cards.legality.card_limits import limits_on
from cards.legality.formats import FORMATS, Format, Rotation, with_house_rules
from cards.legality.history.bans import History, Status
from cards.legality.history.confirmations import Confirmation
from cards.legality.history.observed import Observed
from cards.legality.history.statuses import LEGAL, Legalities, Legality
from cards.legality.house_rules import HouseRules
from cards.legality.memo import Cache, Memo
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.traits import ANY_NUMBER, traits

# The last known ban list is trusted for this long.
BANS_TRUSTED_FOR = timedelta(days=7)
# The rules of a day take about this much memory, with long house rules and before any card.
_DAY_BYTES = 20_000


class HallOfFameLimit(Struct, frozen=True):
    """An entry of Duel Masters' Hall of Fame. With `together_with`, it bars only the pair."""

    card: str
    limit: int
    together_with: str = ""
    entered_on: date | None = None


_DayKey = tuple[str, date, HouseRules | None, date, Confirmation | None]


class Rulebook:
    """The cards, bans and rotations. It never changes once built, so its caches stay right."""

    def __init__(
        self,
        pools: Mapping[Game, CardPool],
        history: History,
        hall_of_fame: tuple[HallOfFameLimit, ...] = (),
        observed: Observed | None = None,
        rotations: Mapping[str, list[Rotation]] | None = None,
        confirmations: tuple[Confirmation, ...] = (),
        load_combos: Callable[[], Combos | None] = lambda: None,
    ) -> None:
        """`rotations` are the operator's, by format. One replaces ours with the same oldest set."""
        self.observed = observed or Observed()
        self._rotations = rotations or {}
        self.pools = pools
        self.history = history
        self.hall_of_fame = hall_of_fame
        self.confirmations = confirmations
        self._load_combos = load_combos
        self._legalities = Memo(self.legalities_in)
        self.shared_by_days: dict[Legalities, _Allowances] = {}
        self._days = Cache[_DayKey, FormatDay](
            lambda key: FormatDay(self, self._legalities[key[0]], *key[1:]), entry_bytes=_DAY_BYTES
        )

    @cached_property
    def combos(self) -> Combos | None:
        """The known combos. Few checks need them, so they are loaded on first use."""
        return self._load_combos()

    def on(
        self,
        deck_format: Format,
        day: date,
        today: date | None = None,
        confirmation: Confirmation | None = None,
    ) -> "FormatDay":
        """The rules for a day. Without `today`, the day is taken to have come.

        `confirmation` is an organiser's, and counts beside the operator's.
        """
        bans_needed_until = min(day, today) if today else day
        return self._days[deck_format.key, day, deck_format.house, bans_needed_until, confirmation]

    def afresh(self) -> "Rulebook":
        """The same rulebook, with empty caches."""
        bans = self.history, self.hall_of_fame, self.observed
        return Rulebook(self.pools, *bans, self._rotations, self.confirmations, self._load_combos)

    def legalities_in(self, format_key: str) -> Legalities:
        """A new `Legalities` for the format, with empty caches."""
        deck_format = FORMATS[format_key]
        if entered := self._rotations.get(format_key):
            by_set = {each.oldest: each for each in (*deck_format.rotations, *entered)}
            in_order = tuple(sorted(by_set.values(), key=lambda rotation: rotation.on))
            deck_format = replace(deck_format, rotations=in_order)
        pool = self.pools[deck_format.game]
        return Legalities(deck_format, pool.data, self.history, self.observed, pool)


class FormatDay:
    """The rules of one format on one day."""

    def __init__(
        self,
        rulebook: Rulebook,
        legalities: Legalities,
        day: date,
        house: HouseRules | None,
        bans_needed_until: date,
        confirmation: Confirmation | None,
    ) -> None:
        self.rulebook = rulebook
        self.format = with_house_rules(legalities.format, house)
        self.pool = rulebook.pools[self.format.game]
        self.day = day
        self.covered = legalities.covered
        self._legalities = legalities
        # Nobody can know of bans that are still to be announced, so this is never after today.
        self._bans_needed_until = bans_needed_until
        on_record = self._bans_on_record_until()
        latest = self._latest_confirmation(confirmation)
        # The confirmation that the verdict rests on, where the site's own record ends earlier.
        self.confirmation = latest if latest and on_record < min(latest.until, day) else None
        # The last day whose bans are known.
        self.known_until = max(on_record, latest.until) if latest else on_record
        self.bans_are_known = bans_needed_until - self.known_until <= BANS_TRUSTED_FOR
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
        self.copies_allowed: Cache[Card, int] = Cache(
            lambda card: allowances.by_legality[card, self.legality(card)]
        )
        self.copies_allowed_between = allowances.between

    def in_format(self, other: Format) -> "FormatDay":
        """Another format's rules on the same day."""
        return self.rulebook.on(other, self.day, self._bans_needed_until)

    def _bans_on_record_until(self) -> date:
        days = [self.pool.data.as_of, self.rulebook.history.checked_until.get(self.format.key)]
        if not self.format.has_ban_list:
            days.append(self.day)
        elif "hall_of_fame" in self.format.checks:
            days += [entry.entered_on for entry in self.rulebook.hall_of_fame]
        return max(filter(None, days))

    def _latest_confirmation(self, organisers: Confirmation | None) -> Confirmation | None:
        keys = {self.format.key, ""} if self.format.game is Game.MAGIC else {self.format.key}
        given = filter(None, (*self.rulebook.confirmations, organisers))
        fitting = [each for each in given if each.format in keys]
        return max(fitting, key=lambda each: each.until, default=None)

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
        self.by_legality = Cache[tuple[Card, Legality], int](lambda key: _lowest_limit(rules, *key))
        # Two days, and the allowance on every day between them.
        self.between = Cache[Card, tuple[date, date, int]](
            lambda card: (*legalities.legal_between[card], _lowest_limit(rules, card, LEGAL)),
        )


def _lowest_limit(rules: FormatDay, card: Card, legality: Legality) -> int:
    limits = limits_on(rules, card, legality)
    return 0 if traits(card).extra else min([limit.most for limit in limits])

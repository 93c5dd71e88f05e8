"""All that verdicts depend on, and the part of it that applies to one format on one day."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from cards.legality.bans import History, Status
from cards.legality.card import Card, Game
from cards.legality.card_limits import limits_on
from cards.legality.formats import FORMATS, Format, Rotation, with_house_rules
from cards.legality.house_rules import HouseRules
from cards.legality.memo import Memo
from cards.legality.observed import Observed
from cards.legality.pool import CardPool
from cards.legality.standing import LEGAL, Standing, Standings
from cards.legality.traits import ANY_NUMBER, traits


class FamedCard(Struct, frozen=True):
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
        hall_of_fame: tuple[FamedCard, ...] = (),
        observed: Observed | None = None,
        rotations: Mapping[str, list[Rotation]] | None = None,
    ) -> None:
        """`rotations` are the operator's, by format. One replaces ours with the same oldest set."""
        self.observed = observed or Observed()
        self._rotations = rotations or {}
        self.pools = pools
        self.history = history
        self.hall_of_fame = hall_of_fame
        self._standings = Memo(self._standings_in)
        self.shared_by_days: dict[Standings, _Allowances] = {}
        self._days = Memo[tuple[str, date, HouseRules | None], FormatDay](
            lambda key: FormatDay(self, self._standings[key[0]], *key[1:]), limit=200
        )

    def on(self, deck_format: Format, day: date) -> "FormatDay":
        return self._days[deck_format.key, day, deck_format.house]

    def _standings_in(self, format_key: str) -> Standings:
        deck_format = FORMATS[format_key]
        if entered := self._rotations.get(format_key):
            by_set = {each.oldest: each for each in (*deck_format.rotations, *entered)}
            in_order = tuple(sorted(by_set.values(), key=lambda rotation: rotation.on))
            deck_format = replace(deck_format, rotations=in_order)
        data = self.pools[deck_format.game].data
        return Standings(deck_format, data, self.history, self.observed)


class FormatDay:
    def __init__(
        self, rulebook: Rulebook, standings: Standings, day: date, house: HouseRules | None = None
    ) -> None:
        self.rulebook = rulebook
        self.format = with_house_rules(standings.format, house)
        self.pool = rulebook.pools[self.format.game]
        self.day = day
        self.covered = standings.covered
        self._standings = standings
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
        if not (allowances := shared.get(standings)):
            allowances = shared[standings] = _Allowances(self, standings)
        # How many copies of a card break no limit, wherever they are.
        self.unremarkable: Memo[Card, int] = Memo(
            lambda card: allowances.by_standing[card, self.standing(card)], limit=3_000
        )
        self.unremarkable_between = allowances.between

    def standing(self, card: Card) -> Standing:
        standing, house = self._standings.on(card, self.day), self.format.house
        if house is None or standing is LEGAL:
            return standing
        is_listed = standing.status is not Status.NOT_LEGAL and not standing.in_doubt
        is_freed = card.name in house.allowed or card.name in house.restricted
        return LEGAL if is_freed or (house.no_ban_list and is_listed) else standing

    def is_playable(self, card: Card) -> bool:
        return self.standing(card).is_playable

    def copy_limit(self, card: Card) -> int:
        if self.format.max_copies is None:
            return ANY_NUMBER
        return traits(card).copy_limit or self.format.max_copies


class _Allowances:
    """The lowest of each card's limits, in the forms that all days of a format can share."""

    def __init__(self, rules: FormatDay, standings: Standings) -> None:
        self.by_standing = Memo[tuple[Card, Standing], int](
            lambda key: _lowest_limit(rules, *key), limit=10_000
        )
        # Two days, and the allowance on every day between them.
        self.between = Memo[Card, tuple[date, date, int]](
            lambda card: (*standings.legal_between[card], _lowest_limit(rules, card, LEGAL)),
            limit=10_000,
        )


def _lowest_limit(rules: FormatDay, card: Card, standing: Standing) -> int:
    limits = limits_on(rules, card, standing)
    return 0 if traits(card).extra else min([limit.most for limit in limits])

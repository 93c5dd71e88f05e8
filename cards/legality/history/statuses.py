"""A card's legality in one format on one day.

Card data says what was legal on the day that it was made. Earlier imports, printing dates,
rotations and the ban history carry that to other days; docs/formats.md states the model.
"""

from datetime import date, timedelta
from enum import StrEnum

from msgspec import Struct

from cards.legality.formats import Format, Rotation
from cards.legality.history.bans import Change, History, Status
from cards.legality.history.observed import Observed, Span
from cards.legality.memo import Cache
from cards.legality.pool.card import Card, CardData
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.rebalanced import REVERTED_ON, is_rebalanced, rebalanced_version

PRERELEASE = timedelta(days=7)
# How long card data may take to catch up with an announcement that an operator entered.
DATA_LAG = timedelta(days=7)


class Why(StrEnum):
    NOT_YET = "not_yet"
    ROTATED = "rotated"
    REVERTED = "reverted"
    # The legality is in doubt: a rotation or a ban fell on a day that is not known.
    ROTATION_DAY_UNKNOWN = "rotation_day_unknown"
    CHANGE_DAY_UNKNOWN = "change_day_unknown"
    BETWEEN_IMPORTS = "between_imports"


class Legality(Struct, frozen=True, gc=False):
    status: Status
    # The day of the ban, the rotation or the card's arrival, where it is known.
    since: date | None = None
    why: Why | None = None
    # With `since`, the days of two imports that disagree.
    until: date | None = None

    @property
    def is_playable(self) -> bool:
        return self.status not in (Status.BANNED, Status.NOT_LEGAL)

    @property
    def in_doubt(self) -> bool:
        return self.why in (Why.ROTATION_DAY_UNKNOWN, Why.CHANGE_DAY_UNKNOWN, Why.BETWEEN_IMPORTS)


LEGAL = Legality(Status.LEGAL)
NOT_LEGAL = Legality(Status.NOT_LEGAL)


_STATUSES = {status.value: status for status in Status}
_NEVER = date.max, date.max


class _Record(Struct, frozen=True):
    """All that bears on one card in one format, as the card data of one day has it."""

    listed: Status
    as_of: date
    # Release dates of the printings that admit the card, oldest first.
    admitted: list[date]
    first_printed: date | None
    changes: list[Change]
    # The day on which the card is known to enter the pool.
    arrives: date | None


class Legalities:
    def __init__(
        self,
        deck_format: Format,
        data: CardData,
        history: History,
        observed: Observed | None = None,
        pool: CardPool | None = None,
    ) -> None:
        self.format = deck_format
        self.data = data
        self._history = history
        self._pool = pool
        self._observed = observed or Observed()
        self._has_history = deck_format.key in history.complete_from
        self.covered = deck_format.any_card or deck_format.key in data.formats
        self._records = Cache(self._record)
        # A card is legal on every day between these two.
        self.legal_between = Cache(self._surely_legal_between)

    def on(self, card: Card, day: date) -> Legality:
        after, before = self.legal_between[card]
        return LEGAL if after < day < before else self.work_out(card, day)

    def _surely_legal_between(self, card: Card) -> tuple[date, date]:
        """Two days between which the card is certainly legal, to spare most cards `work_out`.

        The range runs from the card's release or unban on, or up to its first ban. It may be empty.
        """
        key, admits, as_of = self.format.key, self.format.admits, self.data.as_of
        listed = card.legalities.get(key)
        if (
            listed not in ("legal", "banned")
            or self.format.rotations
            or is_rebalanced(card)
            or card.name in EXCEPTIONS.removed_from_all_formats
            or (key, card.name) in self._history.arrivals
            or self._observed.has_changed(key, card.name)
        ):
            return _NEVER
        admitting = (p.released for p in card.printings if admits and admits.accepts(p))
        admitted = min(next(admitting, None) or as_of, as_of)
        if not (changes := self._history.of_card(key, card)):
            return (admitted, date.max) if listed == "legal" else _NEVER
        first, last = changes[0], changes[-1]
        if listed == "legal" and last.status is Status.LEGAL and last.effective <= as_of:
            return max(admitted, last.effective), date.max
        is_known = self._has_history and first.effective <= self._history.checked_until[key]
        return (admitted, first.effective) if is_known else _NEVER

    def work_out(self, card: Card, day: date) -> Legality:
        if self.format.leader == "uncommon" and card.name in EXCEPTIONS.removed_from_all_formats:
            return Legality(Status.BANNED)
        if self.format.rebalanced and day >= REVERTED_ON and (after := self._reverted(card, day)):
            return after
        listed = card.legalities.get(self.format.key, "not_legal")
        spans = self._observed.spans(self.format.key, card.name, listed, self.data.as_of)
        at = sum(span.since <= day for span in spans[1:])
        legality = self._by_span(card, spans[at], day)
        if day > spans[at].until and at + 1 < len(spans):
            # Two imports disagree. An announcement or a release may still give the day.
            later = self._by_span(card, spans[at + 1], day)
            if later.in_doubt or later.status is not legality.status:
                days = spans[at].until, spans[at + 1].since
                return Legality(legality.status, days[0], Why.BETWEEN_IMPORTS, days[1])
        if at and legality == Legality(legality.status) != LEGAL:
            is_exact = (spans[at].since - spans[at - 1].until).days == 1
            return Legality(legality.status, spans[at].since if is_exact else None)
        return legality

    def _reverted(self, card: Card, day: date) -> Legality | None:
        """The legality of a rebalanced card or of its original, if the data predates the change."""
        key, as_of = self.format.key, self.data.as_of
        if is_rebalanced(card):
            return Legality(Status.NOT_LEGAL, REVERTED_ON, Why.REVERTED)
        if self._pool is None or key in card.legalities:
            return None
        version = rebalanced_version(card, self._pool)
        if version is None or key not in version.legalities:
            return None
        return self._by_span(card, Span(version.legalities[key], as_of, as_of), day)

    def _by_span(self, card: Card, span: Span, day: date) -> Legality:
        record = self._records[card, span.listed, min(max(day, span.since), span.until)]
        pool = LEGAL if self.format.any_card or not self.covered else self._in_pool(record, day)
        ban = self._ban(record, day)
        if pool.status is Status.NOT_LEGAL:
            # A ban on record is the surer reason, as card data may lack a printing.
            return (
                ban
                if ban.status is Status.BANNED and ban.since and not self.format.rotations
                else pool
            )
        return pool if ban == LEGAL else ban

    def _record(self, key: tuple[Card, str, date]) -> _Record:
        card, listed, as_of = key
        if listed == "restricted":
            listed = self.format.restricted_means
        changes = self._history.of_card(self.format.key, card)
        banned_then = [c.status is Status.BANNED for c in changes if c.effective <= as_of]
        if listed == "not_legal" and banned_then[-1:] == [True] and not self.format.rotations:
            # Some data files a banned card under "not_legal".
            listed = "banned"
        admits = self.format.admits
        admitting = [p for p in card.printings if admits and admits.accepts(p)]
        released = [printing.released for printing in card.printings]
        return _Record(
            listed=_STATUSES.get(listed, Status.NOT_LEGAL),
            as_of=as_of,
            admitted=sorted({printing.released for printing in admitting if printing.released}),
            first_printed=None if None in released else min(filter(None, released), default=None),
            changes=changes,
            arrives=self._history.arrivals.get((self.format.key, card.name)),
        )

    def _in_pool(self, record: _Record, day: date) -> Legality:
        usual = self._in_rotating_pool if self.format.rotations else self._in_growing_pool
        legality, arrives = usual(record, day), record.arrives
        if arrives is None:
            return legality
        if day >= arrives:
            has_left = self.format.rotations and self._rotation(day) != self._rotation(arrives)
            return legality if has_left else LEGAL
        was_in = record.admitted and record.admitted[0] < arrives - PRERELEASE
        if record.listed is not Status.NOT_LEGAL and (was_in or record.as_of < arrives - DATA_LAG):
            return legality
        return Legality(Status.NOT_LEGAL, arrives, Why.NOT_YET)

    def _in_growing_pool(self, record: _Record, day: date) -> Legality:
        arrival = record.admitted[0] if record.admitted else None
        if record.listed is Status.NOT_LEGAL:
            # Only a set that was still to come when the data was made can bring the card in.
            if arrival is None or arrival < record.as_of:
                return NOT_LEGAL
        elif day >= record.as_of:
            return LEGAL
        elif arrival is None or arrival - PRERELEASE > record.as_of:
            # The printing that brought the card in is not in the data.
            arrival = record.first_printed
        return _not_yet(arrival) if arrival and day < arrival - PRERELEASE else LEGAL

    def _in_rotating_pool(self, record: _Record, day: date) -> Legality:
        as_of = record.as_of
        listed = record.listed is not Status.NOT_LEGAL
        rotation = self._rotation(day)
        if rotation is None:
            # Before the first known rotation; the check on dates says so for the whole deck.
            return self._by_printings(record, date.min, day)
        by_table = self._by_printings(record, rotation.oldest, day)
        if listed and rotation == self._rotation(as_of):
            unexplained = not any(
                rotation.oldest <= d <= as_of + PRERELEASE for d in record.admitted
            )
            if unexplained or day >= as_of:
                # The data vouches for the card without showing the printing that admits it.
                arrival = record.first_printed
                by_table = _not_yet(arrival) if arrival and day < arrival - PRERELEASE else LEGAL
        if by_table is not LEGAL:
            return by_table if record.admitted or not listed else _doubtful_rotation()
        if not listed and day >= as_of:
            # No printing from before the data's day made the card legal, so only a later one can.
            coming = [d for d in record.admitted if d >= as_of]
            if not coming:
                return NOT_LEGAL
            return LEGAL if day >= coming[0] - PRERELEASE else _not_yet(coming[0])
        return _doubtful_rotation() if self._may_have_rotated(record, day) else LEGAL

    def _rotation(self, day: date) -> Rotation | None:
        known = (r for r in reversed(self.format.rotations) if r.exact and r.on <= day)
        return next(known, None)

    def _by_printings(self, record: _Record, oldest: date, day: date) -> Legality:
        current = [released for released in record.admitted if released >= oldest]
        if current:
            return LEGAL if day >= current[0] - PRERELEASE else _not_yet(current[0])
        # When the oldest known sets came in, the ones before them had already left.
        rotations = self.format.rotations
        if record.admitted and record.admitted[-1] >= rotations[0].oldest:
            left = next(r.on for r in rotations if r.oldest > record.admitted[-1])
            return Legality(Status.NOT_LEGAL, left, Why.ROTATED)
        return NOT_LEGAL

    def _may_have_rotated(self, record: _Record, day: date) -> bool:
        expected = self.format.rotations[-1]
        if expected.exact or day < expected.on:
            return False
        if record.listed is not Status.NOT_LEGAL and day <= record.as_of:
            return False
        return self._by_printings(record, expected.oldest, day) is not LEGAL

    def _ban(self, record: _Record, day: date) -> Legality:
        change = self._in_force(record, day)
        recorded = _legality_after(change)
        if not self.covered or record.listed is Status.NOT_LEGAL:
            return recorded
        as_of = record.as_of
        in_force_then = self._in_force(record, as_of)
        if not all(self._data_may_overrule(c, as_of) for c in (change, in_force_then) if c):
            return recorded
        if not self._has_history:
            if in_force_then and not change and in_force_then.status is record.listed:
                # The day is before the one announcement that is known.
                is_unban = record.listed is Status.LEGAL
                return Legality(Status.BANNED) if is_unban else LEGAL
            return recorded if recorded.status is record.listed else Legality(record.listed)
        then = _legality_after(in_force_then).status
        # Card data cannot express a ban as a companion.
        if record.listed is (Status.LEGAL if then is Status.BANNED_AS_COMPANION else then):
            return recorded
        # The data and the history disagree, so an announcement is missing.
        if min(as_of, day) > self._history.checked_until[self.format.key]:
            why = None if day >= as_of else Why.CHANGE_DAY_UNKNOWN
            return Legality(record.listed, why=why)
        return Legality(record.listed) if day >= as_of and not record.changes else recorded

    def _data_may_overrule(self, change: Change, as_of: date) -> bool:
        if change.status is Status.BANNED_AS_COMPANION and not self._has_history:
            return False
        age = as_of - change.effective
        return age > (DATA_LAG if change.by_operator else timedelta(0))

    def _in_force(self, record: _Record, day: date) -> Change | None:
        change = next((c for c in reversed(record.changes) if c.effective <= day), None)
        if change and self.data.detailed:
            # A ban ends when its card rotates out, and does not return with a reprint.
            for rotation in self.format.rotations:
                passed = rotation.exact and change.effective < rotation.on <= day
                if passed and self._by_printings(record, rotation.oldest, rotation.on) is not LEGAL:
                    return None
        return change


def _legality_after(change: Change | None) -> Legality:
    if change is None or change.status is Status.LEGAL:
        return LEGAL
    return Legality(change.status, change.effective if change.dated else None)


def _not_yet(released: date) -> Legality:
    return Legality(Status.NOT_LEGAL, released - PRERELEASE, Why.NOT_YET)


def _doubtful_rotation() -> Legality:
    return Legality(Status.LEGAL, why=Why.ROTATION_DAY_UNKNOWN)

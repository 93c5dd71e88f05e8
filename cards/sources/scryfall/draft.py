"""Builds one card from its printings, as the file is read."""

from datetime import date

from msgspec.structs import replace

from cards.legality.pool.card import Card, Printing
from cards.sources.scryfall.facts import bare_card
from cards.sources.scryfall.names import flavour_names, is_wholly_translated, printed_name
from cards.sources.scryfall.objects import CardObject
from cards.sources.scryfall.sharing import Shared

_WHOLLY_TRANSLATED = date.max.toordinal()


class Draft:
    __slots__ = ("_names", "_oldschool", "_preference", "_printings", "_shared", "card")

    def __init__(self, source: CardObject, shared: Shared) -> None:
        self._shared = shared
        self.card = bare_card(source, shared)
        self._preference = shared(_preference(source))
        self._oldschool: str | None = None
        self._printings: dict[str, Printing] = {}
        # This maps "language name" to its precedence. Plain strings keep 300,000 of them small.
        self._names: dict[str, int] = {}

    def add(self, source: CardObject) -> None:
        if source.card_name != self.card.name:
            self.add_alias(source.card_name)
            self.add_alias(self.card.name)
        if (preference := _preference(source)) > self._preference:
            self._take_facts(bare_card(source, self._shared))
            self._preference = self._shared(preference)
        if source.mtgo_id and not self.card.mtgo_id:
            self.card = replace(self.card, mtgo_id=source.mtgo_id)
        # The one format whose legality differs by printing.
        if (status := source.legalities.get("oldschool")) in ("legal", "restricted", "banned"):
            self._oldschool = self._shared(status)
        place = f"{source.set} {source.collector_number}"
        if source.set and (source.lang == "en" or place not in self._printings):
            self._printings[place] = _printing(source, self._shared)
        for flavour_name in flavour_names(source):
            self.add_alias(flavour_name)
        if name := printed_name(source):
            precedence = (source.released_at or date.min).toordinal()
            precedence += _WHOLLY_TRANSLATED * is_wholly_translated(name, source)
            self._add_name(f"{source.lang} {name}", self._shared(precedence))

    def add_alias(self, name: str) -> None:
        self._add_name(f"en {name}", 0)

    def absorb(self, other: "Draft") -> None:
        """Take the printings and names of another draft of this card, and none of its facts."""
        self._printings = other._printings | self._printings
        self._oldschool = self._oldschool or other._oldschool
        self.add_alias(other.card.name)
        for name, precedence in other._names.items():
            self._add_name(name, precedence)
        ids = {*self.card.other_oracle_ids, other.card.oracle_id, *other.card.other_oracle_ids}
        others = tuple(sorted(ids - {"", self.card.oracle_id}))
        mtgo_id = self.card.mtgo_id or other.card.mtgo_id
        self.card = replace(self.card, other_oracle_ids=others, mtgo_id=mtgo_id)

    def finish(self) -> Card:
        names: dict[str, tuple[str, ...]] = {}
        for entry in sorted(self._names, key=self._names.__getitem__, reverse=True):
            language, _, name = entry.partition(" ")
            if name != self.card.name:
                names[self._shared(language)] = (*names.get(language, ()), name)
        legalities = self.card.legalities
        if self._oldschool:
            legalities = self._shared.mapping(legalities | {"oldschool": self._oldschool})
        printings = sorted(self._printings.values(), key=lambda each: each.released or date.max)
        return replace(
            self.card,
            legalities=legalities,
            printings=tuple(printings),
            aliases=names.pop("en", ()),
            translations=names,
        )

    def _add_name(self, name: str, precedence: int) -> None:
        self._names[name] = max(precedence, self._names.get(name, 0))

    def _take_facts(self, card: Card) -> None:
        card = replace(card, mtgo_id=card.mtgo_id or self.card.mtgo_id)
        # Not every printing of a meld result shows that it is one.
        is_meld_result = self.card.layout == "meld_result"
        self.card = replace(card, layout="meld_result") if is_meld_result else card


def _preference(source: CardObject) -> tuple[bool, ...]:
    """Rank a printing as the source of its card's facts. An ordinary English one is best."""
    return (
        not source.is_reversible,
        source.set_type != "memorabilia",
        source.lang == "en",
        source.has_image,
        not (source.flavor_name or source.printed_name or source.promo),
        source.set_type in ("core", "expansion"),
    )


def _printing(source: CardObject, shared: Shared) -> Printing:
    return Printing(
        shared(source.set),
        shared(source.set_name),
        shared(source.set_type),
        shared(source.collector_number),
        shared(source.rarity),
        shared(source.released_at),
        shared(source.games or ()),
    )

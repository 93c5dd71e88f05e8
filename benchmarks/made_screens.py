"""Draws real lists in the layouts of deck sites, and alters pictures as sharing them does.

The layouts are drawn from memory of the sites, so they show a kind of page and not the real one.
"""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from benchmarks.made_pictures import Picture, drawn_card, font_of, saved
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read, validate
from tests.harness.real_data import may_lists

_TYPES = ("Land", "Creature", "Planeswalker", "Instant", "Sorcery", "Artifact", "Enchantment")
_MENU = ("Decks", "Explore", "Metagame", "Articles", "Tournaments", "Help", "Sign in")
_Groups = dict[str, list[tuple[int, Card]]]


class _Site(NamedTuple):
    # These two are patterns for a group's heading and for the count of a line or a card.
    heading: str
    copies: str
    columns: int
    # This is "before", "joined" or "behind" in a list, and a place on the card otherwise.
    count_at: str | tuple[int, int]
    # Cards overlap to this many pixels. A grid of whole cards has 0.
    step: int = 0
    has_prices: bool = False
    has_preview: bool = False
    has_results: bool = False
    is_dark: bool = False


_SITES = {
    "price-table": _Site("{kinds} ({n})", "{}", 1, "before", has_prices=True, has_preview=True),
    "columns": _Site("{kinds} ({n})", "{}", 3, "before", has_preview=True, is_dark=True),
    "results": _Site("{n} {KINDS}", "{}", 3, "joined", has_results=True),
    "event": _Site("{kind} ({n})", "{}", 2, "joined", has_preview=True),
    "phone": _Site("{kinds} · {n}", "{}x", 1, "before", has_prices=True, is_dark=True),
    "tracker": _Site("{kinds}", "{}", 2, "behind", is_dark=True),
    "categories": _Site("{kind}\nQty: {n}", "{}", 6, (-2, -8), step=34, is_dark=True),
    "stacks": _Site("{kinds} ({n})", "x{}", 5, (150, 30), step=62),
    "grid": _Site("{kinds} ({n})", "x{}", 8, (84, 90)),
    "stacks-left": _Site("{kinds} - {n}", "{}x", 6, (14, 36), step=70, has_preview=True),
    "grid-corner": _Site("{kinds}: {n}", "{}", 7, (16, 250), is_dark=True),
    "tracker-times": _Site("{kinds} ({n})", "x{}", 1, "behind", is_dark=True),
    "grid-below": _Site("{kinds} ({n})", "{}x", 8, (88, 280), is_dark=True),
}


def made_screens(rules: FormatDay, seed: int) -> Iterator[Picture]:
    random = Random(seed)
    formats = ("modern", "legacy", "standard", "pioneer", "pauper")
    texts = [entry["decklist"] for entry in may_lists() if entry["format"] in formats]
    for (name, site), text in zip(_SITES.items(), random.sample(texts, len(_SITES)), strict=True):
        lines = validate(read(text, rules), rules).cards
        groups: _Groups = defaultdict(list)
        for line in lines:
            if card := rules.pool.get(line.name):
                kind = next((k for k in _TYPES if k in card.faces[0].type_line), "Other")
                groups[kind if line.zone == "main" else "Sideboard"].append((line.quantity, card))
        page = _Screen(site, groups, random).picture
        cards = Counter({(line.zone.value, line.name): line.quantity for line in lines})
        yield Picture(f"site-{name}", "made screen", saved(page), cards)


def as_shared(picture: Picture, random: Random) -> Picture:
    """Return the picture rescaled and recompressed, with its edge trimmed or a border added."""
    image = Image.open(io.BytesIO(picture.data)).convert("RGB")
    scale = random.uniform(max(0.6, 850 / image.width), 1.5 if random.random() < 0.4 else 1)
    edge = random.choice((-40, 0, 3))
    image = image.crop((edge, edge, image.width - edge, image.height - edge))
    size = round(image.width * scale), round(image.height * scale)
    file = io.BytesIO()
    image.resize(size, Image.Resampling.BICUBIC).save(file, "JPEG", quality=random.randint(55, 85))
    return Picture(f"{picture.name} at {scale:.2f}", "as shared", file.getvalue(), picture.cards)


class _Screen:
    def __init__(self, site: _Site, groups: _Groups, random: Random) -> None:
        self._site, self._random = site, random
        ground, self._ink = ("#1d1f24", "#e4e4e4") if site.is_dark else ("#fafafa", "#1c2b4a")
        self.picture = Image.new("RGB", (2200, 3200), ground)
        self._draw = ImageDraw.Draw(self.picture)
        self._right = self._bottom = 0
        star = random.choice(next(iter(groups.values())))[1]
        for at, word in enumerate(_MENU[: 2 + 2 * site.columns]):
            self._write(20 + 115 * at, 12, word)
        self._write(20, 48, star.faces[0].name, 28)
        self._write(20, 90, "by Ana Lima · 2nd place · 12 May 2026", 13)
        left = 20
        if site.has_preview:
            self._paste(star, left, 140, 250)
            self._write(left, 505, "Buy at $4.99")
            left += 290
        if site.has_results:
            for at, deck in enumerate(("Burn", "Living End", "Affinity", "Scapeshift", "Tron")):
                self._write(left, 148 + 50 * at, ("1", "2", "3-4", "3-4", "5-8")[at])
                self._write(left + 45, 140 + 50 * at, deck)
                self._write(left + 45, 160 + 50 * at, ("Rui Costa", "Mia Berg")[at % 2], 12)
            left += 260
        # A site with categories sorts the sideboard among them.
        kinds = sorted(groups, key=lambda kind: (kind == "Sideboard" and site.step != 34, kind))
        lay_out = (
            self._grid if isinstance(site.count_at, tuple) and not site.step else self._columns
        )
        lay_out({kind: groups[kind] for kind in kinds}, left)
        self.picture = self.picture.crop((0, 0, self._right + 25, self._bottom + 25))

    def _columns(self, groups: _Groups, left: int) -> None:
        site, column, y = self._site, 0, 130
        step, last = (site.step, 290 - site.step) if site.step else (25, 0)
        length = sum(55 + last + step * len(lines) for lines in groups.values()) / site.columns
        for kind, lines in groups.items():
            if y > 130 + 0.75 * length and column < site.columns - 1:
                column, y = column + 1, 130
            x = left + column * (225 if site.step else 360)
            y = self._head(kind, lines, x, y)
            for copies, card in lines:
                (self._card if site.step else self._line)(copies, card, x, y)
                y += step
            y += last + 18

    def _grid(self, groups: _Groups, left: int) -> None:
        side = groups.pop("Sideboard", [])
        y = 130
        deck = [line for lines in groups.values() for line in lines]
        for kind, lines in (("Deck", deck), ("Sideboard", side)):
            y = self._head(kind, lines, left, y)
            for at, (copies, card) in enumerate(lines):
                row, column = divmod(at, self._site.columns)
                self._card(copies, card, left + 212 * column, y + 320 * row)
            y = self._bottom + 30

    def _head(self, kind: str, lines: list[tuple[int, Card]], x: int, y: int) -> int:
        kinds = {"Sorcery": "Sorceries", "Sideboard": kind, "Deck": kind}.get(kind, f"{kind}s")
        total = sum(copies for copies, _ in lines)
        words = self._site.heading.format(kind=kind, kinds=kinds, KINDS=kinds.upper(), n=total)
        self._write(x, y, words.replace(f"{total} SIDEBOARD", "SIDEBOARD"), 16)
        return y + 32 + 22 * words.count("\n")

    def _line(self, copies: int, card: Card, x: int, y: int) -> None:
        site, name = self._site, card.faces[0].name
        count = site.copies.format(copies)
        if site.count_at == "joined":
            self._write(x, y, f"{count} {name}")
            return
        self._write(x + (300 if site.count_at == "behind" else 0), y, count)
        self._write(x + (0 if site.count_at == "behind" else 32), y, name)
        if site.has_prices:
            for at, symbol in enumerate(card.faces[0].mana_cost.strip("{}").split("}{")[:4]):
                place = x + 300 + 18 * at, y + 3, x + 316 + 18 * at, y + 19
                if symbol:
                    self._draw.ellipse(place, "#ccc" if symbol.isdigit() else "#e98")
                if symbol.isdigit():
                    self._draw.text((place[0] + 4, y + 1), symbol, "black", font_of(13))
            self._write(x + 400, y, f"$ {self._random.uniform(0.1, 90):.2f}")

    def _card(self, copies: int, card: Card, x: int, y: int) -> None:
        self._paste(card, x, y, 200)
        site = self._site
        if isinstance(site.count_at, tuple) and (copies > 1 or not site.copies.startswith("x")):
            x, y = x + site.count_at[0], y + site.count_at[1]
            count, size = site.copies.format(copies), 13 if site.copies == "{}" else 22
            box = self._draw.textbbox((x, y), count, font_of(size))
            self._draw.rectangle((box[0] - 4, box[1] - 4, box[2] + 4, box[3] + 4), "#333")
            self._write(x, y, count, size, "white")

    def _paste(self, card: Card, x: int, y: int, width: int) -> None:
        drawn = drawn_card(card, "en", self._random).resize((width, round(width * 1.4)))
        self.picture.paste(drawn, (x, y))
        self._reach(x + drawn.width, y + drawn.height)

    def _write(self, x: int, y: int, words: str, size: int = 15, ink: str = "") -> None:
        self._draw.text((x, y), words, ink or self._ink, font_of(size))
        self._reach(*self._draw.textbbox((x, y), words, font_of(size))[2:])

    def _reach(self, right: float, bottom: float) -> None:
        self._right, self._bottom = max(self._right, int(right)), max(self._bottom, int(bottom))

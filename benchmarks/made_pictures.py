"""Draws pictures of real lists for the picture benchmark: written lists, sheets and paper cards.

The cards have no art, foil or glare, so they are easier to read than real ones.
"""

import io
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont

from cards.decklists.model import Zone
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read, validate
from cards.sheets.fonts import east_asian_font, packaged_font
from cards.sheets.from_report import sheet_for, sheet_labels
from cards.sheets.pdf import render_sheets
from tests.harness.real_data import may_lists

Copies = Counter[tuple[str, str]]
# These come with Debian's fonts-dkg-handwriting, fonts-breip and fonts-rufscript.
_HANDS = ("dkg.ttf", "Breip.ttf", "Rufscript*.ttf")


class Picture(NamedTuple):
    name: str
    kind: str
    data: bytes
    # This counts the copies in view by zone and name.
    cards: Copies


def made_pictures(rules: FormatDay, seed: int) -> Iterator[Picture]:
    random = Random(seed)
    texts = [entry["decklist"] for entry in may_lists() if entry["format"] in ("modern", "legacy")]
    reports = (validate(read(text, rules), rules) for text in random.sample(texts, 40))

    def next_deck() -> Copies:
        return Counter(
            {(card.zone.value, card.name): card.quantity for card in next(reports).cards}
        )

    for name, style in (("typed", "{} {}"), ("site", "{}x {}"), ("behind", "{1}  x{0}")):
        deck = next_deck()
        page = _list(deck, font_of(15), style, 1 + (name == "site"), dark=name == "site")
        yield Picture(f"list-{name}", "made list", saved(page, "PNG"), deck)
    deck = next_deck()
    photo = _photographed(_list(deck, font_of(34), "{} {}", 2), 182)
    yield Picture("list-photo", "made list", saved(photo), deck)
    for name in ("scan", "photo"):
        report = next(reports)
        deck = Counter({(card.zone.value, card.name): card.quantity for card in report.cards})
        sheet = sheet_for(report, player="Ana Lima", event="Spring Open", deck_name="Brainstorm")
        page = pypdfium2.PdfDocument(render_sheets([sheet], sheet_labels()))[0].render(2.5).to_pil()
        data = saved(page, "PDF") if name == "scan" else saved(_photographed(page, -93))
        yield Picture(f"sheet-{name}", "made list", data, deck)
    hands = [path for name in _HANDS for path in Path("/usr/share/fonts").rglob(name)]
    for path in hands:
        deck = next_deck()
        page = _list(deck, ImageFont.truetype(path, 38), "{} {}", 2)
        yield Picture(f"hand-{path.stem}", "made hand", saved(_photographed(page, 2)), deck)
    for language, angle in (("en", 88), ("de", 180), ("pt", -12), ("ja", 3)):
        if language != "ja" or east_asian_font():
            deck = Counter({key: n for key, n in next_deck().items() if key[0] == Zone.MAIN})
            cards = [card for _, name in deck.elements() if (card := rules.pool.get(name))]
            table = _photographed(_table(cards, language, random), angle)
            yield Picture(f"cards-{language}", "made cards", saved(table), deck)
            one = _photographed(drawn_card(cards[0], language, random), angle + 25)
            only = Counter({("main", cards[0].name): 1})
            yield Picture(f"one-{language}", "made one card", saved(one), only)
    deck = Counter({key: n for key, n in next_deck().items() if key[0] == Zone.MAIN})
    fans = _fans(
        [(card, n) for (_, name), n in deck.items() if (card := rules.pool.get(name))], random
    )
    yield Picture("cards-fanned", "made cards", saved(_photographed(fans, 2)), deck)
    words = "\n".join(textwrap.wrap(" ".join(card.faces[0].text for card in {*cards}), 70)[:30])
    prose = Image.new("RGB", (1100, 1100), "white")
    ImageDraw.Draw(prose).text((40, 40), words, "black", font_of(24))
    for name, unreadable in (
        ("blurred", table.filter(ImageFilter.GaussianBlur(9))),
        ("dark", ImageEnhance.Brightness(table).enhance(0.008)),
        ("prose", prose),
    ):
        yield Picture(f"none-{name}", "made, no cards", saved(unreadable), Counter())


def font_of(size: int, language: str = "en") -> ImageFont.FreeTypeFont:
    path = east_asian_font() if language == "ja" else None
    return ImageFont.truetype(path or io.BytesIO(packaged_font("notos")), size)


def saved(picture: Image.Image, file_format: str = "JPEG") -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").save(file, file_format)
    return file.getvalue()


def _photographed(picture: Image.Image, angle: float) -> Image.Image:
    turned = picture.convert("RGB").rotate(angle, Image.Resampling.BICUBIC, True, fillcolor="#654")
    return ImageEnhance.Contrast(turned.filter(ImageFilter.GaussianBlur(0.9))).enhance(0.7)


def _list(
    deck: Copies, font: ImageFont.FreeTypeFont, style: str, columns: int, *, dark: bool = False
) -> Image.Image:
    rows = []
    for zone, lines in groupby(deck.items(), key=lambda line: line[0][0]):
        rows += ["", "Deck" if zone == Zone.MAIN else zone.title()]
        rows += [style.format(count, name.split(" // ")[0]) for (_, name), count in lines]
    size, length = int(font.size), len(rows) // columns + 1
    shape = 22 * size * columns, int(1.45 * size * (length + 2))
    page = Image.new("RGB", shape, "#222" if dark else "white")
    for at, row in enumerate(rows):
        place = size * (2 + 21 * (at // length)), 1.45 * size * (1 + at % length)
        ImageDraw.Draw(page).text(place, row, "#ddd" if dark else "#113", font)
    return page


def drawn_card(card: Card, language: str, random: Random) -> Image.Image:
    face = card.faces[0]
    picture = Image.new("RGB", (315, 440), "black")
    art = Image.frombytes("RGB", (8, 6), random.randbytes(144))
    draw = ImageDraw.Draw(picture)
    draw.rectangle((12, 12, 303, 420), random.choice(("#dcd6c0", "#a9c4dd", "#dba58f", "#aaa")))
    picture.paste(art.resize((275, 195), Image.Resampling.BICUBIC), (20, 48))
    name = card.name_in(language).split(" // ")[0]
    size = next(size for size in range(17, 5, -1) if font_of(size, language).getlength(name) < 235)
    draw.text((22, 19), name, "black", font_of(size, language))
    if face.mana_cost:
        draw.ellipse((277, 22, 295, 40), "#ccc", "black")
        draw.text((282, 21), f"{card.mana_value:.0f}", "black", font_of(14))
    draw.text((22, 248), face.type_line[:36], "black", font_of(14))
    lines = [line for part in face.text.splitlines() for line in textwrap.wrap(part, 42)]
    draw.text((24, 278), "\n".join(lines[:8]), "black", font_of(13), spacing=1)
    return picture


def _table(cards: list[Card], language: str, random: Random) -> Image.Image:
    table = Image.new("RGB", (60 + 350 * (len(cards) // 10 + bool(len(cards) % 10)), 1250), "#243")
    for at, card in enumerate(cards):
        laid = drawn_card(card, language, random).convert("RGBA")
        laid = laid.rotate(random.uniform(-3, 3), Image.Resampling.BICUBIC, True)
        place = 30 + 350 * (at // 10) + random.randint(-12, 12), 30 + 78 * (at % 10)
        table.paste(laid, place, laid)
    return table


def _fans(sets: list[tuple[Card, int]], random: Random) -> Image.Image:
    """Each copy covers all but the left side of the one before it."""
    table = Image.new("RGB", (3400, 2400), "#243")
    x, y = 30, 30
    for card, copies in sets:
        for _ in range(copies):
            x, y = (30, y + 470) if x > table.width - 340 else (x, y)
            table.paste(drawn_card(card, "en", random), (x, y + random.randint(-6, 6)))
            x += random.randint(85, 140)
        x += 250
    return table.crop((0, 0, table.width, y + 470))

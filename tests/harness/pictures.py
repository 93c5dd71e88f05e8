"""Replaces the picture reader's models with prepared boxes of text."""

import io

from PIL import Image

from cards.pictures import seeing
from cards.pictures.model import Box, Page, Text


def blank_picture():
    file = io.BytesIO()
    Image.new("RGB", (400, 300), "white").save(file, "PNG")
    return file.getvalue()


def show(monkeypatch, *rows):
    """Every picture now holds these written rows. One that ends in "?" is hard to make out."""
    texts = [
        Text(
            row.rstrip("?"),
            x=20,
            y=30 + 30 * place,
            width=10 * len(row),
            height=20,
            confidence=0.6 if row.endswith("?") else 1,
            box=Box(0.05, 0.07 + place / 10, 0.5, 0.13 + place / 10),
        )
        for place, row in enumerate(rows)
    ]
    monkeypatch.setattr(seeing, "is_installed", lambda: True)
    monkeypatch.setattr(seeing, "see_pages", lambda data, keys: [Page(texts)])

"""The live card pool, its data version, its rulebook and its status."""

from cards.catalogue.live import Catalogue, current, touch

__all__ = ["Catalogue", "current", "touch"]

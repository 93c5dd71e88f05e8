"""The operator's pages, with one module for each subject."""

from cards.admin import announcements, card_data, confirmations, decks

__all__ = ["announcements", "card_data", "confirmations", "decks"]

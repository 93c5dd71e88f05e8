"""Holds what several apps need. It knows nothing of cards, events or rules."""

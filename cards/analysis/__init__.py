"""Statistics, comparisons and other facts about decks and formats, in plain Python."""

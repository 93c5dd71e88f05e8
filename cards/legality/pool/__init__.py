"""A game's cards, their names and their traits."""

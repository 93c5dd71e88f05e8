"""How bans, rotations and imports decide a card's legality on a day."""

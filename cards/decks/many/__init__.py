"""Work on many decks at once: finding, importing, downloading and comparing them."""

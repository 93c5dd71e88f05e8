"""The query language: a part of Scryfall's search syntax, read into a tree of terms."""

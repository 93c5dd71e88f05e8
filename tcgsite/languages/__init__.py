"""Chooses a request's language, and compiles the catalogues of translated strings."""

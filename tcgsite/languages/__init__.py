"""The choice of a request's language, and the catalogues of translated strings."""

"""Registrations: taking lists in, changing them, their verdicts and their private links."""

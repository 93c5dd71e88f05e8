"""Lists what Django raises when the database is absent, locked for too long or out of space."""

from django.db import InterfaceError, OperationalError

OUTAGES = (OperationalError, InterfaceError)

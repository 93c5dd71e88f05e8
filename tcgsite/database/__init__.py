"""Looks after the database: its settings, locks, migrations, outages and upkeep."""

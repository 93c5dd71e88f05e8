"""Supplies the settings with the environment, the data directory and the log's filters."""

"""Handles stale saves, repeated sends and erasing for every form that stores something."""

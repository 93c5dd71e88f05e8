"""Checks a request's size, rate and proxy headers before it reaches a view."""

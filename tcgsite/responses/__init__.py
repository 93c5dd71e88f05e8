"""Handles the responses that belong to no app, such as errors, redirects and static files."""

"""This package reads JSON and XML files."""

"""The readers of JSON and XML files."""

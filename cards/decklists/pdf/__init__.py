"""This package reads PDF files."""

"""This package reads plain text lists."""

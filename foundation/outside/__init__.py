"""Runs downloads and child processes, each within limits."""

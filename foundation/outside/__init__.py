"""Downloads and child processes, each within limits."""

"""Runs the web server, its workers and the background updates for `serve`."""

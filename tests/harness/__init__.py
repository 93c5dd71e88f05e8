"""What tests and benchmarks share: a real site on loopback, PostgreSQL, the real data."""

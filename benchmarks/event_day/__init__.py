"""The people and the probes of `benchmarks.day`."""

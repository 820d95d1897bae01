"""Metrics, intervals and the verdict: pure functions on arrays."""

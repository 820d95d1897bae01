"""Baselines for forecasts, a file per family."""

"""Baselines for regression and classification, a file per family."""

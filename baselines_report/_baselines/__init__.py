"""The baselines, their one protocol and registry, formulas, and tuning."""

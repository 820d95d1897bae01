"""From columns to folds."""

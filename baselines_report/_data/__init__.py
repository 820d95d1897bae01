"""Reading tables, splitting them into folds, and joining predictions."""

"""The study spec: its schema, its loader and the rules between its keys."""

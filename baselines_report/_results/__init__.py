"""The contents of a report folder: their types, and how they are built, saved and loaded."""

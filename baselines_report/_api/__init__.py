"""The Python interface, and the pipeline behind it."""

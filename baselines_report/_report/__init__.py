"""Wording, tables, figures and Quarto. It reads a study's results and nothing else."""

"""Checks for leaks, unfairness and difficulty, and the course's pass criteria."""

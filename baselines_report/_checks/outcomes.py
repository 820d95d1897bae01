"""A check's outcomes, mildest first. Kept apart so that a report can read them without importing the baselines."""

RAISED = ("warn", "fail")
OUTCOMES = ("not_applicable", "pass", *RAISED)

"""What each metric is, and how it scores a set of rows. The spec, tuning and the verdict all depend on it."""

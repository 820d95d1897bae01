"""What every stage shares: errors, limits, paths and type names."""

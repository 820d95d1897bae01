"""From files to typed columns."""

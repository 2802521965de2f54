"""Totals, for `--summary`."""

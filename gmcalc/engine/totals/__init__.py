"""Totals over the rows of each --by group."""

"""Delimited tables: their dialect, their header, and what their first rows decide."""

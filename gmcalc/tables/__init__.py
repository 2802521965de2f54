"""The readers of tables, JSON Lines, lines and ranges."""

"""The types of values. Each one parses and validates its own values."""

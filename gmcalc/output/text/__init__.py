"""The writers of plain text, CSV and JSON."""

"""Worksheets, format version 1. What is valid must stay valid, and mean the same."""

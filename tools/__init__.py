"""Writes the files that follow from the declarations. `make generate` runs it."""

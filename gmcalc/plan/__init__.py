"""A plan says what to calculate, as a graph of operations."""

"""The public Python functions, which take plain values or NumPy arrays."""

"""The column lane. Each of its modules imports NumPy, and most import PyArrow too."""

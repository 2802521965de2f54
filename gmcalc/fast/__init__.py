"""The column lane. Importing any of its modules loads NumPy, and most load PyArrow too."""

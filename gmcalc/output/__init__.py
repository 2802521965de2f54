"""Results to text, and text to its destination."""

"""Numbers, vectors, rotations and text, each made of floats or of whole columns."""

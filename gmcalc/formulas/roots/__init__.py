"""The real roots of polynomials up to degree 4."""

"""Numbers, vectors, rotations and text. Each holds either one row's value or a whole column."""

"""Many rows: where they come from, the two lanes that answer them, and how they are written."""

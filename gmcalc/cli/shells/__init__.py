"""Each shell's template of completions, and the ways in which shells change a call."""

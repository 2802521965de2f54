"""The prompt: a worksheet that grows line by line, and commands that can use its names."""

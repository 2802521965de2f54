"""How a command is declared and documented."""

"""What a parsed `calc` expression does: a program of steps on a stack."""

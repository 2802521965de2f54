"""Results as constants in a programming language. Each language is a module here."""

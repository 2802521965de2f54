"""How bad a diagnostic is. All but WARNING leave its rows without a value."""

FATAL = "fatal"  # The run ends at this row.
BAD = "bad"  # --on-error decides what happens to the row.
MISSING = "missing"  # A cell is missing. This also gives a warning.
EMPTY = "empty"  # The value is empty without a message, as :prev is in the first row.
UNANSWERED = "unanswered"  # --default may supply the value.
WARNING = "warning"

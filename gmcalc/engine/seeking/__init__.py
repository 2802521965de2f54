"""Goal seek, for `--want`."""

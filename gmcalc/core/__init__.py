"""What everything else is built on: errors, checks, limits and settings."""

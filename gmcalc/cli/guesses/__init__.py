"""What a newcomer types: a guess with one meaning is rewritten, and any other gets a hint."""

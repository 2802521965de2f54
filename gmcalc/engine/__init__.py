"""Running a plan: a reader's blocks go through stages, and then to a writer."""

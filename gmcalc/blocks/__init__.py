"""The data that flows down the pipeline."""

"""The writers, which turn blocks of results into text, a view, a plot or declarations."""

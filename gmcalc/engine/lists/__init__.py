"""The stages that make lists, and that loop over them."""

"""What every formula is made of: values, float-or-array arithmetic and the declaration."""

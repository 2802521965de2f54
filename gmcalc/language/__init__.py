"""The language of gmcalc, from text to a `Plan`.

The tokenizer and the parser make a syntax tree. The checker gives each node a type, and lowering
turns the typed tree into a plan. A command line and a Python call are trees of one call.
"""

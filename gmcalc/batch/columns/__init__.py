"""The column lane: a chunk of rows at a time, on NumPy and PyArrow.

It vouches only for what it can show to be ordinary. Any other cell or row is put to the row lane's
own code, so the two can't differ in what they accept or in what they say.
"""

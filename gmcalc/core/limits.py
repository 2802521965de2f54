"""The limits that input is held to, and the sizes that the lanes work in."""

LONGEST_RECORD = 16 * 2**20
MOST_COMPONENTS = 4
MOST_DECIMALS = 17
MOST_COLUMNS = 20_000
MOST_ROWS = 100_000_000
MOST_ROWS_IN_MEMORY = 1_000_000
MOST_HELD_VALUES = 100_000_000  # Percentiles need every value to be held.
MOST_SORTED_ROWS = 5_000_000
LARGEST_DOCUMENT = 200 * 10**6  # A JSON document of this many bytes is held in memory.
MOST_BINS = 10_000
MOST_BARS = 200
MOST_GROUPS = 1_000_000
MOST_DISTINCT_VALUES = 10_000_000
MOST_ITEMS = 1_000_000  # This is for one list, and so for the rows of a worksheet's table.
LARGEST_TABLE = 100 * 10**6  # This is the size in bytes of a worksheet's table.
MOST_STEPS = 100_000_000  # A step is one operation on one item. This is for one row.
MOST_HELD_ITEMS = 20_000_000  # This is for the lists of one result, in all the rows of a block.
MOST_EXPANDED_NODES = 50_000  # This is for the bodies of all the function calls in an expression.
DEEPEST_CALLS = 50
SHORT_ROWS = 200  # Up to this many rows are drawn as one table, and more are streamed.
HEADER_WITHIN_LINES = 50
SAMPLE_BYTES = 64 * 2**10
SAMPLE_ROWS = 10_000  # This is for colours, which take at least six bytes a row.

# From this much work, the column lane saves more than importing NumPy and PyArrow costs. Work is
# counted in the row lane's function calls. A row is assumed to take between these many.
COLUMN_LANE_WORK = 420_000
LEAST_ROW_WORK, MOST_ROW_WORK = 12, 1_000
# Fewer rows than this, as from a live pipe, or fewer odd cells, are quicker one by one.
FEW_ROWS = 100
# The row lane's chunks are small, so that progress shows and a closed pipe is noticed soon.
ROW_LANE_ROWS = 2_000
# This is enough to hide NumPy's overhead, and a column still fits in the cache.
CHUNK_ROWS = 20_000
LARGEST_CHUNK = 2 * 2**20
MOST_CHUNK_CELLS = 2**21
# Each thread holds a chunk and its results, so this and CHUNK_ROWS keep memory under 200 MB.
MOST_THREADS = 3
PLOT_SAMPLES = 401  # A bare range gets this many, which is more than a plot has dots across.

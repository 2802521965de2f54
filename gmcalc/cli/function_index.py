"""What each function of an expression does, for `list`, `help` and the prompt."""

from typing import NamedTuple


class FunctionPage(NamedTuple):
    usage: str
    summary: str
    example: str
    also: str = ""  # These are its names elsewhere.

    @property
    def name(self) -> str:
        return self.usage.partition("(")[0]


OF_NUMBERS = [
    FunctionPage("sqrt(x)", "The square root.", "sqrt 16"),
    FunctionPage("pow(x, y)", "x to the power y, as x^y is.", "pow 2 10", "power exponent"),
    FunctionPage("exp(x)", "e to the power x.", "exp 1", "e"),
    FunctionPage("ln(x)", "The natural logarithm.", "ln 10"),
    FunctionPage("log(x, base)", "A logarithm. Without a base, it is the natural one.", "log 8 2"),
    FunctionPage("log2(x)", "The logarithm to base 2.", "log2 1024"),
    FunctionPage("log10(x)", "The logarithm to base 10.", "log10 1000"),
    FunctionPage("abs(x)", "The absolute value.", "abs -3", "absolute fabs"),
    FunctionPage("sign(x)", "-1, 0 or 1.", "sign -3"),
    FunctionPage("floor(x)", "Round down.", "floor 2.7"),
    FunctionPage("ceil(x)", "Round up.", "ceil 2.1", "ceiling"),
    FunctionPage("round(x, digits)", "Round, with halves going away from 0.", "round 2.675 2"),
    FunctionPage("fract(x)", "x minus floor(x).", "fract 2.75", "frac"),
    FunctionPage("saturate(x)", "Clamp to the range from 0 to 1.", "saturate 1.5", "clamp01"),
    FunctionPage("step(edge, x)", "0 below the edge, and otherwise 1.", "step 0.5 0.7"),
    FunctionPage("comb(n, k)", "The ways to choose k of n things.", "comb 52 5", "ncr choose"),
    FunctionPage("factorial(n)", "The product of 1 to n.", "factorial 5", "fact"),
    FunctionPage("sin(angle)", "The sine. Angles are in degrees, unless --rad.", "sin 30"),
    FunctionPage("cos(angle)", "The cosine.", "cos 60"),
    FunctionPage("tan(angle)", "The tangent.", "tan 45"),
    FunctionPage("asin(x)", "The angle whose sine is x.", "asin 0.5", "arcsin"),
    FunctionPage("acos(x)", "The angle whose cosine is x.", "acos 0.5", "arccos"),
    FunctionPage("atan(x)", "The angle whose tangent is x.", "atan 1", "arctan"),
    FunctionPage("atan2(y, x)", "The direction of the point x,y, from -180 to 180.", "atan2 1 -1"),
    FunctionPage("tanh(x)", "The hyperbolic tangent.", "tanh 1"),
    FunctionPage(
        "radians(x)",
        "Convert degrees to radians.",
        "radians 90",
        "rad deg2rad deg_to_rad to_radians",
    ),
    FunctionPage(
        "degrees(x)",
        "Convert radians to degrees.",
        "degrees pi",
        "deg rad2deg rad_to_deg to_degrees",
    ),
    FunctionPage("float32(x)", "The nearest 32-bit float.", "float32 0.1"),
    FunctionPage("float16(x)", "The nearest 16-bit float.", "float16 0.1", "half"),
    FunctionPage("xor(a, b)", "The bitwise exclusive or.", "xor 6 3"),
    FunctionPage("hex(n)", "A whole number in hexadecimal.", "hex 255", "to_hex"),
    FunctionPage("bin(n)", "A whole number in binary.", "bin 10", "to_binary"),
]
OF_LISTS_AND_ROWS = [
    FunctionPage("min(xs)", "The lowest of a list or a column.", "min 4..9"),
    FunctionPage("max(xs)", "The highest of a list or a column.", "max 4..9"),
    FunctionPage("sum(xs)", "The total of a list or a column.", "sum 1..10", "add total"),
    FunctionPage("mean(xs)", "The average of a list or a column.", "mean 1 2 6", "avg average"),
    FunctionPage("median(xs)", "The middle value.", "median 1 2 6"),
    FunctionPage("p99(xs)", "A percentile. Any from p0 to p100 works.", "p99 1..101", "percentile"),
    FunctionPage("stddev(xs)", "The sample standard deviation.", "stddev 1 2 3", "std stdev"),
    FunctionPage("count(xs)", "The number of values that are not empty.", "count 1..10"),
    FunctionPage("distinct(xs)", "The number of different values.", "distinct 1 1 2", "unique"),
    FunctionPage("first(xs)", "The first value.", "first 4 5 6"),
    FunctionPage("last(xs)", "The last value.", "last 4 5 6"),
    FunctionPage("cumsum(x)", "The running total of a list or a column.", "'cumsum(1..4)'"),
    FunctionPage("prev(x, start)", "The value in the row or item before.", "'prev(1..4, 0)'"),
    FunctionPage("list(a, b, …)", "A list of these items.", "'list(2, 5, 9)[3]'", "array"),
    FunctionPage("range(a, b, n=N)", "Evenly spaced numbers.", "'range(0, 1, n=5)'", "linspace"),
    FunctionPage(
        "lookup(key, keys, values)",
        "The value that goes with a key.",
        "'lookup(2, 1..3, list(10, 25, 60))'",
        "vlookup",
    ),
    FunctionPage("if(c, a, b)", "a if c is true, and otherwise b.", "'if(2 > 1, 10, 20)'"),
]
FUNCTION_PAGES = {page.name: page for page in (*OF_NUMBERS, *OF_LISTS_AND_ROWS)}

"""Answers one request about an IPython kernel's variables, as a display output.

It runs in globals of its own, where REQUEST is JSON. It only reads the user's variables, and finds them by look-up, so
nothing of theirs is evaluated. kernel-requests.ts asks, and readers/notebook/kernel-frame.ts decodes.

A table crosses in pieces, one for each request. Nothing is kept between them, so the asker can stop at any time.
"""

import base64
import json
import math
import numbers
import sys

from IPython import get_ipython
from IPython.display import display

MAX_VALUES = 30_000_000
# A message over 100 MiB closes a remote server's socket, and a character may take six bytes.
PIECE_CHARACTERS = 12_000_000
PIECE_VALUES = 1_000_000
LARGEST_EXACT_INTEGER = 2**53
TENSORS = ("torch.Tensor", "tensorflow.Tensor", "tensorflow.Variable", "jax.Array")

shell = get_ipython()
request = json.loads(REQUEST)


class Refusal(Exception):
    """A cause and its remedy, for the user."""


def is_a(value, *paths):
    """Like isinstance, but imports nothing: a library that is not loaded has made no values."""
    for path in paths:
        module, _, name = path.rpartition(".")
        kind = getattr(sys.modules.get(module), name, None)
        if isinstance(kind, type) and issubclass(type(value), kind):
            return True
    return False


def is_frame(value):
    return is_a(value, "pandas.DataFrame", "polars.DataFrame")


def is_array(value):
    return is_a(value, "numpy.ndarray", *TENSORS)


def shape_of(value):
    """None for what cannot hold predictions."""
    if is_frame(value) or is_array(value) or is_a(value, "pandas.Series", "polars.Series"):
        return [int(size) for size in value.shape]
    if type(value) not in (list, tuple) or not value:
        return None
    first = value[0]
    if first is None or isinstance(first, numbers.Number):
        return [len(value)]
    inner = shape_of(first) if is_array(first) or (type(first) in (list, tuple) and first is not value) else None
    return None if inner is None else [len(value), *inner]


def is_vector(shape):
    return bool(shape) and sum(size != 1 for size in shape) <= 1


def describe(name, value):
    shape = shape_of(value)
    if not shape or 0 in shape or not (is_vector(shape) or len(shape) == 2):
        return None
    kind = type(value)
    library = kind.__module__.partition(".")[0]
    is_table = shape[1] > 1 if is_frame(value) else not is_vector(shape)
    return {
        "name": name,
        "type": kind.__name__ if library == "builtins" else f"{library} {kind.__name__}",
        "shape": shape,
        "length": shape[0] if is_table else math.prod(shape),
        "isTable": is_table,
        "columns": [label_text(column) for column in value.columns[:50]] if is_frame(value) else [],
    }


def list_variables():
    variables = []
    for name, value in list(shell.user_ns.items()):
        if not isinstance(name, str) or name.startswith("_"):
            continue
        if name in shell.user_ns_hidden and shell.user_ns_hidden[name] is value:
            continue
        try:
            variables.append(describe(name, value))
        except Exception:
            # One odd object, such as a tensor of unknown shape, must not hide the rest.
            continue
    return {"answer": {"variables": [variable for variable in variables if variable]}}


def label_text(label):
    if isinstance(label, tuple):
        return " ".join(filter(None, map(label_text, label)))
    return "" if label is None else str(label)


def to_array(value):
    import numpy

    if is_a(value, "torch.Tensor"):
        return value.detach().cpu().double().numpy()
    if is_a(value, "numpy.ma.MaskedArray"):
        return value.astype(float).filled(math.nan)
    if type(value) in (list, tuple) and is_array(value[0]):
        return numpy.asarray([to_array(item) for item in value])
    return numpy.asarray(value)


def packed(array, dtype):
    return base64.b64encode(array.astype(dtype, copy=False).tobytes()).decode("ascii")


def encode_times(times, is_utc):
    import numpy

    milliseconds = times.astype("datetime64[ms]").astype("int64")
    is_missing = numpy.isnat(times)
    return {
        "kind": "time",
        "data": packed(numpy.where(is_missing, math.nan, milliseconds), "<f8"),
        "isUtc": is_utc,
        "hasTimeOfDay": bool((milliseconds[~is_missing] % 86_400_000).any()),
    }


def encode_text(values):
    import numpy

    levels = {}
    codes = [-1 if value is None else levels.setdefault(str(value), len(levels)) for value in values]
    return {"kind": "text", "data": packed(numpy.array(codes), "<i4"), "levels": list(levels)}


def encode_array(array):
    kind = array.dtype.kind
    # Longer integers are ids, which a double would change.
    if kind == "f" or (kind in "iu" and max(-int(array.min()), int(array.max())) <= LARGEST_EXACT_INTEGER):
        return {"kind": "number", "data": packed(array, "<f8")}
    return encode_times(array, False) if kind == "M" else encode_text(array.tolist())


def encode_pandas(values):
    pandas = sys.modules["pandas"]
    kind = values.dtype.kind
    if isinstance(values.dtype, pandas.PeriodDtype):
        return encode_times(pandas.PeriodIndex(values).to_timestamp().to_numpy(), False)
    if kind == "M":
        times = pandas.DatetimeIndex(values)
        return encode_times((times.tz_convert(None) if times.tz else times).to_numpy(), times.tz is not None)
    if kind in "iu" and not values.isna().any():
        return encode_array(values.to_numpy(dtype=f"{kind}8"))
    if kind in "fiu":
        return encode_array(values.to_numpy(dtype="f8", na_value=math.nan))
    try:
        codes, levels = pandas.factorize(values)
    except TypeError:
        # Cells that hold lists or arrays cannot be hashed.
        return encode_text(value.item() if is_array(value) and value.size == 1 else value for value in values)
    return {"kind": "text", "data": packed(codes, "<i4"), "levels": [str(level) for level in levels.tolist()]}


def encode_polars(values):
    polars = sys.modules["polars"]
    if values.dtype in (polars.Date, polars.Datetime):
        return encode_times(values.to_numpy(), getattr(values.dtype, "time_zone", None) is not None)
    if values.dtype.is_numeric():
        return encode_array((values if values.dtype.is_integer() else values.cast(polars.Float64)).to_numpy())
    return encode_text(values.to_list())


def encode(name, values):
    if is_a(values, "pandas.Series", "pandas.Index"):
        return {"name": name, **encode_pandas(values)}
    if is_a(values, "polars.Series"):
        return {"name": name, **encode_polars(values)}
    return {"name": name, **encode_array(values)}


def encode_rows(columns, index, by_label, rows):
    def part(name, values):
        return encode(name, values.iloc[rows] if is_a(values, "pandas.Series") else values[rows])

    levels = [] if index is None else [index[rows].get_level_values(level) for level in range(index.nlevels)]
    piece = {
        "index": [encode(label_text(level.name), level) for level in levels],
        "columns": [part(name, values) for name, values in columns],
    }
    size = sum(map(size_of, piece["index"] + piece["columns"]))
    if by_label is None:
        return piece, size
    aligned = part("", by_label)
    return {**piece, "byLabel": aligned}, size + size_of(aligned)


def size_of(column):
    return len(column["data"]) + sum(len(level) + 3 for level in column.get("levels", ()))


def answer(columns, index, notes=(), by_label=None, **facts):
    """The piece that was asked for, and the request for the next."""
    rows = len(columns[0][1]) if columns else 0
    if rows == 0:
        raise Refusal("There are no values to score. Fill the variable, and try again.")
    if rows * len(columns) > MAX_VALUES:
        raise Refusal(
            f"The table has {rows * len(columns):,} values, and the limit from a kernel is {MAX_VALUES:,}. "
            "Keep only the columns that you need, or save it as a CSV file."
        )
    start, count = request.get("start", 0), request.get("count", max(1, PIECE_VALUES // (len(columns) + 1)))
    while True:
        count = min(count, rows - start)
        piece, size = encode_rows(columns, index, by_label, slice(start, start + count))
        if size <= PIECE_CHARACTERS:
            break
        if count == 1:
            raise Refusal("A row of the table has too much text to read from a kernel. Keep only the columns that you need.")
        count = max(1, count * PIECE_CHARACTERS // (2 * size))
    rest = {"start": start + count, "count": count, "runs": shell.execution_count}
    return {"answer": {**piece, "notes": list(notes), **facts}, **({"rest": rest} if start + count < rows else {})}


def columns_of(name, table):
    if is_a(table, "pandas.DataFrame"):
        return [(label_text(label), values) for label, values in table.items()]
    if is_a(table, "polars.DataFrame"):
        return [(values.name, values) for values in table.get_columns()]
    if len(shape_of(table) or []) != 2:
        raise Refusal(f"{name} is not a table any more. Use Evaluate Variable to choose again.")
    return [(str(at), values) for at, values in enumerate(to_array(table).T)]


def read_table(name, table, **facts):
    return answer(columns_of(name, table), table.index if is_a(table, "pandas.DataFrame") else None, **facts)


def look_up(name):
    if name not in shell.user_ns:
        raise Refusal(f"The kernel has no variable {name}. Run the cells that make it.")
    return shell.user_ns[name]


def read_vector(name):
    value = look_up(name)
    shape = shape_of(value)
    if not is_vector(shape) or (is_frame(value) and shape[1] != 1):
        found = f"has the shape {tuple(shape)}" if shape else f"is a {type(value).__name__}"
        raise Refusal(f"{name} {found}, not one value for each row. Use Evaluate Variable to choose again.")
    if is_frame(value):
        return columns_of(name, value)[0][1]
    return value if is_a(value, "pandas.Series", "polars.Series") else to_array(value).reshape(-1)


def read_pair(names):
    actual, predicted = map(read_vector, names)
    both = " and ".join(names)
    if len(actual) != len(predicted):
        raise Refusal(
            f"{names[0]} has {len(actual):,} values and {names[1]} has {len(predicted):,}. "
            "Choose two of the same length, with one prediction for each actual value."
        )
    indexes = [vector.index for vector in (actual, predicted) if is_a(vector, "pandas.Series")]
    columns = list(zip(names, (actual, predicted)))
    if len(indexes) < 2 or indexes[0].equals(indexes[1]):
        return answer(columns, indexes[0] if indexes else None)
    first, second = indexes
    is_comparable = first.is_unique and second.is_unique and first.nlevels == second.nlevels
    places = second.get_indexer(first) if is_comparable else None
    if places is None or (places < 0).any():
        return answer(columns, first, [f"The index labels of {both} do not match one to one, so they were paired by position."])
    default = sys.modules["pandas"].RangeIndex(len(first))
    return answer(columns, first, by_label=predicted.iloc[places], hasDefaultIndex=any(map(default.equals, indexes)))


def read_output(result, name):
    value = shell.history_manager.output_hist.get(result)
    if is_a(value, "pandas.io.formats.style.Styler"):
        value = value.data
    if not is_frame(value) and name is not None:
        value = look_up(name)
    if not is_frame(value):
        raise Refusal("The kernel does not hold this table as a data frame. Run the cell again, or use Evaluate Variable.")
    return read_table(name, value, isForResult=result is not None)


def respond():
    if request.get("runs", shell.execution_count) != shell.execution_count:
        raise Refusal("A cell ran while the values were being read, and may have changed them. Try again.")
    if request["kind"] == "list":
        return list_variables()
    if request["kind"] == "output":
        return read_output(request.get("result"), request.get("name"))
    names = request["names"]
    return read_pair(names) if len(names) == 2 else read_table(names[0], look_up(names[0]))


def send(parts):
    display({f"application/vnd.residual-lens.{kind}+json": content for kind, content in parts.items()}, raw=True)


try:
    send(respond())
except Refusal as refusal:
    send({"refusal": {"message": str(refusal)}})
except Exception as error:
    # Left to IPython, it would replace the traceback that the user may be debugging.
    send({"refusal": {"message": f"The kernel could not read the values ({type(error).__name__}: {error})."}})

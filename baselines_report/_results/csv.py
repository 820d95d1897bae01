"""CSV files in which no cell can run as a spreadsheet formula."""

import codecs
import io

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

_FORMULA = r"^('*[=+\-@]|[\t\r]|\s+[=+\-@])"
_NUMBER = r"^[+\-]?\d+(\.\d+)?([eE][+\-]?\d+)?$"


def _guarded(texts: pa.Array) -> pa.Array:
    if pa.types.is_dictionary(texts.type):
        labels = texts.combine_chunks()
        return _guarded(labels.dictionary).take(labels.indices)
    texts = texts.cast(pa.string())
    risky = pc.and_not(pc.match_substring_regex(texts, _FORMULA), pc.match_substring_regex(texts, _NUMBER))
    return pc.if_else(risky, pc.binary_join_element_wise("'", texts, ""), texts)


def csv_bytes(table: pa.Table | pd.DataFrame) -> bytes:
    """Text that a spreadsheet would run gets a leading apostrophe, which this package's reader removes."""
    table = pa.Table.from_pandas(table, preserve_index=False) if isinstance(table, pd.DataFrame) else table
    textual = (pa.types.is_string, pa.types.is_large_string, pa.types.is_dictionary)
    columns = [_guarded(c) if any(test(c.type) for test in textual) else c for c in table.columns]
    stream = io.BytesIO()
    pyarrow.csv.write_csv(pa.table(columns, names=_guarded(pa.array(table.column_names)).to_pylist()), stream)
    return stream.getvalue()


def for_excel(content: bytes) -> bytes:
    """Without a byte-order mark, Excel reads anything beyond ASCII in the local code page."""
    return content if content.isascii() else codecs.BOM_UTF8 + content

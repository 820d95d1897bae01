"""Parquet files and data frames, whose columns have types of their own."""

from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pytest
from pytest import approx
from reading_support import account, saved
from support import forecast, merged, only, predicted, refusal, run, scores

SPEC = forecast(split={"horizon": 2}, baselines=only("persistence"))
DATA = pd.DataFrame({"cell": "a", "t": pd.date_range("2024-01-01", periods=6), "y": [1, 2, 3, 4.125, 5.125, 7.125]})
ERROR = approx({"persistence": 2})


def in_arrow(values, kind=None):
    array = pa.array(values, from_pandas=True)
    return pd.arrays.ArrowExtensionArray(array.cast(kind) if kind else array)


@pytest.mark.parametrize("form", ["parquet", "objects", "arrow"])
@pytest.mark.parametrize("cell", [[0.5, 1.5], {"a": 1, "b": [2]}], ids=["list", "struct"])
def test_a_nested_column_is_refused_only_if_it_is_used(tmp_path, form, cell):
    data = DATA.copy()
    data.insert(0, "extra", in_arrow([cell] * 6) if form == "arrow" else [cell] * 6)
    spec, frame = (saved(tmp_path, SPEC, data, "parquet"), None) if form == "parquet" else (SPEC, data)
    results = run(spec, frame)
    assert scores(results) == ERROR and account(results)["unused_columns"] == ["extra"]
    for keys in ({"features": "extra"}, {"past_features": "*"}, {"target": "extra"}):
        assert "column 'extra': its cells hold lists" in refusal(merged(spec, {"data": keys}), frame)


@pytest.mark.parametrize(
    ("column", "kind"),
    [
        ("t", pa.date32()),
        ("t", pa.date64()),
        ("t", pa.timestamp("s")),
        ("t", pa.timestamp("us", "Asia/Seoul")),
        ("cell", pa.string()),
        ("cell", pa.string_view()),
        ("cell", pa.dictionary(pa.uint8(), pa.string())),
        ("y", pa.float16()),
        ("y", pa.float32()),
        ("y", pa.decimal128(9, 3)),
    ],
    ids=str,
)
def test_keys_and_targets_backed_by_arrow(column, kind):
    data = DATA.assign(**{column: in_arrow(DATA[column], kind)})
    new = data.assign(prediction=6.125)
    assert scores(run(SPEC, data, predictions={"new": new})) == approx({"persistence": 2, "new": 1})


def test_features_backed_by_arrow_keep_their_kind():
    features = {
        "flag": (in_arrow([True, False] * 3), "number"),
        "flag_with_gaps": (in_arrow([True, False, None] * 2), "category"),
        "count": (in_arrow([1, None, 3] * 2), "number"),
        "price": (in_arrow([Decimal("1.250"), None] * 3), "number"),
        "wait": (in_arrow(pd.to_timedelta(range(6), "h")), "number"),
        "site": (in_arrow(pa.array(["x", "y", None] * 2).dictionary_encode()), "category"),
        "seen": (in_arrow(DATA.t, pa.date32()), "date"),
        "opens": (in_arrow(DATA.t.dt.time), "time_of_day"),
    }
    data = DATA.assign(**{name: values for name, (values, _) in features.items()})
    found = account(run(merged(SPEC, {"data": {"past_features": list(features)}}), data))["features"]
    assert {each["name"]: each["type"] for each in found} == {name: kind for name, (_, kind) in features.items()}


def test_a_decimal_has_no_mark_to_interpret():
    data = DATA.assign(y=[Decimal(f"{value:.3f}") for value in DATA.y], note="0,5")
    assert scores(run(SPEC, data)) == ERROR


@pytest.mark.parametrize("categories", ["abc", "cab", "abcd", "dabc"])
def test_the_order_of_a_columns_categories_and_unused_ones_change_nothing(categories):
    data = pd.concat([DATA.assign(cell=cell, y=DATA.y * factor) for factor, cell in enumerate("abc", 1)])
    results = run(SPEC, data.astype({"cell": pd.CategoricalDtype(list(categories))}))
    forecasts = predicted(results, "persistence").groupby("cell", observed=True).prediction.mean()
    assert forecasts.to_dict() == {"a": 4.125, "b": 8.25, "c": 12.375}

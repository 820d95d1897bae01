"""Test targets change nothing that a baseline does, in any task or split; nor does the order of the rows."""

import numpy as np
import pandas as pd
import pytest
from support import chosen_settings, curves, forecast, model, only, run, scores, table, visits

FEATURES = {"features": ["temp"], "past_features": ["heat"], "future_features": ["load"], "season": 4}
FORMULA = {"physics": {"formula": "a - b*sqrt(t)"}}
POOLED = {"physics": {"formula": "a - b*temp*sqrt(t)", "fit": "pooled"}, "lookup": {"by": ["temp"]}}
HELD_OUT = {
    "column": {"column": "split"},
    "validation": {"column": "three", "validation": ["val"]},
    "fraction": {"test_fraction": 0.4},
    "folds": {"folds": 2},
    "fold_column": {"fold_column": "group"},
}
IN_TIME = {
    "cutoff": {"cutoff": 20},
    "horizon": {"horizon": 4},
    "column_time": {"column": "phase"},
    "rolling": {"horizon": 3, "origins": 3},
    "overlapping": {"horizon": 4, "origins": "all", "step": 2, "cutoff": 20},
}


def with_splits(data, unit):
    number = pd.factorize(data[unit])[0]
    return data.assign(three=data.split.mask(number < 3, "val"), group=number % 2)


def series_study(split, dated=False, baselines=FORMULA):
    data = with_splits(curves(), "cell")
    data["phase"] = np.where(data.t > 24, "test", "train")
    data = data[data.t <= 30 - pd.factorize(data.cell)[0] % 3 * 2]
    if dated:
        data["t"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(data.t, unit="D")
        split = split | ({"cutoff": "2024-01-21"} if "cutoff" in split else {})
    return forecast(split=split, data=FEATURES, baselines=baselines), data


def table_study(task, split, classes=0, **data):
    spec = table(task, split=split, data=data, baselines={"physics": {"formula": "a + b*dose"}} if classes < 3 else {})
    return spec, with_splits(visits(classes=classes), "patient")


STUDIES = {f"forecast-{name}": series_study(split | {"cutoff": 20}) for name, split in HELD_OUT.items()}
STUDIES |= {f"forecast-{name}": series_study(split) for name, split in IN_TIME.items()}
STUDIES |= {f"dated-{name}": series_study(IN_TIME[name], dated=True, baselines=POOLED) for name in IN_TIME}
STUDIES |= {f"regression-{name}": table_study("regression", split) for name, split in HELD_OUT.items()}
STUDIES |= {f"classes-{name}": table_study("classification", split, 2) for name, split in HELD_OUT.items()}
STUDIES |= {
    "forecast-units": series_study({"test_units": ["c01", "c07", "c08"], "horizon": 5}, baselines=POOLED),
    "forecast-held-out-rolling": series_study({"column": "split", "horizon": 3, "origins": 2}),
    "dated-held-out": series_study({"column": "split", "cutoff": 20}, dated=True, baselines=POOLED),
    "regression-units": table_study("regression", {"test_units": ["p001", "p002"]}, transform="log"),
    "regression-last": table_study("regression", {"column": "split", "score": "last"}, time="visit", id=[]),
    "three-classes": table_study("classification", {"column": "split"}, 3),
}


def corrupted(data, rows):
    data = data.copy()
    if pd.api.types.is_numeric_dtype(data.y):
        for column in {"y", "heat"} & set(data):
            data.loc[rows, column] += np.random.default_rng(0).uniform(5, 50, rows.sum())
    else:
        data.loc[rows, "y"] = np.where(data.y[rows] == "a", "b", "a")
    return data


def assert_same(before, after, which):
    pd.testing.assert_frame_equal(before.predictions()[which], after.predictions()[which], check_exact=True)
    assert [fits[:1] for fits in chosen_settings(before).values()] == [
        fits[:1] for fits in chosen_settings(after).values()
    ]


@pytest.mark.parametrize("name", STUDIES)
def test_test_targets_change_no_prediction_or_setting(name):
    spec, data = STUDIES[name]
    before = run(spec, data)
    assert {"ridge", "kernel", "boosting", "combination", "lookup_strong"} <= set(scores(before))
    rows, unit = before.predictions(), spec["data"]["unit"]
    # What one fold or origin scores is training data for the next, so the first is the one to protect.
    which = rows.fold == rows.fold[0] if "fold" in rows else rows.index >= 0
    if "origin" in rows:
        which = rows.origin == rows.groupby(unit).origin.transform("min")
    hidden = data[unit].isin(rows[unit][which])
    if spec["task"] == "forecast":
        start = rows[which].groupby(unit).t.min()
        if name.startswith("dated"):
            which, start = which & rows[unit].isin(start.index[start == start.min()]), start.clip(upper=start.min())
        hidden &= data.t >= start.reindex(data[unit]).to_numpy()
    after = run(spec, corrupted(data, hidden))
    assert scores(after) != scores(before)
    assert_same(before, after, which)


@pytest.mark.parametrize("dated", [False, True])
def test_nothing_after_an_origin_changes_its_predictions(dated):
    spec, data = series_study({"horizon": 4, "origins": 3, "step": 1, "cutoff": 20}, dated, POOLED)
    before = run(spec, data)
    origin = before.predictions().origin
    for time in origin.unique():
        assert_same(before, run(spec, corrupted(data, data.t > time)), origin <= time)


def test_with_dates_training_units_reveal_nothing_after_the_origin():
    spec, data = STUDIES["dated-held-out"]
    before = run(spec, data)
    assert_same(before, run(spec, corrupted(data, data.t > "2024-01-21")), before.predictions().index >= 0)


def test_remaining_life_cannot_be_extrapolated_from_a_test_units_own_labels():
    data = visits(units=40, rows=10)
    life = np.repeat(np.random.default_rng(0).uniform(20, 200, 40), 10)
    spec = table(data={"time": "visit", "id": []}, baselines={"physics": {"formula": "a - b*visit"}})
    results = run(spec, data.assign(y=life - data.visit))
    assert model(results, "trend")["stand_in"]
    assert min(scores(results).values()) > 20


@pytest.mark.parametrize("name", ["forecast-folds", "dated-rolling", "regression-fraction", "three-classes"])
def test_row_order_changes_nothing(name):
    spec, data = STUDIES[name]
    before, after = run(spec, data), run(spec, data.sample(frac=1, random_state=0))
    assert scores(before) == scores(after)
    assert_same(before, after, before.predictions().index >= 0)


@pytest.mark.parametrize("columns", [["prediction"], ["new_a", "new_b"], ["prediction_a", "prediction_b"]])
def test_a_pattern_never_makes_a_models_predictions_an_input(columns):
    data = visits(classes=2).assign(new_dose=1.5)
    sure = np.where(data.y == "b", 0.9, 0.1)
    data[columns] = np.column_stack([1 - sure, sure])[:, -len(columns) :]
    spec = table("classification", data={"features": ["*"]}, baselines=only("mean"), candidates=[{"name": "new"}])
    features = run(spec, data).to_dict()["study"]["data"]["features"]
    assert {feature["name"] for feature in features} == {"visit", "dose", "age", "site", "new_dose"}

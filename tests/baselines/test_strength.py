"""Where a plain regression on the declared inputs reaches the noise, tuned ridge must come close."""

import numpy as np
import pandas as pd
import pytest
from support import forecast, only, run, scores, table

RIDGE = {"baselines": only("ridge"), "tuning": {"budget": 20, "folds": 3}}
# The mean absolute value of standard normal noise.
NOISE = np.sqrt(2 / np.pi)


@pytest.mark.parametrize(
    ("kind", "effect", "length", "horizon"),
    [
        ("future_features", lambda x: 5 * x + 5 * np.roll(x, 1, axis=1), 80, 4),
        ("future_features", lambda x: 5 * x.cumsum(axis=1), 80, 4),
        ("future_features", lambda x: 5 * x, 60, 40),
        ("past_features", lambda x: 5 * np.roll(x, 6, axis=1), 80, 3),
    ],
    ids=["delayed", "cumulative", "beyond the history's length", "leading indicator"],
)
def test_features_that_drive_a_series(kind, effect, length, horizon):
    x, noise = np.random.default_rng(0).normal(0, 1, (2, 60, length))
    keys = {"cell": np.repeat(range(60), length), "t": np.tile(range(length), 60)}
    data = pd.DataFrame(keys | {"x": x.ravel(), "y": (effect(x) + noise).ravel()})
    spec = forecast(data={kind: "x"}, split={"horizon": horizon}, **RIDGE)
    assert scores(run(spec, data))["ridge"] < 1.25 * NOISE


def rows(**columns):
    count = len(columns["y"])
    return pd.DataFrame({"patient": range(count), "visit": 1, "split": ["train", "test"] * (count // 2), **columns})


def test_many_categories():
    rng = np.random.default_rng(0)
    site = rng.integers(0, 150, 6000)
    data = rows(site=[f"s{n}" for n in site], y=rng.normal(0, 5, 150)[site] + rng.normal(0, 1, 6000))
    assert scores(run(table(data={"features": "site"}, **RIDGE), data))["ridge"] < 1.1 * NOISE


def test_relative_errors_of_a_target_that_spans_magnitudes():
    dose, noise = np.random.default_rng(0).normal(0, 1, (2, 1000))
    data = rows(dose=dose, y=np.exp(2 * dose + 0.1 * noise))
    assert scores(run(table(data={"features": "dose"}, metric="mape", **RIDGE), data))["ridge"] < 1.1 * 10 * NOISE


def test_two_columns_that_only_matter_together_among_many():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (1600, 40))
    data = rows(**{f"x{n}": column for n, column in enumerate(x.T)}, y=9 * x[:, 7] * x[:, 31] + rng.normal(0, 1, 1600))
    spec = table(data={"features": "x*"}) | {"baselines": only("boosting")}
    assert scores(run(spec, data))["boosting"] < 1.2 * NOISE


@pytest.mark.parametrize("dated", [True, False], ids=["from the calendar", "declared"])
def test_a_second_season(dated):
    rng, step = np.random.default_rng(0), np.arange(24 * 7 * 8)
    y = 50 + 5 * np.sin(2 * np.pi * step / 24) - 20 * (step // 24 % 7 > 4) + rng.normal(0, 1, len(step))
    data = pd.DataFrame(
        {"cell": "a", "t": pd.date_range("2024-01-01", periods=len(y), freq="h") if dated else step, "y": y}
    )
    spec = forecast(
        data={"season": 24 if dated else [24, 168]}, split={"horizon": 24, "origins": 7}, tuning={"budget": 12}
    )
    found = scores(run(spec | {"baselines": only("seasonal", "persistence_strong", "lookup_strong")}, data))
    assert max(found["persistence_strong"], found["lookup_strong"]) < 1.5 * NOISE < found["seasonal"] / 3

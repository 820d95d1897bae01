import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import curves, forecast, model, only, predicted, run, scores

from baselines_report._baselines.series import lag_features
from baselines_report._baselines.series.histories import _lagged_rows
from baselines_report._data.splitting import Cases, Panel


def frame(**series):
    parts = [
        pd.DataFrame({"cell": name, "t": list(points), "y": list(points.values())}) for name, points in series.items()
    ]
    return pd.concat(parts).assign(split=lambda data: np.where(data.cell == "new", "test", "train"))


def forecasts(data, name, options=None, **spec):
    results = run(forecast(baselines=only(name, **{name: options or {}}), **spec), data)
    return predicted(results, name).prediction.tolist()


UNITS = frame(a={1: 10, 2: 8, 4: 6, 6: 2}, b={1: 20, 2: 18, 3: 17, 5: 11, 6: 10}, new={0: 34, 1: 30, 2: 29, 3: 0, 6: 0})


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("mean", {}, [9.2, 9.2]),
        ("persistence", {}, [29, 29]),
        ("persistence", {"window": 2}, [29.5, 29.5]),
        ("trend", {}, [28, 25]),
        ("trend", {"window": 3}, [26, 18.5]),
        ("drift", {}, [26.5, 19]),
        ("lookup", {}, [12, 6]),
        ("physics", {"formula": "a + b*t"}, [26, 18.5]),
        ("physics", {"formula": "a + b*t", "window": 2}, [28, 25]),
        ("physics", {"formula": "a + b*t", "bounds": {"b": [-1, 0]}}, [29, 26]),
        ("mean_strong", {"search": {"statistic": "median"}}, [10, 10]),
        ("lookup_strong", {"search": {"anchor": 1}}, [28, 22]),
        ("trend_strong", {"search": {"damping": 0.5}}, [28.5, 28.0625]),
    ],
)
def test_held_out_units_by_hand(name, options, expected):
    assert forecasts(UNITS, name, options, split={"column": "split", "cutoff": 2}) == approx(expected)


@pytest.mark.parametrize(
    ("name", "expected"), [("mean", [4.4] * 3), ("seasonal", [8, 5, 8]), ("lookup", [7, 8 / 3, 7])]
)
def test_split_in_time_by_hand(name, expected):
    data = frame(a=dict(enumerate([1, 6, 2, 8, 5, 0, 0, 0])))
    spec = forecast(split={"horizon": 3}, data={"season": 2}, baselines=only(name))
    assert predicted(run(spec, data), name).prediction.tolist() == approx(expected)


def test_frequency_counts_gaps_as_steps():
    days = pd.date_range("2024-01-01", periods=28).delete([16, 20])
    data = pd.DataFrame({"cell": "a", "t": days, "y": days.day_of_week})
    spec = forecast(split={"horizon": 5}, data={"season": 7, "frequency": "D"}, baselines=only("seasonal", "lookup"))
    assert scores(run(spec, data)) == {"seasonal": 0, "lookup": 0}


def test_smoothing_is_simple_exponential_smoothing():
    data = curves(units=1, length=60)
    found = forecasts(data, "persistence_strong", {"search": {"smoothing": 0.45}}, split={"horizon": 1})
    assert found == approx([data.y[:-1].ewm(alpha=0.45).mean().iloc[-1]], rel=1e-5)


def test_transform_models_the_logarithm_and_scores_the_original():
    data = frame(a={1: 1, 2: 10, 3: 100, 4: 900})
    spec = forecast(split={"horizon": 1}, data={"transform": "log10"}, baselines=only("trend", "mean"))
    assert scores(run(spec, data)) == approx({"mean": 890, "trend": 100})


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        ("p0 * t^p1", lambda t: 3e-4 * t**1.7),
        ("p0 + p1*exp(-p2*t)", lambda t: 2000 + 500 * np.exp(-0.004 * t)),
        ("p0 * exp(-Ea/(8.314*t))", lambda t: 1e7 * np.exp(-5e4 / (8.314 * t))),
        ("p0 / (1 + exp(-p1*(t - p2)))", lambda t: 90 / (1 + np.exp(-0.02 * (t - 420)))),
        ("p0 - p1*sqrt(t) - p2*t", lambda t: 2 - 0.005 * np.sqrt(t) - 1e-4 * t),
    ],
)
def test_the_offered_formulas_fit_without_starting_values(formula, truth):
    t = np.linspace(250, 600, 50)
    data = pd.DataFrame({"cell": "a", "t": t, "y": truth(t)})
    assert forecasts(data, "physics", {"formula": formula}, split={"horizon": 5}) == approx(truth(t[-5:]), rel=1e-4)


def test_a_history_too_short_falls_back_to_persistence_and_is_counted():
    data = frame(long={1: 1, 2: 2, 3: 3, 4: 4}, short={3: 7, 4: 9})
    results = run(forecast(split={"horizon": 1}, baselines=only("trend")), data)
    assert predicted(results, "trend").prediction.tolist() == approx([4, 7])
    assert model(results, "trend")["fallbacks"] == 1


def test_physics_is_never_invented_and_lookup_needs_conditions():
    results = run(forecast(split={"horizon": 3}, baselines=only("mean", "physics", "lookup")), curves())
    assert [model(results, name)["status"] for name in ("physics", "lookup")] == ["not_supplied", "not_applicable"]


def test_strong_baselines_find_a_season_on_a_trend():
    t = np.arange(72)
    rows = [(100 * size + size * t) * (1 + 0.3 * np.sin(t * np.pi / 6)) for size in range(1, 9)]
    data = pd.DataFrame({"cell": np.repeat(range(8), 72), "t": np.tile(t, 8), "y": np.concatenate(rows)})
    spec = forecast(split={"horizon": 12}, data={"season": 12}, metric="smape", tuning={"budget": 20})
    found = scores(run(spec | {"baselines": only("seasonal", "trend_strong", "ridge")}, data))
    assert max(found["trend_strong"], found["ridge"]) < found["seasonal"] / 4


@pytest.mark.parametrize("name", ["ridge", "kernel", "boosting"])
@pytest.mark.parametrize("kind", ["features", "past_features", "future_features"])
def test_learners_use_each_kind_of_feature(name, kind):
    rng, data = np.random.default_rng(0), curves(units=120, length=22)
    data["x"] = rng.normal(0, 1, 120).repeat(22) if kind == "features" else rng.normal(0, 1, len(data))
    effect = {"features": data.x * (data.t > 20), "past_features": data.x.shift(1), "future_features": data.x}[kind]
    data["y"] = 10 + effect + rng.normal(0, 0.05, len(data))
    spec = forecast(split={"column": "split", "cutoff": 20, "horizon": 1}, tuning={"budget": 6})
    spec["baselines"] = only(name, "mean")
    found = scores(run(spec | {"data": spec["data"] | {kind: ["x"]}}, data))
    assert found[name] < 0.7 * found["mean"]


@given(st.lists(st.sets(st.integers(0, 12), min_size=1), min_size=1, max_size=4), st.integers(1, 5), st.integers(1, 3))
def test_a_lag_reads_the_latest_row_at_or_before_it(slots_by_series, lags, season):
    slots = np.concatenate([sorted(each) for each in slots_by_series])
    offsets = np.cumsum([0, *map(len, slots_by_series)])
    none = np.empty((len(slots), 0))
    panel = Panel(offsets, slots, slots, slots * 1.0, none, none, none[: len(slots_by_series)])
    series = np.repeat(np.arange(len(slots_by_series)), np.diff(offsets))
    rows, in_history = _lagged_rows(Cases.unasked(panel, series, np.arange(len(slots)) + 1), lags, season)
    for last, lag in np.ndindex(rows.shape):
        first = offsets[series[last]]
        wanted = slots[last] - lag
        assert in_history[last, lag] == (wanted >= slots[first])
        while wanted < slots[first]:
            wanted += season
        assert rows[last, lag] == max(row for row in range(first, last + 1) if slots[row] <= wanted)


@pytest.mark.parametrize("name", ["ridge", "kernel", "boosting", "lookup_strong"])
@pytest.mark.parametrize("split", [{"column": "split", "cutoff": 20}, {"horizon": 3, "origins": 3}], ids=str)
def test_forecasts_made_a_few_at_a_time_equal_those_made_at_once(name, split, monkeypatch):
    data = curves().drop(index=[3, 40, 41, 300]).assign(y=lambda data: data.y - 16)
    inputs = {"season": 4, "frequency": 1, "features": "temp", "past_features": "heat", "future_features": "load"}
    spec = forecast(data=inputs, baselines=only(name)) | {"split": split}
    at_once = predicted(run(spec, data), name).prediction.tolist()
    monkeypatch.setattr(lag_features, "_CASES_AT_ONCE", 3)
    assert predicted(run(spec, data), name).prediction.tolist() == approx(at_once)

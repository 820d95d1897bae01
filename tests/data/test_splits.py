import numpy as np
import pandas as pd
import pytest
from pytest import approx
from support import curves, forecast, only, predicted, refusal, run, scores, table, visits

NAIVE = only("persistence")


def rows(split, data=None, **spec):
    return predicted(
        run(forecast(split=split, baselines=NAIVE, **spec), curves() if data is None else data), "persistence"
    )


@pytest.mark.parametrize(
    ("split", "units", "times"),
    [
        ({"column": "split", "cutoff": 20, "until": 22}, 8, [21, 22]),
        ({"column": "split", "cutoff": 20, "horizon": 1, "test_units": "c09"}, 1, [21]),
        ({"test_units": ["c00", "c01"], "horizon": 2}, 2, [29, 30]),
        ({"test_fraction": 0.25, "cutoff": 29}, 4, [30]),
        ({"folds": 3, "cutoff": 29}, 16, [30]),
        ({"cutoff": 28.5}, 16, [29, 30]),
    ],
)
def test_scored_rows(split, units, times):
    found = rows(split)
    assert (found.cell.nunique(), sorted(set(found.t)), len(found)) == (units, times, units * len(times))


@pytest.mark.parametrize(
    ("split", "origins"),
    [
        ({"horizon": 3, "origins": 3}, [21, 24, 27]),
        ({"horizon": 3, "origins": 3, "step": 1}, [25, 26, 27]),
        ({"horizon": 3, "origins": 2, "cutoff": 10}, [10, 13]),
        ({"horizon": 5, "origins": "all", "cutoff": 12}, [12, 17, 22]),
    ],
)
def test_rolling_origins(split, origins):
    found = rows(split).merge(curves(), left_on=["cell", "origin"], right_on=["cell", "t"])
    assert sorted(set(found.origin)) == origins
    assert found.prediction.to_numpy() == approx(found.y.to_numpy())


def test_folds_predict_each_unit_from_the_others():
    data = visits().assign(fold=lambda frame: frame.site)
    found = predicted(run(table(split={"fold_column": "fold"}, baselines=only("mean")), data), "mean")
    assert found.prediction.to_numpy() == approx([data.y[data.site != fold].mean() for fold in found.fold])


def test_separate_files_equal_a_split_column(tmp_path):
    data = visits()
    for side, part in data.groupby("split"):
        part.drop(columns="split").to_csv(tmp_path / f"{side}.csv", index=False)
    spec = table(baselines=only("mean", "trend"))
    path = {side: str(tmp_path / f"{side}.csv") for side in ("train", "test")}
    assert scores(run(spec | {"split": {}, "data": spec["data"] | {"path": path}})) == approx(scores(run(spec, data)))


def test_score_last_scores_each_units_last_row():
    spec = table(split={"column": "split", "score": "last"}, data={"time": "visit", "id": []}, baselines=only("mean"))
    assert predicted(run(spec, visits()), "mean").visit.tolist() == [3] * 20


def test_series_of_one_unit_count_as_one_unit():
    data = pd.concat([curves().assign(channel="a"), curves(seed=1).assign(channel="b")])
    (part,) = run(forecast(data={"series": "channel"}, baselines=NAIVE), data).to_dict()["test_sets"]
    assert (part["units"], part["rows"]) == (8, 160)


@pytest.mark.parametrize("frequency", ["MS", "ME", "QS", "YS", "W", "B", "15min"])
def test_dates_are_evenly_spaced_on_their_frequency(frequency):
    data = pd.DataFrame({"cell": "a", "t": pd.date_range("2020-01-01", periods=30, freq=frequency), "y": range(30)})
    spec = forecast(
        split={"cutoff": str(data.t[24]), "horizon": 4}, data={"frequency": frequency}, baselines=only("trend")
    )
    found = predicted(run(spec, data.drop([10, 26])), "trend")
    assert found.t.tolist() == data.t[[25, 27, 28]].tolist()
    assert found.prediction.tolist() == approx([25, 27, 28])


def test_every_row_is_accounted_for():
    data = curves()
    data.loc[data.cell == "c00", "split"] = "spare"
    data.loc[(data.cell == "c09") & (data.t > 27), "y"] = np.nan
    counts = run(forecast(data={"exclude": "c15"}, baselines=NAIVE), data).to_dict()["study"]["counts"]
    expected = {"excluded": 30, "unnamed": 30, "missing_target": 3, "training": 210, "unscored": 140, "scored": 67}
    assert counts == {"read": 480, "footer": 0} | expected


def relabelled(data, condition, label):
    return data.assign(split=data.split.mask(data.eval(condition), label))


@pytest.mark.parametrize(
    ("spec", "data", "message"),
    [
        (forecast(), relabelled(curves(), "cell == 'c03' and t > 25", "test"), "leak: unit c03"),
        (forecast(split={"column": "split"}), relabelled(curves().assign(split="train"), "t % 2 == 0", "test"), "leak"),
        (table(), relabelled(visits(), "patient == 'p003' and visit == 3", "test"), "leak: unit p003"),
        (table(split={"fold_column": "visit"}), visits(), "in more than one fold"),
        (forecast(), pd.concat([curves(), curves()[:1]]), "its keys repeat"),
        (forecast(), curves().replace({"cell": {"c01": ""}}), "blank"),
        (forecast(data={"features": ["load"]}), curves(), "changes over time"),
        (forecast(data={"future_features": ["y"]}), curves(), "is the target"),
        (forecast(data={"target": "yy"}), curves(), "Did you mean 'y'"),
        (forecast(data={"transform": "log"}), curves().assign(y=0), "log is undefined"),
        (forecast(split={"column": "split", "cutoff": 99}), curves(), "no row to score"),
        (forecast(split={"column": "split"}), curves(), "where a test unit's history ends"),
        (forecast(split={"test_units": "c99", "cutoff": 9}), curves(), "no unit c99"),
        (forecast(split={"column": "split", "folds": 3, "cutoff": 9}), curves(), "each define the split"),
        (forecast(split={"origins": 3}), curves(), "need a horizon"),
        (table(split={"column": "split", "horizon": 1}), visits(), "no meaning in a regression"),
        (table(metric="auroc"), visits(), "cannot score a regression"),
        (table(baselines={"physics": {"formula": "a*dose", "fit": "unit"}}), visits(), "own targets"),
    ],
)
def test_leaks_and_unsound_splits_are_refused(spec, data, message):
    assert message in refusal(spec, data)


def test_a_mistyped_split_label_and_a_missing_target_are_named():
    data = visits()
    data.loc[100, "split"], data.loc[110, "y"] = "tset", np.nan
    printed = " ".join(repr(run(table(baselines=only("mean")), data)).split())
    assert "Rows labelled “tset” are left out" in printed and "lack of a target: 1 row." in printed

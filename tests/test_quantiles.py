import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from sklearn.metrics import mean_pinball_loss
from support import comparison, curves, forecast, only, predicted, refusal, run, scores, table, visits, write_study
from utilsforecast import losses

from baselines_report.cli import main

LEVELS = [0.1, 0.5, 0.9]
COLUMNS = [f"prediction_q{level}" for level in LEVELS]
DATA = curves()
ALL = {"name": "wql", "quantiles": LEVELS, "also": ["mql", "sql", "coverage", "mae"]}
SPLITS = {
    "in_time": {"horizon": 4},
    "rolling": {"horizon": 2, "origins": 3},
    "held_out": {"column": "split", "cutoff": 20},
    "folds": {"folds": 2, "cutoff": 20},
}


def fan(data=DATA, seed=0):
    centre = data.y + np.random.default_rng(seed).normal(0, 0.5, len(data))
    return data[["cell", "t"]].assign(**dict(zip(COLUMNS, (centre - 0.5, centre, centre + 0.7), strict=True)))


def study(**changes):
    return forecast(**{"split": SPLITS["in_time"], "metric": ALL, "baselines": only("persistence")} | changes)


def test_metrics_agree_with_other_libraries():
    results, frame = run(study(), DATA, predictions={"new": fan()}), fan().assign(y=DATA.y)
    test, columns = frame[frame.t > 26], {"id_col": "cell"}
    mql = 2 * losses.mqloss(test, {"new": COLUMNS}, np.array(LEVELS), **columns).new.mean()
    train = DATA[DATA.t <= 26].rename(columns={"t": "ds"})
    sql = 2 * losses.scaled_mqloss(test, {"new": COLUMNS}, np.array(LEVELS), 1, train, **columns).new.mean()
    pinball = np.mean([mean_pinball_loss(test.y, test[c], alpha=p) for c, p in zip(COLUMNS, LEVELS, strict=True)])
    bounds = test.rename(columns={COLUMNS[0]: "new-lo-80", COLUMNS[2]: "new-hi-80"})
    expected = {"mql": mql, "sql": sql, "wql": 2 * pinball / test.y.abs().mean()}
    expected |= {"coverage": losses.coverage(bounds, ["new"], 80, **columns).new.mean()}
    expected |= {"mae": (test.y - test[COLUMNS[1]]).abs().mean()}
    assert {name: scores(results, name)["new"] for name in expected} == approx(expected)
    assert predicted(results, "new")[COLUMNS].to_numpy() == approx(test[COLUMNS].to_numpy())


def test_statsforecasts_columns_and_seeds():
    theirs = fan().rename(columns=dict(zip(COLUMNS, ["new-lo-80", "new", "new-hi-80"], strict=True)))
    assert scores(run(study(), DATA, predictions={"new": theirs})) == scores(
        run(study(), DATA, predictions={"new": fan()})
    )
    runs = pd.concat(fan(seed=seed).assign(seed=seed) for seed in range(3))
    spec = study(candidates=[{"name": "new", "seed_column": "seed"}])
    assert comparison(run(spec, DATA, predictions={"new": runs}))["seeds"] == 3


@pytest.mark.parametrize("split", SPLITS)
def test_every_baseline_has_a_spread_that_no_test_target_changes(split):
    spec = forecast(split=SPLITS[split], metric=ALL, data={"season": 4}, baselines={"physics": {"formula": "a - b*t"}})
    before = run(spec, DATA).predictions()
    assert {"mean", "persistence", "trend", "physics", "lookup", "ridge", "boosting", "combination"} <= set(
        before.model
    )
    assert (np.diff(before[COLUMNS], axis=1) > 0).all()
    first = before.fold == "1" if "fold" in before else before.origin == 24 if "origin" in before else before.t > 0
    hidden = DATA.cell.isin(before.cell[first]) & (DATA.t >= before.t[first].min())
    after = run(spec, DATA.assign(y=DATA.y + 30 * hidden)).predictions()
    pd.testing.assert_frame_equal(before[first], after[first], check_exact=True)


def test_a_random_walks_quantiles_are_near_the_true_ones_at_any_scale():
    rng = np.random.default_rng(0)
    size = 10 ** rng.uniform(-2, 3, (300, 1))
    y = size * rng.normal(0, 1, (300, 90)).cumsum(axis=1)
    data = pd.DataFrame({"cell": np.repeat(range(300), 90), "t": np.tile(range(90), 300), "y": y.ravel()})
    results = run(study(split={"horizon": 9}), data)
    found = predicted(results, "persistence")
    widths = (found[COLUMNS[2]] - found[COLUMNS[0]]).to_numpy().reshape(300, 9) / size
    assert np.median(widths, axis=0) == approx(2 * stats.norm.ppf(0.9) * np.sqrt(np.arange(1, 10)), rel=0.1)
    assert scores(results, "coverage")["persistence"] == approx(0.8, abs=0.04)


@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from([0.02, 0.3, 5]), st.integers(3, 25))
def test_counts_give_ordered_quantiles_that_are_never_negative(seed, rate, length):
    data = curves(units=6, length=length)
    data["y"] = np.random.default_rng(seed).poisson(rate, len(data))
    spec = study(split={"horizon": 2}, metric="mql", baselines=only("mean", "persistence", "drift", "trend_strong"))
    quantiles = run(spec, data).predictions().filter(like="_q").to_numpy()
    assert quantiles.shape[1] == 9 and quantiles.min() >= 0 and quantiles.max() < 200
    assert (np.diff(quantiles, axis=1) >= 0).all()


def test_a_series_that_the_baseline_suits_gets_the_narrower_interval():
    # All swing alike, but the even ones also drift, which the formula lacks.
    rng, t = np.random.default_rng(0), np.arange(200)
    series = {n: 100 + 10 * np.sin(t / 3 + n) + (0 if n % 2 else 0.02 * t) for n in range(8)}
    data = pd.concat({n: pd.Series(y + rng.normal(0, 0.1, len(t))) for n, y in series.items()}, names=["cell", "t"])
    physics = {"formula": "a + b*sin(t/3) + c*cos(t/3)"}
    spec = study(baselines={"only": ["physics"], "physics": physics}, split={"horizon": 2})
    found = predicted(run(spec, data.rename("y").reset_index()), "physics")
    width = (found[COLUMNS[2]] - found[COLUMNS[0]]).groupby(found.cell.astype(int) % 2).mean()
    assert width[1] < 0.4 * width[0]


def test_under_a_point_metric_the_median_is_the_point_forecast():
    names = only("persistence", "trend_strong")
    plain, both = (
        run(study(metric=metric, baselines=names), DATA) for metric in ("mae", {"name": "mae", "also": "wql"})
    )
    assert scores(both) == approx(scores(plain))


def test_crossed_quantiles_are_scored_as_given_and_counted():
    crossed = fan()
    crossed.loc[crossed.t == 30, COLUMNS[0]] = 99
    results = run(study(), DATA, predictions={"new": crossed})
    check = next(check for check in results.to_dict()["checks"] if check["code"] == "crossed-quantiles")
    assert check["outcome"] == "warn" and "cross in 16 of 64" in check["message"]
    assert predicted(results, "new")[COLUMNS[0]].max() == 99


@pytest.mark.parametrize(
    ("spec", "frame", "message"),
    [
        (study(), fan().drop(columns=COLUMNS[2]), "no column for the level 0.9"),
        (study(), DATA[["cell", "t"]].assign(prediction=1), "or use a point metric"),
        (study(metric="coverage"), fan(), "cannot rank models"),
        (study(metric={"name": "mae", "quantiles": LEVELS}), fan(), "scores no quantiles"),
        (study(metric=ALL | {"quantiles": [0.1, 0.9]}), fan(), "Add 0.5"),
        (study(metric=ALL | {"quantiles": [10, 50]}), fan(), "less than 1"),
    ],
)
def test_refusals(spec, frame, message):
    assert message in refusal(spec, DATA, predictions={"new": frame})


def test_a_table_has_no_quantiles():
    assert "wql cannot score a regression" in refusal(table(metric="wql"), visits())


def test_split_writes_the_columns_to_fill_in(tmp_path):
    assert main(["split", str(write_study(tmp_path, study(), DATA)), "-o", str(tmp_path / "out")]) == 0
    assert list(pd.read_csv(tmp_path / "out/predictions.csv")) == ["cell", "t", *COLUMNS]

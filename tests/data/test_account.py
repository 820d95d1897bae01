"""Every row and unit is accounted for, and what goes unscored is said."""

import json

import numpy as np
import pandas as pd
import pytest
from reading_support import account, counts, saved, warning
from support import curves, forecast, model, noisy, only, refusal, run, table, visits, write_study

from baselines_report.cli import main

SPEC, DATA = forecast(baselines=only("persistence")), curves()
TWO = DATA.cell.isin(["c14", "c15"])


@pytest.mark.parametrize(
    ("data", "split", "reason", "words"),
    [
        (DATA[~TWO | (DATA.t < 15)], SPEC["split"], "ends_early", "in the test period: 2 of 8"),
        (DATA[~TWO | (DATA.t < 15)], {"cutoff": 20, "horizon": 2, "origins": 2}, "ends_early", "2 of 16"),
        (DATA[~TWO | (DATA.t > 25)], SPEC["split"], "no_history", "before the forecast origin: 2 of 8"),
        (DATA[~TWO | (DATA.t < 4)], {"horizon": 4}, "no_history", "2 of 16"),
        (DATA[~TWO | (DATA.t < 4)], {"horizon": 4, "origins": 2}, "no_history", "2 of 16"),
        (DATA.assign(y=DATA.y.mask(TWO)), {"folds": 2, "cutoff": 20}, "no_target", "2 of 16"),
    ],
)
def test_unscored_series_are_counted_with_their_reason(data, split, reason, words):
    results = run(SPEC | {"split": split}, data)
    assert account(results)["unscored"] == {reason: 2}
    assert f"{words} test series (c14, c15)" in warning(results, "unscored-units")
    assert "unscored-units" in repr(results)


def test_series_that_a_candidate_skips_are_counted():
    new = noisy(DATA, 1)[~TWO & (DATA.t > 27)].assign(origin=27)
    assert account(run(SPEC | {"split": {"origins": "predictions"}}, DATA, predictions={"new": new}))["unscored"] == {
        "no_origin": 2
    }


def test_units_and_rows_add_up():
    data = visits(units=20).assign(y=lambda f: f.y.mask(f.patient == "p019"))
    data.loc[data.patient == "p000", "split"] = "spare"
    results = run(table(data={"exclude": ["p001", "p018"]}, baselines=only("mean")), data)
    expected = {"excluded": 2, "unnamed": 1, "training": 8, "unscored": 1, "scored": 8}
    assert account(results)["units"] == {"read": 20} | expected
    assert (counts(results)["read"], counts(results)["scored"]) == (60, 24)
    assert "1 of 9 test units (p019)" in warning(results, "unscored-units")


def test_only_keys_that_the_data_lack_are_stray():
    spec, new = forecast(data={"exclude": "c15"}, baselines=only("persistence")), noisy(DATA, 1)
    assert not warning(run(spec, DATA, predictions={"new": new}), "stray-predictions")
    new = pd.concat([new, pd.DataFrame({"cell": ["C01", "c01"], "t": [1, 31], "prediction": 0})])
    assert "2 rows match nothing" in warning(run(spec, DATA, predictions={"new": new}), "stray-predictions")


@pytest.mark.parametrize("first", [0, 1])
def test_rows_that_are_numbered_otherwise_are_refused(tmp_path, first):
    data = pd.DataFrame({"y": range(20), "split": ["test", "train"] * 10})
    spec = table(baselines=only("mean")) | {"data": {"target": "y"}}
    new = pd.DataFrame({"row": range(first, first + 20), "prediction": data.y})
    assert f"counts rows from {first}, but the data's first is row 2" in refusal(saved(tmp_path, spec, data, new=new))


def test_check_prints_the_account(tmp_path, capsys):
    data = visits(classes=2).assign(visit=lambda f: pd.Timestamp("2024-01-01") + pd.to_timedelta(f.visit * 7, "D"))
    spec = table("classification", data={"id": [], "time": "visit"})
    assert main(["check", str(write_study(tmp_path, spec, data))]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {
        "Read from data.csv.",
        "1 Target: y, with the classes a and b; “b” is positive",
        "1 Time, as dates: visit, from 2024-01-08 to 2024-01-22; the usual step is 7 days",
        "2 Numbers: dose and age",
        "1 Categories: site (3 levels)",
        "120 Read from the data",
        "20 Units scored",
    } <= set(lines)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_reports_table_is_the_account_and_can_be_anonymous(tmp_path, language):
    spec = forecast(language=language, report={"anonymous": True}, baselines=only("persistence"))
    results = run(saved(tmp_path, spec, DATA[~TWO | (DATA.t < 15)]))
    found = pd.read_csv(results.save(tmp_path / "out") / "tables/counts.csv").iloc[:, -1].tolist()
    assert found == [1, 1, 448, 240, 148, 60, 16, 8, 2, 6]
    assert not [name for name in ("c14", "data.csv") if name in json.dumps(results.to_dict())]


def test_a_lookup_by_time_says_why_it_does_not_apply():
    results = run(forecast(split={"horizon": 3}, baselines=only("mean", "lookup", lookup={"by": "t"})), DATA)
    assert (model(results, "lookup")["status"], model(results, "lookup")["reason"]) == ("not_applicable", "only_time")


def test_a_test_period_that_is_too_dependent_is_not_called_signal_free():
    walk = pd.DataFrame({"cell": "a", "t": range(400), "y": np.random.default_rng(0).normal(0.1, 0.3, 400).cumsum()})
    spec = forecast(split={"horizon": 5, "origins": 25}, data={"season": 5}, baselines=only("mean", "drift", "lookup"))
    assert not warning(run(spec, walk), "no-signal")

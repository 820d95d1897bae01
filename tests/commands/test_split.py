import pandas as pd
import pytest
from pytest import approx
from support import curves, forecast, model, only, refusal, run, scores, table, visits, write_study

from baselines_report.cli import main


def exported(folder, spec, data):
    assert main(["split", str(write_study(folder, spec, data)), "-o", str(folder / "split")]) == 0
    return {path.stem: pd.read_csv(path) for path in (folder / "split").glob("*.csv")}


def test_a_model_trained_on_the_export_equals_the_baseline(tmp_path):
    options = only("mean", "mean_strong", mean_strong={"search": {"statistic": "mean"}})
    spec, data = table(split={"folds": 3}, baselines=options), visits()
    files = exported(tmp_path, spec, data)
    filled = files["predictions"].assign(prediction=lambda rows: rows.fold.map(files["train"].groupby("fold").y.mean()))
    results = run(spec, data, predictions={"mine": filled})
    assert scores(results)["mine"] == approx(scores(results)["mean"])
    assert {c["code"]: c["outcome"] for c in results.to_dict()["checks"]}["split-unverified"] == "pass"
    assert "y" not in files["test"]

    rows = files["validation"].merge(files["train"]).query("fold == 1")
    errors = (rows.y - [rows.y[rows.validation_fold != k].mean() for k in rows.validation_fold]).abs()
    assert model(results, "mean_strong")["fits"][0]["validation_score"] == approx(errors.mean())
    assert "groups units differently" in refusal(spec | {"seed": 1}, data, predictions={"mine": filled})


@pytest.mark.parametrize("split", [{"test_fraction": 0.5, "cutoff": 20}, {"horizon": 3, "origins": 2, "step": 1}])
def test_the_forecast_template_joins_once_filled(tmp_path, split):
    spec, data = forecast(split=split, baselines=only("persistence")), curves()
    files = exported(tmp_path, spec, data)
    rows = files["predictions"]
    last = (
        files["history"]
        .set_index(["cell", "t"])
        .y.loc[list(zip(rows.cell, rows.get("origin", [20] * len(rows)), strict=True))]
    )
    results = run(spec, data, predictions={"mine": rows.assign(prediction=last.to_numpy())})
    assert scores(results)["mine"] == approx(scores(results)["persistence"])
    assert files["train"].merge(rows, on=["cell", "t"]).empty


def test_korean_ids_are_marked_for_excel_and_dates_stay_dates(tmp_path):
    data = visits(units=6).assign(patient=lambda f: "환자" + f.patient, age="2024-03-01")
    assert set(exported(tmp_path, table(), data)["test"].age) == {"2024-03-01"}
    assert (tmp_path / "split/test.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_time_named_origin_joins_once_exported(tmp_path):
    spec = forecast(data={"time": "origin"}, split={"horizon": 2, "origins": 2, "step": 1}, baselines=only("mean"))
    data = curves().rename(columns={"t": "origin"}).assign(y=lambda f: f.origin)
    rows = exported(tmp_path, spec, data)["predictions"]
    assert scores(run(spec, data, predictions={"mine": rows.assign(prediction=rows.origin)}))["mine"] == 1.5

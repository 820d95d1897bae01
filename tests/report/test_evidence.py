"""The cohort, the confusion table, calibration and the four panels, against pandas, scikit-learn and statsmodels."""

import json
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit, logit
from sklearn import metrics
from sklearn.svm import LinearSVC
from support import ROOT, curves, forecast, model, only, predicted, report_source, run, table, visits

from baselines_report import Results
from baselines_report._report.tables.registry import all_tables
from baselines_report._report.text import scope
from baselines_report._report.view import StudyView
from baselines_report._scoring.calibration import calibration_intercept, calibration_slope

DATA = visits(units=120, classes=2)
TEST = DATA[DATA.split == "test"]
Y = (TEST.y == "b").to_numpy(int)
FEW = only("mean", "trend")


def risks(seed=0):
    noise = np.random.default_rng(seed).normal(0, 1, len(TEST))
    return TEST[["patient", "visit"]].assign(prediction=expit(2 * (TEST.dose - 2.7) + noise))


def classified(frame, **changes):
    spec = table("classification", **{"baselines": FEW, "candidates": [{"name": "new"}]} | changes)
    return run(spec, DATA, predictions={"new": frame})


def by_model(results, key):
    return {each["model"]: each for each in results.to_dict()["test_sets"][0][key]}


def printed(results, name):
    found = all_tables(StudyView(results._saved.record))[name]
    return found.excerpt or found


def cells(results):
    return {row.cells[0]: row.cells[1:] for row in printed(results, "cohort").rows}


def logistic_fits(y, probability):
    x = logit(np.clip(np.asarray(probability), 1e-6, 1 - 1e-6))
    slope = sm.GLM(y, sm.add_constant(x), sm.families.Binomial()).fit(tol=1e-12).params[1]
    held = sm.Logit(y, np.ones(len(y)), offset=x).fit(method="bfgs", gtol=1e-10, disp=False, warn_convergence=False)
    return {"slope": slope, "intercept": held.params[0]}


@pytest.mark.parametrize(("stretch", "shift"), [(1, 0), (0.01, 0), (4, -3), (-1, 2), (15, 0)])
def test_calibration_equals_a_logistic_fit(stretch, shift):
    rng = np.random.default_rng(0)
    log_odds = rng.normal(-1, 1.5, 400)
    y = rng.binomial(1, expit(log_odds))
    probability = expit(stretch * log_odds + shift)
    found = {"slope": calibration_slope(y, probability), "intercept": calibration_intercept(y, probability)}
    assert found == approx(logistic_fits(y, probability), rel=1e-5, abs=1e-6)


@pytest.mark.parametrize("probability", [[0.3] * 4, [0.1, 0.2, 0.7, 0.9], [0.1, 0.5, 0.5, 0.9], [0.9, 0.8, 0.2, 0.1]])
def test_there_is_no_slope_without_overlap(probability):
    assert np.isnan(calibration_slope(np.array([0, 0, 1, 1]), np.array(probability)))


@pytest.mark.parametrize("threshold", [None, 0.2])
def test_a_study_reports_calibration_confusion_and_curves(threshold, tmp_path):
    p = risks().prediction.to_numpy()
    results = classified(risks(), metric={"name": "brier", "threshold": threshold})
    fits = by_model(results, "calibration")
    assert {key: fits["new"][key] for key in ("slope", "intercept")} == approx(logistic_fits(Y, p), abs=1e-6)
    assert set(fits) == {"mean", "trend", "new"} and fits["mean"]["slope"] is None

    (tn, fp), (fn, tp) = metrics.confusion_matrix(Y, p >= (threshold or 0.5))
    row = pd.read_csv(results.save(tmp_path) / "tables/confusion.csv").set_index("Model").loc["new"]
    assert row.tolist() == approx([tp, fn, fp, tn, tp / (tp + fn), tn / (tn + fp)], abs=5e-4)

    drawn = json.loads((tmp_path / "figure_data.json").read_bytes())["diagnostics"]["models"]["new"]
    false_positive_rate, recall, _ = metrics.roc_curve(Y, p, drop_intermediate=False)
    assert [0, *drawn["false_positive_rate"]] == approx(false_positive_rate) and [0, *drawn["recall"]] == approx(recall)
    assert np.diff(recall) @ drawn["precision"] == approx(metrics.average_precision_score(Y, p))
    assert drawn["observed"] == approx(pd.Series(Y).groupby(pd.qcut(p, 9, labels=False)).mean().tolist())
    assert drawn["net_benefit"][19] == approx((Y[p >= 0.2].sum() - (1 - Y)[p >= 0.2].sum() / 4) / len(Y))


def test_a_tuned_threshold_gives_the_counts_and_leaves_the_probabilities():
    results = run(table("classification", metric="f1", baselines=only("ridge")), DATA)
    ridge = model(results, "ridge")
    (_, fp), (fn, tp) = by_model(results, "confusion")["ridge"]["counts"]
    assert ridge["fits"][0]["threshold"] != 0.5 and ridge["score"] == approx(2 * tp / (2 * tp + fp + fn))
    assert len(results._saved.figures["diagnostics"]["models"]["ridge"]["recall"]) > 100


def test_seeds_are_averaged_and_make_no_ensemble():
    frames = [risks(seed).assign(seed=seed) for seed in range(3)]
    results = classified(pd.concat(frames), candidates=[{"name": "new", "seed_column": "seed"}])
    slopes = [logistic_fits(Y, frame.prediction)["slope"] for frame in frames]
    matrices = [metrics.confusion_matrix(Y, frame.prediction > 0.5) for frame in frames]
    assert by_model(results, "calibration")["new"]["slope"] == approx(np.mean(slopes))
    assert by_model(results, "confusion")["new"]["counts"] == approx(np.mean(matrices, axis=0))


def test_labels_and_scores_are_not_taken_for_probabilities():
    frames = {
        "logits": risks().assign(prediction=lambda rows: logit(rows.prediction)),
        "labels": risks().assign(prediction=lambda rows: np.where(rows.prediction > 0.5, "b", "a")),
    }
    spec = table("classification", metric="auroc", baselines=FEW, data={"features": ["dose"]})
    spec["candidates"] = [{"name": name} for name in frames]
    results = run(spec, DATA, predictions=frames, models={"svm": LinearSVC()})
    assert set(by_model(results, "calibration")) == {"mean", "trend"}
    assert set(by_model(results, "confusion")) == {"trend"}
    text = report_source(results)
    assert "(c) and (d) omit logits" in text and "no counts for logits" in text


@pytest.mark.parametrize("classes", [3, 9])
def test_the_confusion_of_many_classes(classes, tmp_path):
    data = visits(units=120).assign(y=lambda rows: "c" + pd.qcut(rows.y, classes, labels=False).astype(str))
    results = run(table("classification", metric="accuracy", baselines=FEW), data)
    rows = predicted(results, "trend").astype({"visit": int}).merge(data)
    found = pd.read_csv(results.save(tmp_path) / "tables/confusion.csv").iloc[:, 2:]
    assert found.to_numpy().tolist() == metrics.confusion_matrix(rows.y, rows.prediction).tolist()
    assert len(printed(results, "confusion").rows) <= 6
    assert "calibration" not in results.to_dict()["test_sets"][0]


def test_the_cohort_agrees_with_pandas():
    data = DATA.assign(split=DATA.split.mask(DATA.index < 30, "validation").mask(DATA.index >= 300, "external"))
    split = {"column": "split", "validation": "validation", "test": ["test", "external"]}
    results = run(table("classification", baselines=only("mean"), split=split), data)
    parts = [data[data.split == name] for name in ("train", "validation", "test", "external")]
    found = cells(results)
    assert found["Units"] == ["50", "10", "40", "20"] and found["Rows"] == ["150", "30", "120", "60"]
    counted = {"y: b": data.y == "b", "age: missing": data.age.isna()}
    for name, holds in counted.items():
        assert [int(cell.split()[0]) for cell in found[name]] == [holds[part.index].sum() for part in parts]
    for cell, part in zip(found["site: east"], parts, strict=True):
        is_east = part.groupby("patient").site.first() == "east"
        assert list(map(float, re.findall(r"[\d.]+", cell))) == approx([is_east.sum(), 100 * is_east.mean()], abs=0.5)
    assert "within each unit (site) counts once per unit" in printed(results, "cohort").caption
    for cell, part in zip(found["age"], parts, strict=True):
        assert list(map(float, re.findall(r"[\d.]+", cell))) == approx(part.age.quantile([0.5, 0.25, 0.75]), abs=0.5)


def test_the_cohort_counts_a_row_once_under_folds_and_origins():
    folds = run(table(split={"folds": 3}, baselines=only("mean")), visits())
    assert cells(folds)["Rows"] == ["120"]
    held_out = run(forecast(baselines=only("mean")), curves())
    assert cells(held_out)["Rows"] == ["240", "160", "80"]
    rolling = run(forecast(split={"horizon": 4, "origins": 3, "step": 1}, baselines=only("mean")), curves())
    assert cells(rolling)["Rows"] == [str(16 * 24), str(16 * 6)]


def test_the_cohort_stays_short_with_many_inputs(tmp_path):
    genes = pd.DataFrame(np.random.default_rng(0).normal(size=(120, 300))).add_prefix("g")
    genes.loc[:5, "g299"] = np.nan
    results = run(table(data={"features": ["g*"]}, baselines=only("mean")), visits().join(genes))
    assert len(cells(results)) == 16 and cells(results)["Any input missing"] == ["6 (10%)", "0 (0%)"]
    assert len(pd.read_csv(results.save(tmp_path) / "tables/cohort.csv")) == 304


def test_an_anonymous_cohort_shows_no_single_units_value():
    data = visits(units=41, rows=1).assign(site=lambda rows: rows.site.mask(rows.index > 0, "common"))
    data.loc[0, "site"] = "Quillfeather"
    data.loc[40, "split"] = "alone"
    data.loc[39, "split"] = "train"
    spec = table(split={"column": "split", "test": ["test", "alone"]}, report={"anonymous": True})
    results = run(spec | {"baselines": only("mean")}, data)
    saved = json.dumps(results.to_dict()["study"]["data"]["cohort"])
    assert "Quillfeather" not in saved
    assert not [value for value in (*data.dose, *data.y) if repr(value) in saved]
    assert [cells(results)[name][-1] for name in ("y", "dose")] == ["–", "–"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_audience_gets_the_evidence(language):
    results = classified(risks(), language=language)
    for audience in ("paper", "lab", "course"):
        text = report_source(results, audience)
        assert "figures/diagnostics" in text and "| y: b |" in text and re.search("True positives|진양성", text)


def test_a_released_folder_has_no_evidence_and_keeps_its_counts():
    tables = all_tables(StudyView(Results.load(ROOT / "tests/released/second-paper")._saved.record))
    assert "counts" in tables and not {"cohort", "confusion"} & set(tables)


@pytest.mark.parametrize(("shift", "is_told"), [(0, False), (1, True)])
def test_poor_calibration_is_a_limitation(shift, is_told):
    log_odds = logit(risks().prediction)
    calibrated = sm.Logit(Y, sm.add_constant(log_odds)).fit(disp=0).fittedvalues
    view = StudyView(classified(risks().assign(prediction=expit(calibrated + shift)))._saved.record, "paper")
    assert ("poorly calibrated" in " ".join(scope.limitations(view))) is is_told

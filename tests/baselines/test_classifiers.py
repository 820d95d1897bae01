"""Discriminant analysis against scikit-learn, and class weights."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB
from support import only, predicted, run, table, visits

from baselines_report._fitting import early_stopping


@pytest.mark.parametrize(
    ("pooling", "shrinkage", "expected"),
    [(0, 0, QuadraticDiscriminantAnalysis()), (1, 0, LinearDiscriminantAnalysis()), (0, 1, GaussianNB())],
)
def test_the_corners_of_discriminant_analysis(pooling, shrinkage, expected):
    rng = np.random.default_rng(0)
    y = (rng.random(1200) < 0.4) * 1
    x = rng.normal(size=(1200, 3)) * (1 + y[:, None]) + rng.normal(size=(1200, 1)) + y[:, None]
    data = pd.DataFrame(x, columns=["dose", "age", "site"])
    data = data.assign(y=y, patient=[f"p{row:04}" for row in data.index], visit=1, split=["train", "test"] * 600)
    baselines = only("discriminant", discriminant={"search": {"pooling": [pooling], "shrinkage": [shrinkage]}})
    found = predicted(run(table("classification", baselines=baselines), data), "discriminant")
    assert found.prediction.to_numpy() == approx(expected.fit(x[::2], y[::2]).predict_proba(x[1::2])[:, 1], abs=0.005)


def test_class_weights_do_not_outlive_their_trial(tmp_path, monkeypatch):
    data = visits(units=120).assign(y=lambda frame: (frame.y > frame.y.quantile(0.8)) * 1)
    monkeypatch.setattr(early_stopping, "_MARGIN", 100)  # So that both trials are scored.

    def unweighted_score(*weights):
        baselines = only("boosting", boosting={"search": {"class_weight": list(weights), "max_iter": [30]}})
        results = run(table("classification", metric="balanced_accuracy", baselines=baselines), data)
        trials = pd.read_csv(results.save(tmp_path / "-".join(weights)) / "trials.csv")
        return trials[~trials.settings.str.contains("balanced")].validation_score.item()

    assert unweighted_score("balanced", "none") == approx(unweighted_score("none"))

"""What every registered baseline promises, on ordinary and on awkward data."""

import pickle

import numpy as np
import pandas as pd
import pytest
from support import curves, forecast, table, visits

from baselines_report._api.study import prepare
from baselines_report._baselines import registry
from baselines_report._baselines.cache import fingerprint
from baselines_report._baselines.tasks import Scales, attempt
from baselines_report._report.words import catalogue
from baselines_report._spec.load import load_spec
from baselines_report._spec.schema import BASELINE_IDS


def awkward_series():
    series = {
        "flat": [5] * 30,
        "zeros": [0] * 30,
        "sparse": [0, 0, 3, 0, 0] * 6,
        "negative": -(np.arange(30.0) ** 1.5),
        "gappy": np.where(np.arange(30) % 3, np.arange(30), np.nan),
        "huge": 1e9 * np.cos(np.arange(30)),
        "one": [1, 2, 3, 4],
        "short": [3, 1, 4, 1, 5, 9],
    }
    return pd.concat(pd.DataFrame({"cell": name, "t": np.arange(len(y)) + 1, "y": y}) for name, y in series.items())


CURVE, LINE = {"physics": {"formula": "a - b*t^c"}}, {"physics": {"formula": "a + b*dose"}}
FEATURES = {"features": ["temp"], "past_features": ["heat"], "future_features": ["load"], "season": 4}
SERIES = {
    "held_out": (forecast(data=FEATURES, baselines=CURVE), curves()),
    "in_time": (forecast(data=FEATURES, baselines=CURVE, split={"horizon": 5}), curves()),
    "irregular": (forecast(baselines=CURVE), curves().sample(frac=0.7, random_state=0)),
    "awkward": (forecast(data={"season": 4}, baselines=CURVE, split={"horizon": 3}), awkward_series()),
    "single": (forecast(data={"season": 4}, baselines=CURVE, split={"horizon": 3, "origins": 3}), curves(units=1)),
}
TABLES = {
    "regression": (table(baselines=LINE), visits()),
    "two_classes": (table("classification", baselines=LINE), visits(classes=2)),
    "four_classes": (table("classification"), visits(classes=4)),
    "constant_and_empty": (table(baselines=LINE), visits().assign(age=np.nan, site="north")),
}
CASES = [
    (kind, name)
    for kinds, names in ((registry.SERIES, SERIES), (registry.TABLE, TABLES))
    for kind in kinds
    for name in names
]


@pytest.mark.parametrize(("kind", "name"), CASES, ids=[f"{kind.id}-{name}" for kind, name in CASES])
def test_contract(kind, name):
    spec, data = (SERIES | TABLES)[name]
    study = prepare(*load_spec(spec), data)
    baseline, folds = kind(study.problem), study.inputs.plan.rounds[0].folds
    assert kind.id in BASELINE_IDS
    assert {f"name.{kind.id}", f"measures.{kind.id}"} <= set(catalogue("en"))
    if absent := baseline.unavailable():
        assert f"absent.{absent.reason}" in catalogue("en")
        return

    space, before = baseline.space(), fingerprint(folds)
    assert bool(space) == (kind.role == "strong")
    assert all(value in baseline.settings[key].domain for key, values in space.items() for value in values)
    plain = baseline.plain() | ({"max_iter": 5} if kind.id == "boosting" else {})
    for end in (None, 0, -1):
        settings = plain | {key: values[end] for key, values in space.items() if end is not None}
        result = attempt(baseline, settings, folds, Scales(None, None))
        assert result.error is None
        assert len(result.predictions) == len(study.inputs.plan.truth)
        assert np.isfinite(result.predictions).all()
        assert result.fallbacks <= (0.5 if end is None or name != "awkward" else 1) * result.asked
        if study.problem.classes:
            assert result.predictions.min() >= 0
            assert result.predictions.sum(axis=1) == pytest.approx(1)
    elsewhere = attempt(*pickle.loads(pickle.dumps((baseline, settings, folds))), Scales(None, None))
    assert elsewhere.predictions == pytest.approx(result.predictions)
    assert fingerprint(folds) == before

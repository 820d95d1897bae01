"""A baseline that a later release adds makes way for the user's names."""

import pytest
from support import curves, forecast, model, noisy, only, run, scores

import baselines_report as br
from baselines_report._api import run as interface
from baselines_report._spec import rules


@pytest.fixture(autouse=True)
def drift_is_new(monkeypatch):
    for module in (rules, interface):
        monkeypatch.setattr(module, "RESERVED_NAMES", ())


def test_a_candidate_keeps_its_name_and_the_baseline_still_runs(tmp_path):
    spec, guess = forecast(baselines=only("drift")), noisy(curves(), 1)
    apart = scores(run(spec, curves(), predictions={"new": guess}))
    results = run(spec | {"candidates": [{"name": "drift"}]}, curves(), predictions={"drift": guess})
    assert scores(results) == {"drift_baseline": apart["drift"], "drift": apart["new"]}
    assert model(results, "drift")["role"] == "candidate"
    br.Results.load(results.save(tmp_path))
    rows = (tmp_path / "tables/baselines.csv").read_text("utf-8-sig").splitlines()
    assert '"Drift","The long-run rate' in rows[-2] and '"drift","The model under test.' in rows[-1]


def test_under_only_the_name_means_the_users_own_baseline():
    spec = forecast(baselines=only("mean", "drift", extra=[{"name": "drift"}]))
    assert list(scores(run(spec, curves(), predictions={"drift": noisy(curves(), 1)}))) == ["mean", "drift"]

import json

import numpy as np
import pandas as pd
import pytest
import yaml
from pytest import approx
from support import ROOT, comparison, curves, forecast, noisy, only, run, scores

import baselines_report as br
from baselines_report._commands.example import CYCLES, ridge_forecast, simulate


def test_the_chapters_example_is_one_call():
    cells = simulate()
    options = yaml.safe_load(
        (ROOT / "templates/starter/demo.yml").read_text("utf-8").replace("cycle)", "t)").replace("*cycle", "*t")
    )
    results = br.from_arrays(
        cells["train"],
        cells["test"],
        time=CYCLES,
        cutoff=200,
        candidates={"Ridge": ridge_forecast(cells["train"], cells["test"])},
        metric=options["metric"],
        baselines=options["baselines"],
    )
    assert scores(results)["trend_strong"] == approx(5.337, abs=5e-4)
    assert comparison(results)["interval"][0] == approx(0.682, abs=5e-4)


def test_arrays_take_dates_and_gaps():
    values = np.arange(12.0).reshape(2, 6)
    values[1, 4] = np.nan
    days = pd.date_range("2024-01-01", periods=6)
    results = br.from_arrays(
        values[:1],
        values[1:],
        time=days,
        cutoff="2024-01-03",
        candidates={"new": [[9, 0, 12]]},
        baselines=only("persistence"),
    )
    assert scores(results) == {"persistence": 2, "new": 0.5}


def test_a_wrong_shape_is_named():
    with pytest.raises(br.InputError, match=r"(?s)candidates\['new'\]: its shape is \(3, 4\).*\(3, 2\)"):
        br.from_arrays(np.ones((5, 4)), np.ones((3, 4)), time=range(4), cutoff=1, candidates={"new": np.ones((3, 4))})


def test_results_survive_saving_and_the_inputs_are_not_changed(tmp_path):
    data, spec = curves().set_index(["cell", "t"]), forecast(baselines=only("mean", "trend_strong"))
    results = run(spec, data, predictions={"<b>new</b>": noisy(curves(), 1)})
    assert spec == forecast(baselines=only("mean", "trend_strong"))
    pd.testing.assert_frame_equal(data, curves().set_index(["cell", "t"]))
    loaded = br.Results.load(results.save(tmp_path))
    assert loaded.to_dict() == results.to_dict() == json.loads((tmp_path / "results.json").read_bytes())
    assert list(loaded.predictions()) == ["cell", "t", "test_set", "model", "prediction"]
    assert "&lt;b&gt;new&lt;/b&gt; " in loaded._repr_html_()
    assert scores(run(tmp_path / "resolved.yml", data, predictions={"<b>new</b>": noisy(curves(), 1)})) == scores(
        results
    )


def test_a_folder_from_a_newer_release_or_no_report_is_refused(tmp_path):
    with pytest.raises(br.InputError, match="not a whole report folder"):
        br.Results.load(tmp_path)
    (tmp_path / "results.json").write_text('{"schema": 2}')
    with pytest.raises(br.InputError, match="Upgrade"):
        br.Results.load(tmp_path)


def test_arrays_take_the_options_of_run(monkeypatch, tmp_path):
    monkeypatch.setenv("BASELINES_REPORT_CACHE", str(tmp_path))
    results = br.from_arrays(
        [[1, 2, 3]], [[2, 3, 5]], time=[1, 2, 3], cutoff=2, baselines=only("drift"), cache=False, jobs=1
    )
    assert scores(results) == {"drift": 1}
    assert not list(tmp_path.iterdir())

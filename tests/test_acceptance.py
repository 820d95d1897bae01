"""Published, or independently computed, figures of the acceptance studies."""

import pandas as pd
import pytest
from pytest import approx
from support import SHARED, SIMPLE, by_definition, comparison, model, needs_shared, only, run, scores, shared_study

from baselines_report import Results
from baselines_report.cli import main

CHAPTER = {"mean": 37.3, "persistence": 33.7, "trend": 6.5, "physics": 10.4, "lookup": 34.7}
CHAPTER |= {"trend_strong": 5.3, "physics_strong": 1.7, "lookup_strong": 10.3, "Ridge": 3.2}


def assert_scores(results, expected, decimals, **where):
    found = scores(results, **where)
    assert {name: found[name] for name in expected} == approx(expected, abs=0.51 * 10**-decimals)


@pytest.fixture(params=["demo", pytest.param("files", marks=needs_shared)])
def chapter(request, tmp_path):
    command = ["demo"] if request.param == "demo" else ["run", str(SHARED / "studies/chapter/study.yml")]
    assert main([*command, "-o", str(tmp_path), "--to", "none"]) == 0
    return Results.load(tmp_path)


def test_chapter(chapter, tmp_path):
    assert_scores(chapter, CHAPTER, 1)
    hot = {"trend_strong": 6.704, "physics_strong": 1.759, "lookup_strong": 26.746, "Ridge": 5.260}
    assert_scores(chapter, hot, 3, test_set=1)
    assert model(chapter, "trend_strong")["fits"][0]["settings"] == {"window": 50}
    trials = pd.read_csv(tmp_path / "trials.csv").query("model == 'trend_strong'")
    assert trials.validation_score.tolist() == approx([5.1, 4.3, 6.1, 17.8], abs=0.05)

    found = comparison(chapter)
    assert (found["baseline"], found["verdict"], found["chapter_verdict"]) == ("physics_strong", "loses", "loses")
    units = pd.read_csv(tmp_path / "unit_scores.csv").query("test_set == 'test'").pivot(index="unit", columns="model")
    d = (units.score.Ridge - units.score.physics_strong).to_numpy()
    assert found["interval"] == approx(d.mean() + by_definition(d))
    assert found["interval"][0] == approx(0.682, abs=5e-4)
    assert found["bootstrap_interval"] == approx([0.8, 2.2], abs=0.08)
    assert [found["skill_vs_mean"], found["skill"]] == approx([0.91, -0.84], abs=0.005)
    assert found["units_won"] == 2
    assert comparison(chapter, test_set=1)["verdict"] == "loses"


@needs_shared
def test_chapter_on_five_cells():
    split = {"column": "split", "cutoff": 200, "test_units": ["B01", "B02", "B03", "B04", "B05"]}
    found = comparison(run(shared_study("chapter/study.yml", split=split)))
    assert (found["chapter_verdict"], found["verdict"]) == ("loses", "undecided")
    assert found["bootstrap_interval"] == approx([0.05, 1.84], abs=0.08)
    assert found["interval"][0] == approx(-0.582, abs=5e-4) and found["interval"][1] >= 2.776


@needs_shared
def test_severson_capacity():
    results = run(shared_study("severson-capacity/study.yml", baselines=only(*SIMPLE)))
    names = [*SIMPLE, "Extra trees"]
    assert_scores(results, dict(zip(names, [23.983, 16.275, 7.759, 16.575, 21.578, 4.992], strict=True)), 3)
    assert_scores(results, dict(zip(names, [13.801, 5.861, 1.171, 5.427, 14.481, 2.576], strict=True)), 3, test_set=1)
    assert [part["units"] for part in results.to_dict()["test_sets"]] == [41, 36]


@needs_shared
def test_severson_life():
    results = run(shared_study("severson-life/study.yml", baselines=only(*SIMPLE)))
    assert_scores(results, {"mean": 398.82, "physics": 138.33, "MLP": 139.92}, 2)
    assert_scores(results, {"mean": 510.63, "physics": 195.87, "MLP": 218.41}, 2, test_set=1)


@needs_shared
def test_respiratory():
    results = run(shared_study("respiratory/study.yml", baselines=only(*SIMPLE)))
    assert_scores(results, {"mean": 0.26660, "lookup": 0.23226, "Random forest": 0.22536}, 5)
    assert_scores(results, {"mean": 0.5, "lookup": 0.70122, "Random forest": 0.68137}, 5, metric="auroc")
    assert results.to_dict()["test_sets"][0]["units"] == 55


@needs_shared
def test_theoph_formula_gives_the_published_parameters():
    rows = pd.read_csv(SHARED / "studies/theoph/theoph.csv").query("Subject == 4")
    data = pd.concat([rows, rows.tail(1).assign(Time=30.0)])
    results = run(shared_study("theoph/study.yml", split={"horizon": 1}, baselines=only("physics")), data)
    published = {"lKe": -2.4365, "lKa": 0.1583, "lCl": -3.2861}
    assert model(results, "physics")["fits"][0]["parameters"] == approx(published, abs=1e-4)


@needs_shared
@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("yearly", [17.880, 16.974, 17.360]),
        ("quarterly", [11.323, 8.956, 9.361]),
        ("monthly", [18.181, 13.892, 14.576]),
    ],
)
def test_m3(name, published):
    spec = shared_study(f"m3/{name}.yml", baselines=only("persistence"))
    spec["candidates"] = [spec["candidates"][0] | {"name": entrant} for entrant in ("THETA", "DAMPEN")]
    assert_scores(run(spec), dict(zip(["persistence", "THETA", "DAMPEN"], published, strict=True)), 3)


@needs_shared
def test_m4_hourly():
    results = run(shared_study("m4-hourly/study.yml", baselines=only("persistence", "seasonal")))
    names = ["persistence", "seasonal", "Entry 024", "Entry 218"]
    assert_scores(results, dict(zip(names, [43.003, 13.912, 13.135, 41.678], strict=True)), 3)
    assert_scores(results, dict(zip(names, [11.608, 1.193, 1.149, 11.806], strict=True)), 3, metric="mase")


@needs_shared
def test_default_baselines_beat_the_best_m3_yearly_entrant():
    assert min(scores(run(shared_study("m3/yearly.yml", candidates=[]))).values()) <= 16.424

"""Where tuning saves work, it does what the report says, and leaves the final fit whole."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import curves, forecast, model, only, predicted, report_source, run, table, visits

from baselines_report._baselines.table.numbered_categories import numbered_categories


def cross_validated(**changes):
    return table(split={"folds": 2}, **changes)


def boosted(spec=cross_validated, data=None, **search):
    baselines = only("boosting", boosting={"search": {name: [value] for name, value in search.items()}})
    return run(spec(baselines=baselines), visits(units=200) if data is None else data)


def first_fit(results, name="boosting"):
    return model(results, name)["fits"][0]


def test_a_trial_takes_half_the_rounds_at_twice_the_learning_rate_and_the_final_fit_takes_all():
    usual = boosted(max_iter=40)
    coarse = boosted(max_iter=20, learning_rate=0.2)
    fine = boosted(max_iter=40, learning_rate=0.1)
    assert first_fit(usual)["validation_score"] == approx(first_fit(coarse)["validation_score"])
    assert first_fit(usual)["validation_score"] != approx(first_fit(fine)["validation_score"])
    pd.testing.assert_frame_equal(predicted(usual, "boosting"), predicted(fine, "boosting"))


@pytest.mark.parametrize(("search", "is_coarse"), [({}, True), ({"learning_rate": 0.1}, False), ({"stride": 1}, False)])
def test_the_report_says_so_only_if_trials_took_longer_steps(search, is_coarse):
    text = report_source(boosted(max_iter=10, **search), "lab")
    assert ("1/2 of the iterations at 2 times the learning rate" in text) == is_coarse


def test_a_table_with_one_split_is_tuned_with_every_round():
    usual, fine = boosted(table, max_iter=40), boosted(table, max_iter=40, learning_rate=0.1)
    assert first_fit(usual)["validation_score"] == approx(first_fit(fine)["validation_score"])
    assert "times the learning rate" not in report_source(usual, "lab")


@pytest.mark.parametrize(("units", "stride"), [(16, 2), (100, None)])
def test_many_series_are_tuned_with_every_round(units, stride):
    assert first_fit(boosted(forecast, curves(units), max_iter=4))["in_trials"].get("stride") == stride


@pytest.mark.parametrize(("origins", "examples"), [(2, 60_000), (3, 30_000)])
def test_boosting_that_is_refitted_often_learns_from_fewer_examples(origins, examples):
    def spec(**changes):
        return forecast(split={"horizon": 2, "origins": origins}, **changes)

    assert model(boosted(spec, curves(), max_iter=4), "boosting")["fixed"]["examples"] == examples


@pytest.mark.parametrize(
    ("design", "training_rows", "is_cut"),
    [(cross_validated, 45, False), (cross_validated, 150, True), (table, 150, False), (table, 500, True)],
)
def test_no_trial_is_cut_short_on_under_50_rows_or_with_one_split_on_under_250(design, training_rows, is_cut):
    spec = design(baselines=only("kernel"), tuning={"budget": 10, "folds": 5})
    assert bool(first_fit(run(spec, visits(units=2 * training_rows, rows=1)), "kernel")["cut_short"]) == is_cut


@given(st.integers(0, 999))
def test_an_area_that_is_often_zero_is_no_category_but_a_stores_number_is(seed):
    rng = np.random.default_rng(seed)
    area = np.where(rng.random(2000) < 0.6, 0, rng.integers(300, 1500, 2000))
    store = rng.integers(0, 40, 2000)
    y = area / 500 + rng.normal(size=40)[store] + np.where(area, 3, 0.3) * rng.standard_t(5, 2000)
    x = np.column_stack([area, store]).astype(float)
    assert numbered_categories(x, np.arange(2), y[:, None], seed) == [1]


def test_the_lasso_finds_the_one_word_that_tells_two_classes_apart():
    words = np.random.default_rng(0).integers(1, 300, (400, 8))
    words[::3, 0] = 0
    titles = [" ".join(f"word{number}" for number in row) for row in words]
    data = visits(units=400, rows=1).assign(title=titles, y=(words[:, 0] == 0) * 1)
    baselines = only("ridge", ridge={"search": {"penalty": ["l1"], "C": [30]}})
    results = run(table("classification", data={"features": ["title"]}, baselines=baselines), data)
    assert predicted(results, "ridge").prediction.to_numpy() == approx(data.y[200:], abs=0.15)

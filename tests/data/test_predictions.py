import numpy as np
import pandas as pd
import pytest
from pytest import approx
from support import comparison, curves, forecast, model, noisy, only, refusal, run, scores, table, visits

SPEC, DATA = forecast(baselines=only("persistence")), curves()
GOOD = noisy(DATA, 1)
LAST = GOOD.index[-1]


def test_predictions_join_by_key_and_other_rows_are_ignored():
    extra = pd.DataFrame({"cell": ["zz", "c00"], "t": [1, 999], "prediction": np.nan})
    results = run(SPEC, DATA, predictions={"new": pd.concat([GOOD, extra]).sample(frac=1, random_state=0)})
    assert scores(results)["new"] == approx(
        (GOOD.prediction - DATA.y)[DATA.eval("split == 'test' and t > 20")].abs().mean()
    )


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (GOOD.drop(LAST), "no prediction for 1 of 80 scored rows, such as cell c15 / t 30"),
        (pd.concat([GOOD, GOOD.tail(2)]), "more than one prediction for 2 of 80"),
        (GOOD.assign(prediction=GOOD.prediction.mask(GOOD.index == LAST)), "non-finite prediction for 1 of 80"),
        (GOOD.assign(prediction=GOOD.prediction.mask(GOOD.index == LAST, np.inf)), "infinite"),
        (GOOD.drop(columns="t"), "no key column 't'"),
        (GOOD.rename(columns={"prediction": "predicton"}), "no column 'prediction' or 'new'"),
        (GOOD.assign(y=DATA.y * 1000), "differs from the data's target"),
    ],
)
def test_bad_predictions_are_refused(frame, message):
    assert message in refusal(SPEC, DATA, predictions={"new": frame})


def test_supplied_physics_and_extra_baselines_compete():
    spec = forecast(baselines=only("physics", extra=[{"name": "Simulator"}]))
    frames = {"physics": noisy(DATA, 3), "Simulator": noisy(DATA, 0.1), "new": GOOD}
    results = run(spec, DATA, predictions=frames)
    assert [model(results, name)["role"] for name in frames] == ["simple", "strong", "candidate"]
    assert (comparison(results)["baseline"], comparison(results)["verdict"]) == ("Simulator", "loses")


@pytest.mark.parametrize("origins", [{"origins": "predictions"}, {"origins": 3, "horizon": 4, "step": 2}])
def test_the_output_of_statsforecast_works_as_it_is(tmp_path, origins):
    data = DATA.assign(t=pd.date_range("2020-01-31", periods=30, freq="ME")[DATA.t - 1])
    months, windows = data.t.unique(), []
    for cutoff in (21, 23, 25):
        window = data[data.t.isin(months[cutoff + 1 : cutoff + 5])]
        naive = window.cell.map(data[data.t == months[cutoff]].set_index("cell").y)
        columns = {"unique_id": window.cell, "ds": window.t, "cutoff": months[cutoff], "y": window.y, "Naive": naive}
        windows.append(pd.DataFrame(columns).astype({"y": "float32"}))
    pd.concat(windows).to_csv(tmp_path / "cv.csv", index=False)
    spec = SPEC | {"split": origins, "candidates": [{"name": "Naive", "predictions": str(tmp_path / "cv.csv")}]}
    results = run(spec, data)
    assert scores(results)["Naive"] == approx(scores(results)["persistence"])
    assert results.to_dict()["test_sets"][0]["rows"] == 16 * 12


def test_overlapping_origins_need_an_origin_column():
    spec = SPEC | {"split": {"origins": 3, "horizon": 4, "step": 2}}
    assert "the origins overlap" in refusal(spec, DATA, predictions={"new": GOOD})


def test_class_predictions_are_labels_one_probability_or_one_per_class():
    data, spec = visits(classes=2), table("classification", metric={"name": "accuracy", "also": "brier"})
    keys, p = data[["patient", "visit"]], data.dose / 6
    frames = {
        "labels": keys.assign(prediction=np.where(p > 0.5, "b", "a")),
        "positive": keys.assign(prediction=p),
        "each": keys.assign(prediction_b=p, prediction_a=1 - p),
    }
    test = data.split == "test"
    results = run(spec | {"baselines": only("mean")}, data, predictions=frames)
    assert [scores(results)[name] for name in frames] == approx([((p > 0.5) == (data.y == "b"))[test].mean()] * 3)
    assert scores(results, "brier")["each"] == approx(((p - (data.y == "b"))[test] ** 2).mean())

    spec = table("classification", data={"positive": "a"}, baselines=only("mean"))
    flipped = run(spec, data, predictions={"new": keys.assign(prediction=1 - p)})
    assert scores(flipped)["new"] == approx(scores(results, "brier")["positive"])
    assert "not probabilities" in refusal(spec, data, predictions={"new": keys.assign(prediction=data.dose)})


@pytest.mark.parametrize(("in_data", "in_file"), [(bool, int), (int, bool)])
def test_true_is_one_whichever_class_is_positive(in_data, in_file):
    data = visits(classes=2).assign(y=lambda frame: (frame.y == "a").astype(in_data))
    spec = table("classification", metric="accuracy", data={"positive": str(in_data(0))}, baselines=only("mean"))
    labels = data.assign(prediction=data.y.astype(in_file))
    assert scores(run(spec, data, predictions={"new": labels}))["new"] == 1


def test_a_class_that_a_model_never_saw_has_probability_zero():
    data, spec = visits(classes=3), table("classification", metric="accuracy", baselines=only("mean"))
    two = data.assign(prediction_a=0.7, prediction_b=0.3)
    expected = (data.y[data.split == "test"] == "a").mean()
    assert scores(run(spec, data, predictions={"new": two}))["new"] == pytest.approx(expected)
    assert "prediction_c" in refusal(spec, data, predictions={"new": two.assign(prediction_b=0.1)})


def test_origins_can_come_from_a_candidate_that_the_spec_does_not_list():
    spec = forecast(split={"origins": "predictions"}, baselines=only("persistence"))
    frame = noisy(curves(), 1).query("10 < t < 14").assign(origin=10)
    assert set(run(spec, curves(), predictions={"new": frame}).predictions().t) == {11, 12, 13}
    assert "no candidate" in refusal(spec, curves())

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pytest import approx
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from support import model, only, predicted, run, scores, table, visits


def sides(data):
    return data[data.split == "train"], data[data.split == "test"]


def values(results, name):
    return predicted(results, name).prediction.to_numpy()


def test_regression_baselines_agree_with_independent_fits():
    data = visits().assign(age=np.random.default_rng(0).normal(50, 9, 120))
    (train, test), columns = sides(data), ["dose", "age"]
    options = {"physics": {"formula": "a + b*dose^2"}, "lookup": {"by": "site"}, "ridge": {"search": {"alpha": 3}}}
    options |= only("mean", "persistence", "trend", "physics", "lookup", "ridge")
    results = run(table(data={"features": [*columns, "site"]}, baselines=options), data)
    assert values(results, "mean") == approx(train.y.mean())
    assert values(results, "trend") == approx(np.polyval(np.polyfit(train.dose, train.y, 1), test.dose))
    assert values(results, "physics") == approx(np.polyval(np.polyfit(train.dose**2, train.y, 1), test.dose**2))
    assert values(results, "lookup") == approx(test.site.map(train.groupby("site").y.mean()).to_numpy())

    results = run(table(data={"features": columns}, baselines=options | {"lookup": False}), data)
    for name, estimator in (("persistence", KNeighborsRegressor(1)), ("ridge", Ridge(3))):
        fitted = make_pipeline(StandardScaler(), estimator).fit(train[columns], train.y)
        assert values(results, name) == approx(fitted.predict(test[columns]))
    assert [model(results, name)["stand_in"] for name in ("mean", "persistence", "trend")] == [False, True, True]


def test_class_baselines_agree_with_a_logistic_regression():
    data = visits(classes=2)
    train, test = sides(data)
    options = only("mean", "trend", "physics", physics={"formula": "a + b*dose"})
    results = run(table("classification", baselines=options), data)
    expected = sm.Logit(train.y == "b", sm.add_constant(train.dose)).fit(disp=0).predict(sm.add_constant(test.dose))
    assert values(results, "mean") == approx((train.y == "b").mean())
    assert values(results, "trend") == approx(expected.to_numpy(), abs=2e-3)
    assert values(results, "physics") == approx(expected.to_numpy(), abs=1e-3)


def test_nearest_rows_average_their_ties():
    data = pd.DataFrame({"dose": [1, 1, 3, 9, 2], "y": [10, 20, 60, 99, 0], "split": ["train"] * 4 + ["test"]})
    spec = table(baselines=only("persistence")) | {"data": {"target": "y", "features": "dose"}}
    assert values(run(spec, data), "persistence") == approx([30])


def test_an_unseen_group_gets_the_mean_and_is_counted():
    data = visits()
    data.loc[data.patient == "p039", "site"] = "west"
    results = run(table(baselines=only("lookup", lookup={"by": "site"})), data)
    assert values(results, "lookup")[-3:] == approx(sides(data)[0].y.mean())
    assert model(results, "lookup")["fallbacks"] == 3


def test_preprocessing_never_sees_other_test_rows():
    data = visits()
    changed = data.assign(
        age=data.age.mask(data.patient == "p039", 1e6), site=data.site.mask(data.patient == "p039", "z")
    )
    before, after = (run(table(), frame).predictions().query("patient != 'p039'") for frame in (data, changed))
    assert before.prediction.to_numpy() == approx(after.prediction.to_numpy())


def test_units_stay_whole_in_the_tuning_folds():
    data = visits(units=40, rows=5)
    data["y"], data["dose"] = (np.random.default_rng(seed).normal(0, 1, 40).repeat(5) for seed in (1, 2))
    options = only("persistence_strong", persistence_strong={"search": {"neighbours": 1}})
    assert model(run(table(baselines=options), data), "persistence_strong")["fits"][0]["validation_score"] > 0.5


def test_a_class_that_training_lacks_breaks_no_baseline():
    data = visits(classes=3)
    data.loc[data.patient == "p039", "y"] = "aa"
    results = run(table("classification", metric="log_loss"), data)
    assert "failed" not in set(results.table().status)
    assert np.isfinite(list(scores(results).values())).all()


def test_a_number_is_binned_however_many_rows_share_its_first_value():
    data = visits(units=40, rows=600).assign(age=lambda frame: frame.patient.str[1:].astype(int) * 7 % 40)
    results = run(table(data={"features": "age"}, baselines=only("lookup")), data)
    assert model(results, "lookup")["fallbacks"] == 0


def test_strong_baselines_fit_on_the_scale_that_is_scored():
    data = visits().assign(y=lambda frame: 10**frame.dose)
    spec = table(metric={"name": "rmse", "transform": "log10"}, baselines=only("mean", "trend_strong"))
    results = run(spec, data)
    assert model(results, "trend_strong")["score"] < 1e-4
    assert values(results, "mean") == approx(sides(data)[0].y.mean())

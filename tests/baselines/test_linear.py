import numpy as np
import pytest
from pytest import approx
from scipy import sparse
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Lasso, LogisticRegression, Ridge, RidgeCV

from baselines_report._baselines.learners.kernel_features import KernelFeatures
from baselines_report._baselines.learners.linear import LassoPath, RidgePath, affine, class_probabilities
from baselines_report._baselines.learners.logistic import Logistic


@pytest.mark.parametrize("columns", [5, 80], ids=["primal", "dual"])
@pytest.mark.parametrize("penalty", [0.01, 30])
@pytest.mark.parametrize("alone", [False, True])
def test_every_penalty_agrees_with_scikit_learn(columns, penalty, alone):
    only = penalty if alone else None
    rng = np.random.default_rng(0)
    x, y, weights = rng.normal(3, 1, (40, columns)), rng.normal(0, 1, (40, 2)), rng.uniform(0.5, 2, 40)
    weights /= weights.mean()
    expected = Ridge(penalty).fit(x, y, weights).predict(x + 1)
    assert affine(x + 1, RidgePath(x, y, weights, only).weights(penalty)) == approx(expected)
    assert affine(x + 1, RidgePath(x.copy(), y, weights, only, overwrite=True).weights(penalty)) == approx(expected)
    left_out = RidgeCV([penalty], store_cv_results=True).fit(x, y).cv_results_[..., 0]
    assert RidgePath(x, y, only=only).left_out([penalty])[0] ** 2 == approx(left_out, rel=1e-5)


def test_a_penalty_too_small_to_matter_leaves_copied_columns_solvable():
    x = np.arange(20.0).repeat(2).reshape(20, 2)
    assert affine(x, RidgePath(x, 3 * x[:, :1], only=1e-30).weights(1e-30)) == approx(3 * x[:, :1], abs=1e-9)


def test_kernel_features_give_kernel_ridge():
    rng = np.random.default_rng(0)
    x, query, y = rng.normal(0, 1, (30, 3)), rng.normal(0, 1, (9, 3)), rng.normal(0, 1, 30)
    kernel = KernelFeatures(x, {"n_components": 30, "shape": "gaussian", "gamma": 0.4, "width": 2}, 0)
    found = Ridge(0.1, fit_intercept=False).fit(kernel(x), y).predict(kernel(query))
    assert found == approx(KernelRidge(0.1, kernel="rbf", gamma=0.2).fit(x, y).predict(query), abs=1e-5)


@pytest.mark.parametrize("columns", [5, 80], ids=["primal", "dual"])
def test_an_output_with_inputs_of_its_own_agrees_with_scikit_learn(columns):
    rng = np.random.default_rng(0)
    x, own = rng.normal(3, 1, (40, columns)), rng.normal(2, 1, (40, 3))
    own[:, 0] = x[:, 0]
    y, weights = rng.normal(0, 1, (40, 2)), rng.uniform(0.5, 2, 40)
    weights /= weights.mean()
    penalties = [1e-4, 30]
    for penalty, found in zip(penalties, RidgePath(x, y, weights).weights_beside(own, 1, penalties), strict=True):
        expected = Ridge(penalty).fit(np.hstack([x, own]), y[:, 1], weights)
        assert found == approx([expected.intercept_, *expected.coef_], abs=1e-6)


@pytest.mark.parametrize("columns", [5, 80], ids=["long", "wide"])
def test_the_lasso_agrees_with_scikit_learn_along_a_path(columns):
    rng = np.random.default_rng(0)
    x, weights = rng.normal(3, 1, (40, columns)), rng.uniform(0.5, 2, 40)
    y = x[:, :1] + rng.normal(0, 1, (40, 1))
    path = LassoPath(x, y, weights, max_iter=10_000, tol=1e-10)
    found = {penalty: path.weights(penalty) for penalty in (1, 0.3, 0.05)}
    for penalty, coefficients in found.items():
        expected = Lasso(penalty, tol=1e-10, max_iter=10_000).fit(x, y[:, 0], weights)
        assert coefficients[:, 0] == approx([expected.intercept_, *expected.coef_], abs=1e-6)


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
def test_logistic_regression_agrees_with_scikit_learn_along_a_path(classes, form):
    rng = np.random.default_rng(0)
    x, weights = rng.normal(0, 1, (90, 6)), rng.uniform(0.5, 2, 90)
    y = 2 * (x[:, :classes] + rng.normal(0, 1, (90, classes))).argmax(axis=1)
    model = Logistic(form(x), y, weights, tolerance=1e-9, most_steps=1000)
    for inverse_penalty in (0.01, 100):
        expected = LogisticRegression(C=inverse_penalty, tol=1e-9).fit(x, y, weights / weights.mean())
        found = class_probabilities(affine(x, model.fit(inverse_penalty)))
        assert found == approx(expected.predict_proba(x), abs=1e-5)

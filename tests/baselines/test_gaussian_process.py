"""The Gaussian process against finite differences, and against scikit-learn's kernels and likelihood."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.stats import multivariate_normal
from sklearn.gaussian_process.kernels import Matern

from baselines_report._baselines.learners.gaussian_process import SHAPES, GaussianProcess, _Likelihood

SMOOTHNESS = {"gaussian": np.inf, "matern52": 2.5, "matern32": 1.5, "laplace": 0.5}
GROUPS = np.array([0, 1, 1])
PARAMETERS = np.log([0.7, 1.6, 0.2, 0.05])


def sample(rows=25):
    x = np.random.default_rng(0).normal(size=(rows, 3))
    return x, np.column_stack([np.sin(x[:, 0]), 0.1 * x[:, 0] * x[:, 1]])


@pytest.mark.parametrize("shape", SHAPES)
def test_the_likelihood_is_that_of_a_normal_distribution_at_its_best_amplitude(shape):
    x, y = sample()
    likelihood = _Likelihood(x, y, GROUPS, shape)
    z = x * [0.7, 1.6, 1.6]
    kernel = 1 + Matern(nu=SMOOTHNESS[shape])(z) + 0.2 * z @ z.T + 0.05 * np.eye(len(x))
    amplitude = np.vdot(likelihood.y, np.linalg.solve(kernel, likelihood.y)) / y.size
    expected = -multivariate_normal(cov=amplitude * kernel).logpdf(likelihood.y.T).sum() / y.size
    constant = (1 + np.log(2 * np.pi) - np.log(y.shape[1])) / 2
    assert likelihood(PARAMETERS)[0] + constant == pytest.approx(expected)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_gradient_is_that_of_the_likelihood(shape):
    likelihood = _Likelihood(*sample(), GROUPS, shape)
    expected = approx_fprime(PARAMETERS, lambda parameters: likelihood(parameters)[0], 1e-4)
    assert likelihood(PARAMETERS)[1] == pytest.approx(expected, abs=1e-4)


def test_it_follows_an_exact_output_and_smooths_a_noisy_one():
    x, y = sample(200)
    noise = np.random.default_rng(1).normal(0, 0.02, 200)
    process = GaussianProcess(x, y + noise[:, None] * [0, 1], np.arange(3), shape="gaussian", scale_rows=200, seed=0)
    exact, noisy = np.abs(process(x) - y).mean(axis=0)
    assert exact < noisy < 0.6 * np.abs(noise).mean()


def test_a_rows_prediction_does_not_depend_on_the_rows_asked_with_it():
    x, y = sample(250)
    process = GaussianProcess(x[:120], y[:120], GROUPS, shape="matern32", scale_rows=50, seed=0)
    assert process(x) == pytest.approx(np.vstack([process(row[None]) for row in x]), abs=1e-6)

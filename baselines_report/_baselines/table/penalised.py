"""What ridge and kernel models share: the preparation of their inputs, and a ridge fit under either loss."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.learners.linear import RidgePath, towards_absolute
from baselines_report._baselines.settings import Domain, Setting, Settings
from baselines_report._baselines.table.learner import Classifier, Learner, Regressor
from baselines_report._data.splitting import TableFold
from baselines_report._inputs.encoder import Encoder

PREPARATION = {
    "inputs": Setting("raw", Domain(("raw", "log"))),
    "weighting": Setting("none", Domain(("none", "relevance"))),
}
_RELEVANCE_ROWS = 2000
# The next five were chosen on the studies of docs/strength.md.
_NOISE_COLUMNS = 3
_NOISE_DISCOUNT = 0.8  # Of the gain that a column of noise gets.
_LEAST_GAIN = 0.003  # Shared among the features, so that none vanishes.
_GAIN_POWER = 0.35
_LEAST_TERM_CONTRAST = 0.1
_REWEIGHTINGS = 2


class Prepared(NamedTuple):
    train: Any
    """The wide view of the training rows."""
    transform: Callable[[Array], Any]
    """What gives the same view of other rows."""


class _LogTransform:
    """Logarithms of some columns. One that holds zeros is first shifted by its lowest positive decile."""

    def __init__(self, x: Array, logged: Array) -> None:
        self._logged = logged
        positive = np.where(x[:, logged] > 0, x[:, logged], np.nan)
        has_zeros = (x[:, logged] == 0).any(axis=0)
        self._shift = np.where(has_zeros, np.nanquantile(positive, 0.1, axis=0), 0) if logged.any() else 0
        self._floor = np.fmin.reduce(positive) / 10

    def __call__(self, x: Array) -> Array:
        if not self._logged.any():
            return x
        x = x.copy()
        x[:, self._logged] = np.log(np.maximum(x[:, self._logged] + self._shift, self._floor))
        return x


class Penalised(Learner):
    shared_by = ("view", "numbered", "inputs")
    path: str

    @property
    def is_sparse(self) -> bool:
        return any(feature.is_sparse for feature in self.problem.features)

    def fewest_trials_with_one_split(self) -> int:
        """Their settings interact, so a gain may come late."""
        return 20

    def prepared(self, fold: TableFold, settings: Settings) -> Prepared:
        def encode() -> tuple[Prepared, Encoder]:
            log = _LogTransform(fold.x, self.loggable(fold) & (settings["inputs"] == "log"))
            train = log(fold.x)
            encoder = Encoder(self.features(fold), train, rare_categories=True, binary_as_flags=True)
            return Prepared(encoder.wide(train), lambda x: encoder.wide(log(x))), encoder

        unweighted, encoder = fold.once("encoding", settings["inputs"], encode)
        if settings["weighting"] == "none":
            return unweighted
        if self.is_sparse:
            factors = self._term_relevance(fold, unweighted.train)
        else:
            factors = fold.noted("relevance", lambda: self._feature_relevance(fold))[encoder.wide_sources]

        def weighted(view: Any) -> Any:
            return view.multiply(factors).tocsr() if self.is_sparse else view * factors

        return Prepared(weighted(unweighted.train), lambda x: weighted(unweighted.transform(x)))

    def _feature_relevance(self, fold: TableFold) -> Array:
        """A factor per feature, from how much more a small forest gains by it than by noise."""
        from sklearn.ensemble import ExtraTreesRegressor

        seed = self.problem.seed
        rows = sample_of(len(fold.y), _RELEVANCE_ROWS, seed)
        inputs = self.tree_inputs(fold)
        noise = np.random.default_rng(seed).random((len(rows), _NOISE_COLUMNS))
        x = np.hstack([inputs(fold.x[rows]).clip(-1e30, 1e30), noise])  # Trees work in single precision.
        y = self.problem.target.from_outcomes(self.outcomes(fold)[rows])
        forest = ExtraTreesRegressor(20, min_samples_leaf=5, max_features=0.5, random_state=seed).fit(x, y)
        gains, by_noise = np.split(forest.feature_importances_, [-_NOISE_COLUMNS])
        gains = inputs.per_feature(np.maximum(gains - _NOISE_DISCOUNT * by_noise.mean(), 0))
        factors = (gains + _LEAST_GAIN / len(gains)) ** _GAIN_POWER
        return np.asarray(factors / np.sqrt(np.mean(factors**2)))

    def _term_relevance(self, fold: TableFold, train: Any) -> Array:
        """A factor per sparse column: its naive Bayes log-count ratio between the groups that differ most."""
        counts = 1 + (train > 0).T @ self.contrast_groups(fold)
        log_shares = np.log(counts / counts.sum(axis=0))
        factors = np.sqrt(_LEAST_TERM_CONTRAST + log_shares.max(axis=1) - log_shares.min(axis=1))
        return np.asarray(factors / factors.mean())

    def contrast_groups(self, fold: TableFold) -> Array:
        """(training rows, groups) indicators of groups that differ in their target."""
        raise NotImplementedError


class PenalisedRegressor(Penalised, Regressor):
    path = "alpha"

    def target_settings(self) -> dict[str, Setting]:
        loss = {} if self.problem.metric.squared else {"loss": Setting("squared", Domain(("squared", "absolute")))}
        return super().target_settings() | loss

    def contrast_groups(self, fold: TableFold) -> Array:
        is_high = fold.y > np.median(fold.y)
        return np.column_stack([~is_high, is_high]).astype(float)


class PenalisedClassifier(Penalised, Classifier):
    path = "C"

    def contrast_groups(self, fold: TableFold) -> Array:
        return self.outcomes(fold)


def ridge_path(
    x: Array, y: Array, weights: Array | None, penalties: list[float], settings: Settings, *, overwrite: bool = False
) -> RidgePath:
    """Under the absolute loss, it is iteratively reweighted by leave-one-out residuals."""
    fit_weights = weights
    if settings.get("loss") == "absolute":
        for _ in range(_REWEIGHTINGS):
            by_penalty = RidgePath(x, y, fit_weights).left_out(np.logspace(-5, 3, 9))
            residuals = min(by_penalty, key=lambda residuals: np.abs(residuals).mean())
            fit_weights = towards_absolute(residuals) * (1 if weights is None else weights)
    return RidgePath(x, y, fit_weights, only=penalties[0] if len(penalties) == 1 else None, overwrite=overwrite)

"""A random forest, or extremely randomised trees."""

import numpy as np

from baselines_report._base import Array
from baselines_report._base.sampling import sample_of
from baselines_report._baselines.learners.forest import grow_forest
from baselines_report._baselines.settings import Domain, Setting, Settings, Space
from baselines_report._baselines.table.learner import Classifier, Learner, Predictor, Regressor
from baselines_report._data.splitting import TableFold
from baselines_report._schema import Details

_FOREST_ROWS = 20_000


class _Forest(Learner):
    id = "forest"
    settings = {
        "splits": Setting("best", Domain(("best", "random"))),
        "max_features": Setting(0.33, Domain(("sqrt",), lowest=1e-6, highest=1)),
        "min_samples_leaf": Setting(1, Domain(whole=True, lowest=1)),
        "n_estimators": Setting(200, Domain(whole=True, lowest=1, highest=10_000), in_trials=25),
    }

    def default(self) -> Settings:
        # Over an item's hundreds of columns, random splits are several times quicker than the best, and no worse.
        return super().default() | ({"splits": "random"} if self.has_dense_items else {})

    def space(self) -> Space:
        if self.has_dense_items:
            return {"max_features": ["sqrt", 0.33], **self.choices()}
        return {"max_features": ["sqrt", 0.33, 0.7], "min_samples_leaf": [1, 5], **self.choices("splits")}

    def first_guesses(self) -> list[Settings]:
        extra_trees = {"splits": "random", "max_features": 0.7}
        return [
            extra_trees,
            extra_trees | {"max_features": 0.33, "target": "log"},
            extra_trees | {"max_features": "sqrt"},
            extra_trees | {"min_samples_leaf": 5},
            {"max_features": "sqrt", "min_samples_leaf": 5},
        ]

    def fewest_trials_with_one_split(self) -> int:
        """A forest depends little on its settings, and the first wave has the usual good ones."""
        return 0

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        inputs = self.tree_inputs(fold)
        rows = sample_of(len(fold.y), _FOREST_ROWS, self.problem.seed)
        details.products = len(inputs.interactions.pairs) or None
        details.examples = len(rows) if len(rows) < len(fold.y) else None

        # Trees work in single precision, which would lose small steps on a large offset.
        train = inputs(fold.x[rows])
        lowest = np.nan_to_num(np.fmin.reduce(train))
        span = np.nan_to_num(np.fmax.reduce(train) - np.fmin.reduce(train))
        span[span == 0] = 1

        weights = self.row_weights(fold, settings)
        weights = None if weights is None else weights[rows] / weights.mean()
        outcomes = self.outcomes(fold)[rows]
        # Of two classes, one indicator says all, in half the time.
        is_binary = len(self.problem.target.class_names) == 2
        fitted = outcomes[:, 1:] if is_binary else outcomes
        forest = grow_forest((train - lowest) / span, fitted, weights, settings, self.problem.seed)

        def predict(x: Array) -> Array:
            means = forest(((inputs(x) - lowest) / span).clip(-1, 2))
            return np.hstack([1 - means, means]) if is_binary else means

        return predict


class ForestRegressor(_Forest, Regressor):
    pass


class ForestClassifier(_Forest, Classifier):
    pass

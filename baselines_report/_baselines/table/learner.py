"""What the learners of a table share: ways to fit that may suit the data or the metric, but do not always."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self, TypeAlias

import numpy as np

from baselines_report._base import Array
from baselines_report._baselines.base import Output, Problem
from baselines_report._baselines.settings import Domain, Setting, Settings, Space
from baselines_report._baselines.table.base import TableBaseline
from baselines_report._baselines.table.numbered_categories import as_positions, numbered_categories
from baselines_report._baselines.table.tree_inputs import TreeInputs
from baselines_report._data.splitting import TableFold
from baselines_report._inputs.categories import Category
from baselines_report._inputs.items import Item
from baselines_report._inputs.views import VIEWS
from baselines_report._schema import Details

# From (rows, features) values to (rows, outputs) outcomes, with a first axis for any path.
Predictor: TypeAlias = Callable[[Array], Array]
# The logarithm of a target whose highest value is less than this times its lowest is nearly the target.
_NARROW_RANGE = 1.2
# No row weighs more than the row at this quantile of the targets' sizes.
_SMALLEST_TARGETS = 0.02


class Learner(TableBaseline):
    role = "strong"
    costly = True
    stops_early = True

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.settings = {**self.settings, **self.target_settings(), **self.input_settings()}

    def input_settings(self) -> dict[str, Setting]:
        """How to see the features that can be seen in more than one way."""
        settings = {}
        if any(feature.is_quantity for feature in self.problem.features):
            settings["numbered"] = Setting("categories", Domain(("categories", "numbers")))
        if self.has_dense_items:
            settings["view"] = Setting("all", Domain(VIEWS))
        return settings

    @property
    def has_dense_items(self) -> bool:
        return any(feature.scale == "item" and not feature.is_sparse for feature in self.problem.features)

    def target_settings(self) -> dict[str, Setting]:
        """The settings that depend on the kind of target and on the metric."""
        return {}

    def choices(self, *names: str) -> Space:
        """Every word of these settings and of those that all learners share, where the study has them."""
        known = [name for name in (*names, "target", "class_weight", "numbered", "view") if name in self.settings]
        return {name: list(self.settings[name].domain.words) for name in known}

    def fewest_trials_with_one_split(self) -> int:
        return 11

    def inactive_settings(self, fold: TableFold) -> list[str]:
        has_terms = any(feature.is_sparse for feature in self.problem.features)
        inactive = {
            "target": fold.y.min() < 0 or fold.y.max() < _NARROW_RANGE * fold.y.min(),
            "inputs": not self.loggable(fold).any(),
            "weighting": fold.x.shape[1] < 2 and not has_terms,
            "numbered": not self._numbered_categories(fold),
        }
        return [name for name, is_inactive in inactive.items() if is_inactive]

    def loggable(self, fold: TableFold) -> Array:
        """Per feature, whether it is a quantity that is never negative, and is more than a flag."""
        low = np.fmin.reduce(fold.x)
        high = np.fmax.reduce(fold.x)
        is_quantity = np.array([feature.is_quantity for feature in self.problem.features])
        return is_quantity & (low >= 0) & ((fold.x > low) & (fold.x < high)).any(axis=0)

    def row_weights(self, fold: TableFold, settings: Settings) -> Array | None:
        """What the metric charges for each training row, where that differs."""
        return None

    def tree_inputs(self, fold: TableFold) -> TreeInputs:
        seed = self.problem.seed
        return fold.noted("trees", lambda: TreeInputs(self.features(fold), fold.x, self.outcomes(fold), seed))

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        if (settled := self.settled_outcomes(fold)) is not None:
            return self.output(np.stack([settled] * len(settings[self.path])) if self.path else settled)
        from sklearn import config_context

        details = Details()
        # The settings' domains have been checked, and on small data scikit-learn's checks outlast its fits.
        with config_context(skip_parameter_validation=True):
            learner, fold = self._as_the_settings_see_it(fold, settings)
            outcomes = self.in_blocks(fold, learner.learn(fold, settings, details))
        return self.output(self.smoothed(fold, outcomes), **details.model_dump())

    def _numbered_categories(self, fold: TableFold) -> list[int]:
        quantities = np.flatnonzero([feature.is_quantity for feature in self.problem.features])
        seed = self.problem.seed
        return fold.noted("numbered", lambda: numbered_categories(fold.x, quantities, self.outcomes(fold), seed))

    def _as_the_settings_see_it(self, fold: TableFold, settings: Settings) -> tuple[Self, TableFold]:
        """With the chosen view of the items, and a category beside each column that numbers groups."""
        view = settings.get("view", "all")
        numbered = self._numbered_categories(fold) if settings.get("numbered") == "categories" else []
        if view == "all" and not numbered:
            return self, fold
        features = [replace(each, view=view) if isinstance(each, Item) else each for each in self.features(fold)]
        x, query = fold.x, fold.query
        for column in numbered:
            x = np.column_stack([x, as_positions(fold.x[:, column], fold.x[:, column])])
            query = np.column_stack([query, as_positions(fold.x[:, column], fold.query[:, column])])
            levels = tuple(map(str, range(int(np.nanmax(x[:, -1])) + 1)))
            features.append(Category(name=features[column].name, levels=levels))
        return self.on_other_features(fold, f"{view} {numbered}", features, x, query)

    def smoothed(self, fold: TableFold, outcomes: Array) -> Array:
        return outcomes

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        raise NotImplementedError


class Regressor(Learner):
    def target_settings(self) -> dict[str, Setting]:
        if self.problem.modelled_on or self.problem.scored_on:
            return {}
        return {"target": Setting("log" if self.problem.metric.percent else "raw", Domain(("raw", "log")))}

    def row_weights(self, fold: TableFold, settings: Settings) -> Array | None:
        if not (self.problem.metric.percent and settings.get("target") == "raw" and fold.y.any()):
            return None
        size = np.abs(fold.y)
        return np.asarray(1 / np.maximum(size, np.quantile(size[size > 0], _SMALLEST_TARGETS)))


class Classifier(Learner):
    def target_settings(self) -> dict[str, Setting]:
        if not self.problem.metric.balanced:
            return {}
        return {"class_weight": Setting("balanced", Domain(("balanced", "none")))}

    def row_weights(self, fold: TableFold, settings: Settings) -> Array | None:
        return balanced_weights(fold.y, settings)

    def smoothed(self, fold: TableFold, outcomes: Array) -> Array:
        """Laplace smoothing: as if one more row of each class had been seen, so that no probability is zero."""
        rows = len(fold.y)
        return np.asarray((rows * outcomes + 1) / (rows + outcomes.shape[-1]))


def balanced_weights(y: Array, settings: Settings) -> Array | None:
    """Per row, so that every class weighs the same; None unless the settings ask for that."""
    return np.asarray(1 / np.bincount(y)[y]) if settings.get("class_weight") == "balanced" else None

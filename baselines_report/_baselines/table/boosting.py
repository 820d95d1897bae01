"""Gradient-boosted trees on all declared features."""

from baselines_report._base import Array
from baselines_report._baselines.base import Problem
from baselines_report._baselines.learners.boosting import (
    BOOSTING_LOSS,
    BOOSTING_SETTINGS,
    EVERY_ROUND_IN_TRIALS,
    LIGHTGBM,
    ClassObjective,
    Objective,
    RegressionObjective,
    binned,
    boost,
    require_lightgbm,
    tree_share,
)
from baselines_report._baselines.settings import Domain, Setting, Settings, Space, ladder
from baselines_report._baselines.table.learner import Classifier, Learner, Predictor, Regressor
from baselines_report._data.splitting import TableFold
from baselines_report._schema import Details

_FEWEST_COLUMNS_PER_TREE = 15
# An item has hundreds of columns, each of which says little. Few of them, and few thresholds, do for each tree.
_ON_ITEMS = {"max_features": 0.1, "max_leaf_nodes": 24, "min_samples_leaf": 5, "splits": "random", "max_bins": 31}
_BINS = Setting(127, Domain(whole=True, lowest=2, highest=255))
# On few rows, finer bins cost time and add nothing.
_ROWS_PER_BIN = 4
_BINS_ALWAYS_ALLOWED = 31
_CATEGORIES = Setting("native", Domain(("native", "ordered")))


class _Boosting(Learner):
    id = "boosting"
    libraries = LIGHTGBM
    path = "max_iter"
    shared_by = ("view", "numbered", "categories", "target", "class_weight")

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        # Longer steps blur the ranking of tree sizes. Items have no such sizes to choose among.
        if problem.has_one_split and not self.has_dense_items:
            self.settings = {**self.settings, **EVERY_ROUND_IN_TRIALS}

    def default(self) -> Settings:
        if not self.has_dense_items:
            return super().default()
        has_tree_per_class = len(self.problem.target.class_names) > 2
        return super().default() | _ON_ITEMS | ({"max_leaf_nodes": 6} if has_tree_per_class else {})

    def prepare(self) -> Details:
        return require_lightgbm()

    def most_rounds(self) -> int:
        raise NotImplementedError

    def objective(self, fold: TableFold, settings: Settings) -> Objective:
        raise NotImplementedError

    def loss_space(self) -> Space:
        return {}

    def _category_columns(self) -> list[int]:
        return [column for column, feature in enumerate(self.problem.features) if feature.scale == "category"]

    def space(self) -> Space:
        most = self.most_rounds()
        rounds = ladder([10, 20, 35, 60, 100, 150, 220, most], most + 1)
        if self.has_dense_items:
            # A tree that draws few columns would mostly miss a plain feature among an item's hundreds.
            beside_others = {"max_features": [0.1, 0.6], **self.choices("splits")}
            has_others = len(self.problem.features) > 1
            return {"max_iter": rounds, **self.loss_space(), **(beside_others if has_others else self.choices())}
        return {
            "max_iter": rounds,
            "max_leaf_nodes": [4, 8, 16, 31],
            "min_samples_leaf": [2, 5, 20],
            "max_features": [0.1, 0.3, 1.0],
            **self.loss_space(),
            **(self.choices("splits", "categories") if self._category_columns() else self.choices("splits")),
        }

    def first_guesses(self) -> list[Settings]:
        if self.has_dense_items:
            return [{"loss": "squared_error", "max_features": 0.6, "splits": "best"}]
        usual = {"max_leaf_nodes": 8, "min_samples_leaf": 5, "max_features": 0.3, "categories": "ordered"}
        if self.loss_space():
            usual["loss"] = "squared_error"
        return [
            usual,
            usual | {"splits": "random", "max_leaf_nodes": 16},
            usual | {"target": "log", "categories": "native"},
            usual | {"splits": "random", "max_leaf_nodes": 4, "min_samples_leaf": 2, "max_features": 1.0},
        ]

    def learn(self, fold: TableFold, settings: Settings, details: Details) -> Predictor:
        inputs = self.tree_inputs(fold)
        details.products = len(inputs.interactions.pairs) or None
        native = self._category_columns() if settings["categories"] == "native" else []

        def columns_of(x: Array) -> Array:
            columns = inputs(x)
            columns[:, native] = x[:, native]
            return columns

        # LightGBM keeps a data set's weights when it is given none, so each weighting needs a set of its own.
        key = settings["categories"], settings.get("target"), settings.get("class_weight"), settings["max_bins"]
        bins = min(settings["max_bins"], max(_BINS_ALWAYS_ALLOWED, len(fold.y) // _ROWS_PER_BIN))
        data = fold.once("binned", key, lambda: binned(columns_of(fold.x), native, bins=bins))
        share = tree_share(settings, data.num_feature(), fewest=_FEWEST_COLUMNS_PER_TREE)
        weights = self.row_weights(fold, settings)
        objective = self.objective(fold, settings)
        predict = boost(data, weights, objective, settings, self.problem.seed, columns_per_tree=share)
        return lambda x: predict(columns_of(x))


class BoostingRegressor(_Boosting, Regressor):
    settings = {**BOOSTING_SETTINGS, "loss": BOOSTING_LOSS, "categories": _CATEGORIES, "max_bins": _BINS}

    def most_rounds(self) -> int:
        return 300

    def objective(self, fold: TableFold, settings: Settings) -> Objective:
        return RegressionObjective(fold.y, self.problem, settings)

    def loss_space(self) -> Space:
        return {} if self.problem.metric.squared else {"loss": ["auto", "squared_error"]}


class BoostingClassifier(_Boosting, Classifier):
    settings = {**BOOSTING_SETTINGS, "categories": _CATEGORIES, "max_bins": _BINS._replace(in_trials=31)}

    def most_rounds(self) -> int:
        """Classes need fewer rounds than numbers, and each of many classes costs a tree per round."""
        return 220 if len(self.problem.target.class_names) == 2 else 120

    def objective(self, fold: TableFold, settings: Settings) -> Objective:
        return ClassObjective(fold.y, len(self.problem.target.class_names))

"""Combinations of keys that would leak, or that have no sound meaning."""

from collections.abc import Iterator

from baselines_report._base import Fault, suggestion
from baselines_report._metrics.registry import METRICS, SCORER_NAMES
from baselines_report._spec.data import ReadOptions, reading_conflicts
from baselines_report._spec.schema import NO_TARGET, Physics, Source, Spec

# This list never grows: a later baseline makes way for a user's model of the same name.
RESERVED_NAMES = (
    "mean", "persistence", "trend", "physics", "lookup", "drift", "seasonal", "mean_strong", "persistence_strong",
    "trend_strong", "physics_strong", "lookup_strong", "ridge", "kernel", "boosting", "combination",
)  # fmt: skip
# The other columns of Results.table(), and the report's name for the error of one row.
_TAKEN_BY_RESULTS = ("study", "test_set", "model", "role", "status", "score", "absolute_error")
_FORECAST_KEYS = {
    "data": ("series", "frequency", "past_features", "future_features", "season"),
    "split": ("cutoff", "until", "horizon", "origins", "step"),
}


_KEYS_OF_SCORES = {
    "data": ("path", "unit", "id", "exclude", *ReadOptions.model_fields.keys() - {"layout", "numbering"}),
    "split": (),
    "metric": ("name", "better", "best", "scale", "label", "average"),
    "baselines": ("extra",),
    "tuning": (),
}


def conflicts(spec: Spec) -> list[Fault]:
    of_predictions = (_task, _unit_split, _time_split, _metric, _user_metric, _models, _ablations, _physics)
    rules = (_scores, _models, _ablations) if spec.is_of_scores else of_predictions
    return [
        *reading_conflicts(spec.data),
        *(fault for rule in rules for fault in rule(spec)),
        *spec.further_conflicts(),
    ]


def _given(spec: Spec, section: str, key: str) -> bool:
    part = getattr(spec, section)
    value = getattr(part, key)
    field = type(part).model_fields[key]
    is_section = field.validate_default
    return bool(value != (type(value)() if is_section else field.default))


def _task(spec: Spec) -> Iterator[Fault]:
    data = spec.data
    if spec.is_forecast:
        if not data.time:
            yield Fault("data.time", "a forecast needs a time column.", "Name it, or use task: regression.")
        if data.id:
            yield Fault("data.id", "a forecast's rows are identified by time.", "Use data.series instead.")
        if spec.split.by:
            yield Fault("split.by", "it applies to tables only.", "Give the groups as folds, in split.fold_column.")
        if spec.split.score == "last":
            yield Fault("split.score", "it applies to tables only.", "Use split.horizon or split.until.")
        if data.series and not data.unit:
            remedy = "Add data.unit, or name this column as data.unit if the series are independent."
            yield Fault("data.series", "series need the unit that they belong to.", remedy)
    else:
        for section, keys in _FORECAST_KEYS.items():
            for key in keys:
                if _given(spec, section, key):
                    cause = f"it has no meaning in a {spec.task}."
                    yield Fault(f"{section}.{key}", cause, "Remove it, or use task: forecast.")
        if spec.split.score == "last" and not (data.time and data.unit):
            yield Fault("split.score", "'last' needs units and a time.", "Add data.unit and data.time.")


def _unit_split(spec: Spec) -> Iterator[Fault]:
    split = spec.split
    ways = [f"split.{key}" for key in ("column", "test_fraction", "folds", "fold_column") if getattr(split, key)]
    if isinstance(spec.data.path, dict):
        ways.insert(0, "data.path's two files")
    if split.test_units and not split.column and not isinstance(spec.data.path, dict):
        ways.append("split.test_units")
    if len(ways) > 1:
        yield Fault(ways[-1], f"{' and '.join(ways)} each define the split.", "Keep one of them.")
    if not ways and not (split.cutoff or split.horizon or split.origins):
        remedy = "Add column, test_units, test_fraction, folds or fold_column; or, in a forecast, horizon."
        yield Fault("split", "nothing says which rows are the test.", remedy)
    for key in ("train", "validation", "test"):
        if _given(spec, "split", key) and not split.column:
            remedy = "Add split.column, or list units under split.test_units or split.validation_units."
            yield Fault(f"split.{key}", "it names values of a column, but none is given.", remedy)
    labels = [label.strip().casefold() for label in (*split.train, *split.validation, *split.test)]
    for label in sorted({label for label in labels if labels.count(label) > 1}):
        yield Fault("split", f"the value '{label}' is listed twice.", "Give each value one role.")
    if split.validation_units and (split.folds or split.fold_column or split.validation or not ways):
        cause = "validation units need one fixed set of held-out test units, and no other validation."
        yield Fault("split.validation_units", cause, "Remove it, or change the split.")
    if split.by and not (split.test_fraction or split.folds):
        yield Fault("split.by", "it applies to a split that is drawn.", "Use split.test_fraction or split.folds.")
    if split.by and split.validation_units:
        yield Fault("split.validation_units", "split.by draws the validation folds too.", "Remove one of the two.")
    on_units = split.test_units or split.test_fraction or split.folds or split.fold_column
    if spec.is_forecast and on_units and not spec.data.unit and spec.data.layout == "long":
        remedy = "Add data.unit, or split in time alone with split.horizon."
        yield Fault("split", "a single series has no units to hold out.", remedy)


def _time_split(spec: Spec) -> Iterator[Fault]:
    split = spec.split
    if split.step and split.origins in (None, "predictions"):
        yield Fault("split.step", "it spaces generated rolling origins.", "Give split.origins a count, or 'all'.")
    if split.origins not in (None, "predictions") and not split.horizon:
        yield Fault("split.origins", "rolling origins need a horizon.", "Add split.horizon.")
    if split.origins == "predictions" and split.cutoff:
        yield Fault("split.cutoff", "the predictions already set the origins.", "Remove one of the two.")


def _metric(spec: Spec) -> Iterator[Fault]:
    metric, levels = spec.metric, spec.metric.levels
    if metric.function is None and not spec.main_metric.judges:
        beside = "f1, mcc or balanced_accuracy" if spec.main_metric.reads == "labels" else "wql or mql"
        yield Fault("metric", f"{metric.name} cannot rank models.", f"List it under metric.also, beside {beside}.")
    if metric.quantiles and not levels:
        yield Fault("metric.quantiles", f"{metric.name} scores no quantiles.", "Use mql, wql or sql, or remove it.")
    if metric.threshold and spec.task != "classification":
        yield Fault("metric.threshold", f"it has no meaning in a {spec.task}.", "Remove it.")
    if spec.metric.transform and spec.metric.scale != 1:
        yield Fault("metric.scale", "an error on a log scale has no unit to convert.", "Remove it.")


def _user_metric(spec: Spec) -> Iterator[Fault]:
    metric = spec.metric
    if metric.best:
        yield Fault("metric.best", "it is for supplied scores.", "Remove it, or use task: scores.")
    if metric.function is None:
        if metric.better:
            yield Fault("metric.better", f"it is for a function of your own, not for {metric.name}.", "Remove it.")
        return
    if metric.name in (*METRICS, *SCORER_NAMES, *_TAKEN_BY_RESULTS):
        yield Fault("metric.name", f"'{metric.name}' has a meaning already.", f"Rename it, say to 'my {metric.name}'.")
    if not metric.better:
        yield Fault("metric.better", "a function needs a direction.", "Add 'better': 'lower' or 'higher'.")
    for key in ("transform", "scale"):
        if _given(spec, "metric", key):
            yield Fault(f"metric.{key}", "a function gets the values as they are.", "Convert them in the function.")
    if metric.average == "unit":
        yield Fault("metric.average", "a function scores all rows together.", "Remove it.")


def _scores(spec: Spec) -> Iterator[Fault]:
    yield from _unused_beside_scores(spec)
    data, metric = spec.data, spec.metric
    if not spec.baselines.extra:
        remedy = "List at least one there, such as the model to beat: [{name: MODEL}]."
        yield Fault("baselines.extra", "a study of scores needs a baseline, and none is built in.", remedy)
    if not metric.better and metric.name not in METRICS:
        remedy = f"Write metric: {{name: {metric.name}, better: higher}}, or lower."
        yield Fault("metric.better", f"nothing says whether a higher {metric.name} is better.", remedy)
    elif metric.best and not spec.main_metric.higher_is_better:
        yield Fault("metric.best", "where lower is better, the best score is taken to be 0.", "Remove it.")
    if metric.name in _TAKEN_BY_RESULTS and metric.name != "score":
        yield Fault("metric.name", f"'{metric.name}' has a meaning already.", f"Rename it, say to 'my {metric.name}'.")
    if isinstance(data.path, dict):
        yield Fault("data.path", "a study of scores has no training file.", "Name the one file of items.")
    for key, models in (("baselines.extra", spec.baselines.extra), ("candidates", spec.candidates)):
        for index in (index for index, model in enumerate(models) if model.features is not None):
            yield Fault(f"{key}[{index}].features", "a study of scores has no inputs.", "Describe them in its note.")


def unused_beside_scores(spec: Spec) -> dict[str, set[str]]:
    """By section, the keys that have no meaning where the scores are supplied."""
    return {name: set(type(getattr(spec, name)).model_fields) - set(used) for name, used in _KEYS_OF_SCORES.items()}


def _unused_beside_scores(spec: Spec) -> Iterator[Fault]:
    for section, keys in unused_beside_scores(spec).items():
        for key in sorted(keys):
            if spec.data.target != NO_TARGET if key == "target" else _given(spec, section, key):
                remedy = "Remove it. Each model names its column of scores; `where` and `slices` choose among items."
                yield Fault(f"{section}.{key}", "it has no meaning where the scores are supplied.", remedy)


def _models(spec: Spec) -> Iterator[Fault]:
    # Beside supplied scores nothing is built in, but a model named mean would be taken for the reference of skill.
    taken = {"mean"} if spec.is_of_scores else set(RESERVED_NAMES)
    for key, models in (("baselines.extra", spec.baselines.extra), ("candidates", spec.candidates)):
        for index, model in enumerate(models):
            if model.name in taken:
                cause = f"'{model.name}' already names a baseline or another model."
                yield Fault(f"{key}[{index}].name", cause, f"Rename it, say to 'My {model.name}'.")
            taken.add(model.name)
            if model.origin_column and not spec.is_forecast:
                yield Fault(f"{key}[{index}].origin_column", "only forecasts have origins.", "Remove it.")
            if model.seed_column and key != "candidates" and not spec.is_of_scores:
                yield Fault(f"{key}[{index}].seed_column", "a baseline has one run.", "Keep one, and remove this key.")
    if sum(candidate.primary for candidate in spec.candidates) > 1:
        yield Fault("candidates", "several are marked primary.", "Mark only the one claim made in advance.")


def _ablations(spec: Spec) -> Iterator[Fault]:
    full = {candidate.name: candidate.ablation_of for candidate in spec.candidates}
    for index, candidate in enumerate(spec.candidates):
        key, root = f"candidates[{index}].ablation_of", candidate.ablation_of
        if root and root not in full:
            yield Fault(key, f"'{root}' is no candidate.", suggestion(root, [*full.keys() - {candidate.name}]))
        for _ in full:
            root = root and full.get(root)
        if root:
            yield Fault(key, "it leads in a circle, and never to a full model.", "Name the full model.")
        if candidate.ablation_of and candidate.primary:
            yield Fault(key, "an ablation makes no claim, so it cannot be primary.", "Mark the full model instead.")


def _physics(spec: Spec) -> Iterator[Fault]:
    physics = spec.baselines.physics
    supplied = physics.is_supplied
    if physics.formula and supplied:
        yield Fault("baselines.physics", "it has both a formula and predictions.", "Keep one of them.")
    if physics.not_applicable and (physics.formula or supplied or spec.baselines.physics_strong.formula):  # type: ignore[attr-defined]
        yield Fault("baselines.physics.not_applicable", "a formula or predictions are given too.", "Keep one of them.")
    for key in Source.model_fields:
        if not supplied and getattr(physics, key) != Physics.model_fields[key].default:
            yield Fault(f"baselines.physics.{key}", "it describes a predictions file.", "Remove it.")
    for name in ("physics", "physics_strong"):
        options = getattr(spec.baselines, name)
        if not (options.formula or physics.formula) and (options.start or options.bounds or options.fit):
            yield Fault(f"baselines.{name}", "it has fitting options but no formula.", "Add the formula.")
        if options.fit == "unit" and not spec.is_forecast:
            cause = "a fit per unit would need the test units' own targets."
            yield Fault(f"baselines.{name}.fit", cause, "Remove it, or use task: forecast.")

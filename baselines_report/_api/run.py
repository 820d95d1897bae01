"""The Python interface: a study or a suite from a spec, with data frames and estimators in place of files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import pandas as pd

from baselines_report._api.feature_frame import FeatureFrame
from baselines_report._api.given_folds import GivenFolds
from baselines_report._api.own_baselines import make_ready, own_baseline
from baselines_report._api.results import Results
from baselines_report._api.training import train
from baselines_report._base import InputError, refusal
from baselines_report._baselines.estimator_parts import is_estimator
from baselines_report._baselines.user import UserEstimator
from baselines_report._data.inputs import TO_BE_TRAINED
from baselines_report._spec.rules import RESERVED_NAMES
from baselines_report._spec.schema import Candidate, Spec
from baselines_report._study import Study, conduct, prepare
from baselines_report._suite.earlier import earlier_study, with_earlier
from baselines_report._suite.run import check_suite, conduct_suite, each_study, load_studies, prepared
from baselines_report._suite.spec import Member, Suite


@dataclass(frozen=True, kw_only=True)
class PythonInputs:
    """What a study is given beside its spec: the arguments of ``run``, and two that only ``evaluate`` has."""

    data: Any = None
    predictions: Mapping[str, Any] = field(default_factory=dict)
    baselines: Mapping[str, Any] = field(default_factory=dict)
    models: Mapping[str, Any] = field(default_factory=dict)
    since: str | PathLike[str] | None = None
    features: FeatureFrame | None = None
    """It holds what the models get in place of the data's feature columns."""
    folds: GivenFolds | None = None
    """They take the place of the spec's split."""

    @property
    def frames(self) -> dict[str, Any]:
        """What stands in for each model's predictions file."""
        return {**self.predictions, **dict.fromkeys(self.models, TO_BE_TRAINED)}


def run(
    spec: str | PathLike[str] | Mapping[str, Any],
    *,
    data: pd.DataFrame | None = None,
    predictions: Mapping[str, pd.DataFrame] | None = None,
    baselines: Mapping[str, Any] | None = None,
    models: Mapping[str, Any] | None = None,
    since: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    cache: bool = True,
) -> Results:
    """Run a study or a suite. Nothing is written to a report folder until ``Results.save`` or ``Results.render``.

    Parameters
    ----------
    spec : path or dict
        Paths in a file are relative to it; in a dict, to the working directory.
    data : DataFrame, optional
        In place of ``data.path``. Any frame may be pandas, Polars or Arrow.
    predictions : {name: DataFrame}, optional
        In place of a model's predictions file. A name that the spec lacks is a new candidate.
    baselines : {name: estimator or (estimator, {parameter: values})}, optional
        Further scikit-learn estimators, tuned with the same budget and validation as the built-in ones.
    models : {name: estimator}, optional
        Tables: scikit-learn estimators that are trained on the study's folds, as candidates.
    since : path, optional
        The report folder of an earlier run. Each candidate is also compared with its namesake there.
    jobs : int, optional
        Processes to use. Default: all cores.
    scheduler : str, optional
        The address of a Dask cluster to use instead.
    cache : bool
        Whether to reuse and store fitted baselines.

    Raises
    ------
    InputError
        With the place, cause and remedy of each fault.

    Examples
    --------
    >>> import pandas as pd
    >>> frame = pd.DataFrame({"day": range(1, 31), "sales": range(101, 131)})
    >>> spec = {"task": "forecast", "data": {"time": "day", "target": "sales"}, "split": {"horizon": 3},
    ...         "metric": "mae", "baselines": {"only": ["persistence"]}}
    >>> run(spec, data=frame).table().set_index("model").score["persistence"].item()
    2.0
    """
    for name, value in (("predictions", predictions), ("baselines", baselines), ("models", models)):
        if value is not None and not (isinstance(value, Mapping) and all(isinstance(k, str) and k for k in value)):
            cause = f"got a {type(value).__name__}."
            raise refusal(name, cause, f"Pass a dict with names as keys: {name}={{'name': …}}.")
    if not isinstance(since, str | PathLike | None):
        raise refusal("since", f"got a {type(since).__name__}.", "Pass a folder's path. Results.save(DIR) returns it.")
    given = PythonInputs(
        data=data, predictions=predictions or {}, baselines=baselines or {}, models=models or {}, since=since
    )
    return run_with(spec, given, jobs=jobs, scheduler=scheduler, cache=cache)


def run_with(spec: Any, given: PythonInputs, *, jobs: int | None, scheduler: str | None, cache: bool) -> Results:
    if jobs is not None and (not isinstance(jobs, int) or jobs == 0 or jobs < -1):
        raise refusal("jobs", f"got {jobs!r}.", "Give a positive whole number, or leave it out for all cores.")
    loaded = load_studies(spec)
    if isinstance(loaded, Suite):
        return _run_suite(loaded, given, jobs=jobs, scheduler=scheduler, cache=cache)
    spec, file = loaded
    estimators = _enter_models(spec, given)
    unit_splits = given.folds.as_units if given.folds else None
    earlier = earlier_study(given.since)
    study = prepare(spec, file, given.data, given.frames, estimators, unit_splits=unit_splits, since=earlier)
    if given.folds:
        study.inputs.plan.design.split = given.folds.kind()
        study.inputs.plan.design.stratified = given.folds.stratified
    _add_estimators(study, given, estimators, jobs)
    return Results(conduct(study, jobs=jobs, scheduler=scheduler, cache=cache))


def _run_suite(suite: Suite, given: PythonInputs, *, jobs: int | None, scheduler: str | None, cache: bool) -> Results:
    if suite.listed and (given.data is not None or given.predictions):
        cause = "one frame cannot stand for the files of several studies."
        raise refusal("predictions" if given.predictions else "data", cause, "Name each study's files in the spec.")
    estimators = each_study(suite, lambda member: _enter_models(member.spec, given))[0]
    suite = with_earlier(suite, given.since)
    check_suite(suite, bool, given.data, given.frames, estimators)

    def ready(member: Member) -> Study:
        study = prepared(suite, member, given.data, given.frames, estimators)
        _add_estimators(study, given, estimators, jobs)
        return study

    return Results(conduct_suite(suite, ready, jobs=jobs, scheduler=scheduler, cache=cache))


def _enter_models(spec: Spec, given: PythonInputs) -> list[UserEstimator]:
    """Adds the given candidates to the spec, and returns the given baselines."""
    if spec.is_of_scores and (given.models or given.baselines):
        remedy = "Pass each model's scores under predictions, and list the baselines in the spec's baselines.extra."
        raise refusal("models" if given.models else "baselines", "a study of scores fits nothing.", remedy)
    for name, model in given.models.items():
        _refuse_untrainable(spec, name, model, given.predictions)
    _add_candidates(spec, given.frames)
    for candidate in spec.candidates:
        if candidate.name in given.models:  # Otherwise a column of its name would be taken for its predictions.
            candidate.predictions = "an estimator"
    taken = [*RESERVED_NAMES, *(model.name for model in (*spec.candidates, *spec.baselines.extra))]
    for name in given.baselines:
        if name in taken:
            raise _name_taken(f"baselines[{name!r}]", name)
    return [own_baseline(name, baseline, spec) for name, baseline in given.baselines.items()]


def _add_estimators(study: Study, given: PythonInputs, baselines: list[UserEstimator], jobs: int | None) -> None:
    """Trains the given candidates, and makes the given baselines ready to be tuned."""
    if given.models:
        train(study, given.models, given.data, features=given.features, folds=given.folds, one_thread=jobs == 1)
    make_ready(study, baselines)


def _refuse_untrainable(spec: Spec, name: str, model: Any, predictions: Mapping) -> None:
    where = f"models[{name!r}]"
    if name in (*RESERVED_NAMES, *predictions, *(extra.name for extra in spec.baselines.extra)):
        raise _name_taken(where, name)
    if not is_estimator(model):
        raise refusal(where, f"got {model!r:.80}.", "Give an unfitted scikit-learn estimator or pipeline.")
    if spec.is_forecast:
        remedy = "Give its forecasts under predictions, or have it tuned as a baseline under baselines."
        raise refusal(where, "an estimator alone does not say how to forecast a series.", remedy)


def _add_candidates(spec: Spec, predictions: Mapping[str, Any]) -> None:
    known = [model.name for model in (*spec.candidates, *spec.baselines.extra)]
    for name in (name for name in predictions if name not in known):
        if name == "physics" and not (spec.baselines.physics.formula or spec.is_of_scores):
            spec.baselines.physics.predictions = "a data frame"
        elif name in RESERVED_NAMES:
            raise _name_taken(f"predictions[{name!r}]", name)
        else:
            spec.candidates.append(Candidate(name=name))


def _name_taken(where: str, name: str) -> InputError:
    return refusal(where, f"'{name}' already names a baseline or another model.", f"Rename it, say to 'My {name}'.")

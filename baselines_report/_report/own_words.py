"""The user's own words for the things in a study: checked against it, and recorded with its results."""

from collections.abc import Mapping, Sequence

from baselines_report._base import Fault, suggestion
from baselines_report._data.inputs import Inputs
from baselines_report._report.assets import BIBLIOGRAPHY
from baselines_report._report.citations import keys_in_prose, keys_of, own_texts
from baselines_report._results.schema import Wording
from baselines_report._spec.schema import Spec


def stray_labels(spec: Spec, inputs: Inputs, baselines: Sequence[str]) -> list[Fault]:
    data = inputs.dataset
    known = [*data.sheet.columns, data.target, *data.keys, *data.time_columns, *data.classes]
    known += [*inputs.plan.test_set.names, *inputs.plan.fold_names, *baselines, "combination", *inputs.supplied]
    cause = "it names no column, class, model or test set."
    strays = [name for name in spec.report.labels if name not in known]
    return [Fault(f"report.labels.{name}", cause, suggestion(name, known)) for name in strays]


def describe_wording(spec: Spec, assets: Mapping[str, str], citations: dict[str, list[str]]) -> Wording:
    """``citations`` are those of the built-in baselines."""
    citations = citations | {model.name: model.cite for model in (*spec.baselines.extra, *spec.candidates)}
    citations["combination"] = spec.baselines.combination.cite
    mentioned = {key for text in own_texts(spec).values() for key in keys_in_prose(text)}
    return Wording(
        **spec.report.model_dump(include={"audience", "labels", "unit"}, exclude_none=True),
        citations={name: keys for name, keys in citations.items() if keys},
        cited_in_prose=sorted(mentioned & keys_of(assets.get(BIBLIOGRAPHY, ""))),
        why_no_physics=spec.baselines.physics.not_applicable,
    )

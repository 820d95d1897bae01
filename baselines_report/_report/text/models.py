"""What each model is, and how it was set up, in words."""

import re
from collections.abc import Iterator
from decimal import Decimal

from baselines_report._base import Record
from baselines_report._report.language import digits
from baselines_report._report.text.descriptors import features_used
from baselines_report._report.view import StudyView
from baselines_report._schema import Details, ModelRecord

_NAME_IN_A_FORMULA = re.compile(r"`([^`]+)`|(?<![\w.])[^\W\d]\w*\b(?!\()")
_OBJECT_AT_ADDRESS = re.compile(r"<(?:function )?(?:[\w<>]+\.)*(\w+|<lambda>)(?: object)? at 0x[0-9a-fA-F]+>")
_PRINTED_SIGNS = {"**": "^", "*": "·", "-": "−"}
_AVERAGE_TRAINING_UNITS = ("mean", "mean_strong", "lookup", "constant")


def formula(view: StudyView, model: ModelRecord) -> str:
    """A model's formula as the user typed it, with the columns' labels; empty if it has none."""

    def labelled(match: re.Match[str]) -> str:
        name = view.say.own(match[1] or match[0])
        return name if name.isidentifier() else f"[{name}]"

    text = _NAME_IN_A_FORMULA.sub(labelled, model.formula or "")
    if not view.audience.settings_in_words:
        return text
    # A label in brackets matches as a whole, and so keeps its own characters.
    return re.sub(r"\[.*?\]|\*\*?|-", lambda match: _PRINTED_SIGNS.get(match[0], match[0]), text)


def measures(view: StudyView, model: ModelRecord) -> str:
    """What a model tells about the problem or, for one with no score, why it has none."""
    if model.reason == "declared":
        return view.say("absent.because", reason=view.prose(view.study.report.why_no_physics or ""))
    if model.status != "ok":
        return view.say(f"absent.{model.reason}", error=model.error)
    if model.note:
        return view.prose(model.note)
    if model.origin == "trained":
        return view.say("measures.trained")
    if model.origin == "own" and not model.space:
        return view.say("measures.own_untuned")
    if model.origin != "built_in":
        return view.say("measures.candidate" if model.role == "candidate" else f"measures.{model.origin}")
    if model.id == "lookup" and view.design.form == "history" and model.inputs:
        return view.say("measures.lookup_by")
    return view.say(f"measures.{model.usual_id}")


def inputs(view: StudyView, model: ModelRecord) -> str:
    """What a model saw, as a list."""
    names = model.inputs
    if names is None:
        return view.say("model.unknown")
    if len(names) > 2 and set(names) == {feature.name for feature in view.data.features}:
        names = [view.say("model.all_features")]
    if view.is_forecast:
        from_other_units = view.design.form == "peers" and model.usual_id in _AVERAGE_TRAINING_UNITS
        names = [view.say("model.training_units" if from_other_units else "model.history"), *names]
    return view.say.listed(names) or view.say("model.no_inputs")


def setting_name(view: StudyView, name: str) -> str:
    """A setting in words, or by its key in the spec."""
    if not view.audience.settings_in_words:
        return name
    return view.say(f"setting.{name}") if view.say.has(f"setting.{name}") else name.replace("_", " ").strip()


def setting_value(view: StudyView, name: str, value: object) -> str:
    """A setting's value in words, or as the spec spells it."""
    text = _without_addresses(digits.setting(value))
    if not view.audience.settings_in_words:
        return text
    if isinstance(value, float) and 1e-9 <= value < 1e-4:  # Python would print an exponent.
        text = format(Decimal(text.replace("−", "-")), "f")
    if name == "loss":
        text = text.removesuffix("_error").replace("auto", "squared" if view.metric_facts().squared else "absolute")
    for key in (f"value.{name}.{text}", f"value.{text}"):
        if view.say.has(key):
            return view.say(key)
    return text.replace("_", " ")


def _without_addresses(text: str) -> str:
    """A repr with each function or object by its name alone."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", _OBJECT_AT_ADDRESS.sub(r"\1", text))


def settings(view: StudyView, chosen: Record) -> str:
    """Each setting with its value, in one list."""
    between = " = " if view.audience.settings_in_words else " "
    pairs = (setting_name(view, name) + between + setting_value(view, name, value) for name, value in chosen.items())
    return ", ".join(pairs)


def implementation(view: StudyView, model: ModelRecord) -> list[str]:
    """Sentences on a model's formula, settings, origin and fit."""
    fit = model.fits[0] if model.fits else Details()
    sentences = [
        *_functional_form(view, model, fit),
        *_search_and_settings(view, model, fit),
        *_origin(view, model, fit),
        *_fitted_to(view, fit),
    ]
    # Otherwise the model's description stands in the same cell, and says this.
    if view.audience.main_table == "descriptions":
        if model.origin == "supplied":
            sentences.append(view.say("model.supplied"))
        if model.id == "combination":
            sentences.append(view.say("model.combination"))
    return sentences


def outline(view: StudyView, model: ModelRecord) -> list[str]:
    """What a model is, without its search space and its settings."""
    fit = model.fits[0] if model.fits else Details()
    sentences = [measures(view, model)]
    if model.formula:
        sentences += _functional_form(view, model, fit)
    sentences += _origin(view, model, fit)
    if model.role == "strong":  # Tuning chose these.
        fit = fit.model_copy(update={"features": None, "transform": None})
    return [*sentences, *_fitted_to(view, fit)]


def _spells_out_kernel(view: StudyView, model: ModelRecord) -> bool:
    return view.audience.settings_in_words and view.edition.kernel_has_width and model.fixed.get("gamma") == "scale"


def _functional_form(view: StudyView, model: ModelRecord, fit: Details) -> Iterator[str]:
    if _spells_out_kernel(view, model):
        yield view.say("model.kernel")
    if model.formula:
        yield view.say("model.formula", formula=formula(view, model))
    if fit.parameters:
        values = ", ".join(f"{name} = {digits.setting(value)}" for name, value in fit.parameters.items())
        several_folds = len(model.fits) > 1 and view.design.folds
        yield view.say("model.parameters_first" if several_folds else "model.parameters", settings=values)


def _search_and_settings(view: StudyView, model: ModelRecord, fit: Details) -> Iterator[str]:
    if model.space:
        grids = (_grid(view, name, values) for name, values in model.space.items())
        yield view.say("model.space", space="; ".join(grids))
    inactive = _inactive_settings(view, model, fit)
    if fixed := {name: value for name, value in model.fixed.items() if name not in inactive}:
        yield view.say("model.fixed", settings=settings(view, fixed))
    cheaper = _settings_in_trials(view, model)
    stride = cheaper.pop("stride", None)
    if cheaper:
        yield view.say("model.in_trials", settings=settings(view, cheaper))
    if stride:
        yield view.say("model.stride", stride=stride)


def _grid(view: StudyView, name: str, values: list[object]) -> str:
    listed = ", ".join(setting_value(view, name, value) for value in values)
    return f"{setting_name(view, name)} {{{listed}}}" if view.audience.settings_in_words else f"{name}: {listed}"


def _inactive_settings(view: StudyView, model: ModelRecord, fit: Details) -> set[str]:
    """Fixed settings that had no effect, or that a sentence says better."""
    inactive = {
        "seasonality": view.data.season == 1,
        "memory": view.data.season == 1,
        "period": model.fixed.get("period") == "season",
        "features": model.id == "lookup_strong" and bool(fit.features),
        "categories": "category" not in view.input_types,
        "stride": model.origin == "built_in",
        "n_components": model.origin == "built_in",
        "gamma": _spells_out_kernel(view, model),
    }
    return {name for name, is_inactive in inactive.items() if is_inactive}


def _settings_in_trials(view: StudyView, model: ModelRecord) -> Record:
    """The cheaper settings of the trials, less a cap on the kernel's centres that the data never reached."""
    cheaper = dict(model.fits[0].in_trials) if model.fits else {}
    if not view.is_forecast and cheaper.get("n_components", 0) >= view.study.counts.training:
        cheaper.pop("n_components", None)
    return cheaper


def _origin(view: StudyView, model: ModelRecord, fit: Details) -> Iterator[str]:
    if fit.revision:
        yield view.say("model.revision", model=fit.model, revision=fit.revision[:12])
    if fit.longest_history:
        yield view.say("model.longest_history", steps=fit.longest_history)
    if fit.clamped_to:
        low, high = fit.clamped_to
        yield view.say("model.clamped", low=low, high=high)
    if model.automatic:
        yield view.say("model.library", library=fit.library)
    if model.estimator:
        yield view.say("model.estimator", estimator=_without_addresses(model.estimator))
    if fit.input_form:
        yield view.say("model.encoded_inputs" if fit.input_form == "encoded" else "model.own_columns")


def _fitted_to(view: StudyView, fit: Details) -> Iterator[str]:
    if fit.transform:
        yield view.say("model.transform", transform=fit.transform)
    if fit.features:
        yield view.say("model.features", names=features_used(view, fit))
    used_every_row = not view.is_forecast and fit.examples == view.study.counts.training
    if fit.examples and not used_every_row:
        yield view.say("model.examples", count=fit.examples)
    if fit.centres:
        yield view.say("model.centres", count=fit.centres)
    if fit.unadjusted:
        yield view.say("model.unadjusted", count=fit.unadjusted)

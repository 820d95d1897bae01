"""Figures of scores: ranked, side by side, and by tuning trial."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from baselines_report._base import Array, Record
from baselines_report._report.figures import style
from baselines_report._report.figures.style import Drawn
from baselines_report._report.tables import twins
from baselines_report._report.view import StudyView
from baselines_report._schema import ModelRecord, SetRecord

_MOST_ROWS = 24
_MOST_SETS = 8
_SETS_PER_ROW = 4
_LOG_AXIS_RATIO = 8
"""A log axis is used once the worst error is so many times the best."""


@dataclass(frozen=True, kw_only=True)
class _ScoreAxis:
    low: float
    high: float
    log: bool


def _shown(view: StudyView) -> list[ModelRecord]:
    """Best first. A crowded figure keeps the models that the verdict names and the mean, and then the best."""
    merged = twins.twins(view)
    models = [model for model in view.ranked() if model.id not in merged]
    essential = {view.headline.strongest, view.primary_candidate, "mean"}
    kept = sorted(models, key=lambda model: model.id not in essential)[:_MOST_ROWS]
    return [model for model in models if model in kept]


def _score_axis(view: StudyView, test_sets: list[SetRecord], order: list[str]) -> _ScoreAxis:
    """An axis that holds these models' scores and, as far as it can, their intervals."""
    models = [test_set.model(name) for test_set in test_sets for name in order]
    scores = [model.score or 0 for model in models]
    ends = [end for model in models for end in model.interval if end is not None] + scores
    best = min(scores)
    if not view.higher_is_better and best > 0 and max(scores) > _LOG_AXIS_RATIO * best:
        # An interval that ends near zero, or below it, has no place on a log axis.
        low = min(ends) if min(ends) > best / 20 else best / 2
        return _ScoreAxis(low=low / 1.1, high=max(ends) * 1.1, log=True)
    low = max(min(ends), view.metric_facts().lowest)
    ends_at_one = view.higher_is_better and not view.metric_facts().user_defined
    high = min(max(ends), 1) if ends_at_one else max(ends)
    margin = 0.03 * (high - low) or 0.5
    return _ScoreAxis(low=low - margin, high=high + margin, log=False)


def _axis_label(view: StudyView, axis: _ScoreAxis) -> str:
    return view.say("axis.score_log" if axis.log else "axis.score", metric=view.metric_phrase(), better=view.direction)


def _cut_off_note(view: StudyView, test_sets: list[SetRecord], order: list[str], axis: _ScoreAxis) -> list[str]:
    starts = [test_set.model(name).interval[0] for test_set in test_sets for name in order]
    if axis.log and any(start is not None and start < axis.low for start in starts):
        return [view.say("figure.cut_off")]
    return []


def _dot_plot(view: StudyView, axes: Axes, test_set: SetRecord, order: list[str], axis: _ScoreAxis) -> None:
    for row, name in enumerate(order):
        model = test_set.model(name)
        look = style.ROLES[model.role]
        if None not in model.interval:
            style.interval_bar(axes, np.array(model.interval), row, limits=(axis.low, axis.high), colour=look["color"])
        axes.plot(model.score or 0, row, linestyle="none", **look)
    style.mark_strongest(axes, test_set.model(test_set.strongest).score or 0)
    if axis.log:
        axes.set_xscale("log")
        style.logarithmic(axes.xaxis, axis.low, axis.high)
    axes.set_xlim(axis.low, axis.high)
    style.label_rows(axes, [style.wrapped(view.label(name), 40) for name in order])


def _role_legend(view: StudyView, figure: Figure, models: list[ModelRecord]) -> None:
    roles = [role for role in style.ROLES if any(model.role == role for model in models)]
    style.legend(figure, [(Line2D([], [], **style.ROLES[role]), view.say(f"role.{role}")) for role in roles])


def _height(view: StudyView, order: list[str]) -> float:
    """Of a dot plot, in inches."""
    if any("\n" in style.wrapped(view.label(name), 40) for name in order):
        row_height = 0.24
    else:
        row_height = 0.17 if len(order) < 20 else 0.15
    return 0.95 + len(order) * row_height


def ranked(view: StudyView, _: Record) -> Drawn:
    """Each model's score and interval on the headline, best first."""
    say = view.say
    models = _shown(view)
    order = [model.id for model in models]
    axis = _score_axis(view, [view.headline], order)
    figure = style.canvas(_height(view, order))
    axes = figure.subplots()
    _dot_plot(view, axes, view.headline, order, axis)
    axes.set_xlabel(_axis_label(view, axis))
    values = axes.secondary_yaxis("right")
    values.set_yticks(range(len(order)), [view.score(model.score) for model in models])
    values.tick_params(length=0)
    values.spines.right.set_visible(False)
    for name, label, value in zip(order, axes.get_yticklabels(), values.get_yticklabels(), strict=True):
        if name in (view.headline.strongest, view.primary_candidate):
            label.set_fontweight("bold")
            value.set_fontweight("bold")
    _role_legend(view, figure, models)
    caption = [say("figure.ranked", where=view.where(view.headline.name), level=view.level, units=view.headline.units)]
    caption += _cut_off_note(view, [view.headline], order, axis)
    merged = twins.twins(view)
    caption += twins.notes(view, merged)
    if len(order) + len(merged) < len(view.ranked()):
        caption.append(say("figure.shortened", count=len(order), total=len(view.ranked())))
    alt = say("alt.ranked", count=len(order), best=view.score(models[0].score), worst=view.score(models[-1].score))
    return Drawn(figure=figure, caption=" ".join(caption), alt=alt)


def test_sets(view: StudyView, _: Record) -> Drawn | None:
    """The same, with a panel for each of several test sets."""
    if not view.several_sets:
        return None
    shown_sets = view.test_sets[:_MOST_SETS]
    models = _shown(view)
    order = [model.id for model in models]
    axis = _score_axis(view, shown_sets, order)
    rows = ceil(len(shown_sets) / _SETS_PER_ROW)
    columns = ceil(len(shown_sets) / rows)
    figure = style.canvas(min(rows * (_height(view, order) + 0.3), style.TALLEST))
    grid = figure.subplots(rows, columns, sharey=True, squeeze=False).ravel()
    for axes in grid[len(shown_sets) :]:
        axes.remove()
    for axes, test_set in zip(grid, shown_sets, strict=False):
        _dot_plot(view, axes, test_set, order, axis)
        axes.set_title(style.wrapped(view.say.own(test_set.name), 72 // columns))
        if axis.log:
            axes.xaxis.set_major_locator(ticker.LogLocator(subs=(1, 3) if columns == 2 else (1,), numticks=6))
        else:
            axes.xaxis.set_major_locator(ticker.MaxNLocator(max(3, 8 // columns)))
    figure.supxlabel(_axis_label(view, axis), fontsize=8)
    _role_legend(view, figure, models)
    caption = [view.say("figure.test_sets", test_set=view.headline.name, level=view.level)]
    caption += _cut_off_note(view, shown_sets, order, axis) + twins.notes(view, twins.twins(view))
    if len(shown_sets) < len(view.test_sets):
        caption.append(view.say("figure.first_sets", count=len(shown_sets)))
    return Drawn(figure=figure, caption=" ".join(caption), alt=view.say("alt.test_sets", count=len(shown_sets)))


def tuning(view: StudyView, data: Record) -> Drawn | None:
    """The validation score of each completed trial, with a panel for each baseline that had several."""
    say = view.say
    by_model = {name: np.array(scores, float) for name, scores in data["trials"].items() if len(scores) > 1}
    by_model = {name: scores for name, scores in by_model.items() if np.isfinite(scores).any()}
    if not by_model:
        return None
    columns = 3 if len(by_model) in (5, 6, 9) else min(len(by_model), 4)  # Whichever leaves fewer panels empty.
    rows = ceil(len(by_model) / columns)
    figure = style.canvas(max(2.2, 0.65 + 1.2 * rows))
    grid = figure.subplots(rows, columns, squeeze=False).ravel()
    for axes, (name, scores) in zip(grid, by_model.items(), strict=False):
        dots, line = _trials(view, axes, scores)
        axes.set_title(style.wrapped(view.label(name), 88 // columns))
    for axes in grid[len(by_model) :]:
        axes.remove()
    figure.supxlabel(say("axis.trial"), fontsize=8)
    figure.supylabel(style.wrapped(say("axis.validation", metric=view.metric_phrase()), 22 * rows), fontsize=8)
    style.legend(figure, [(dots, say("legend.trial")), (line, say("legend.best_so_far"))])
    caption = say("figure.tuning_first" if view.design.rounds > 1 else "figure.tuning")
    return Drawn(figure=figure, caption=caption, alt=say("alt.tuning", count=len(by_model)))


def _trials(view: StudyView, axes: Axes, scores: Array) -> tuple[Line2D, Line2D]:
    """Returns the legend's handles: of the trials, and of the best score so far."""
    trials = np.arange(1, len(scores) + 1)
    best = (np.fmax if view.higher_is_better else np.fmin).accumulate(scores)
    (dots,) = axes.plot(trials, scores, "o", color=style.GREY, markerfacecolor="white", markersize=3)
    (line,) = axes.step(trials, best, where="post", color=style.BLUE)
    median = float(np.nanmedian(scores))
    if not view.higher_is_better and best[-1] > 0 and np.nanmax(scores) > 5 * median:
        axes.set_ylim(0.9 * best[-1], 3 * median)  # One wild trial would flatten the rest.
    axes.xaxis.set_major_locator(ticker.MaxNLocator(4, integer=True))
    axes.yaxis.set_major_locator(ticker.MaxNLocator(4))
    return dots, line

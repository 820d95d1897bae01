"""Describes the training, validation and test rows: their numbers, the target and each input."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import floor, log10

import numpy as np

from baselines_report._base import Array
from baselines_report._data.dataset import Dataset
from baselines_report._data.inputs import Inputs
from baselines_report._data.splitting.panel import is_among_first
from baselines_report._data.splitting.partition import TEST, TRAIN, VALIDATION
from baselines_report._inputs.base import Representation
from baselines_report._inputs.labelled import Labelled
from baselines_report._reading.sheet import folded
from baselines_report._schema.cohort import Cohort, CohortColumn, CohortGroup, Distribution, Side
from baselines_report._spec.schema import Spec

_MOST_INPUTS = 500
_MOST_LEVELS = 4
_MOST_CLASSES = 6
_FIRST_ROWS = 1000
_FEWEST_UNITS = 10
"""An anonymous report gives no summary, and names no level, that fewer units stand behind."""


@dataclass(frozen=True, kw_only=True)
class _Group:
    side: Side
    rows: Array
    """A mask of the dataset's rows."""
    name: str | None = None


def describe_cohort(spec: Spec, inputs: Inputs) -> Cohort | None:
    """The cohort of results.json. A row counts once, however many folds or origins use it."""
    if not inputs.target.is_observed:
        return None
    data = inputs.dataset
    groups = _groups(spec, inputs)
    summaries = _Summaries(spec=spec, groups=[group.rows for group in groups], data=data)
    columns = zip(data.features, data.x.T, strict=True)
    features = [(each, values) for each, values in columns if each.name not in data.time_columns[:1]]
    is_incomplete = np.asarray(np.isnan(data.x).any(axis=1))
    if classes := data.target.class_names:
        target = summaries.suited_to(data.y).of_classes(data.target.name, data.y, classes)
    else:
        level = data.target.level(data.y)
        target = summaries.suited_to(level).of_quantity(data.target.name, data.target.describe().type, level)
    return Cohort(
        groups=[
            CohortGroup(
                side=group.side,
                name=group.name,
                units=summaries.units_in(group.rows),
                rows=_count(group.rows),
                incomplete_rows=_count(is_incomplete & group.rows),
            )
            for group in groups
        ],
        target=target,
        inputs=[summaries.suited_to(values).of_feature(each, values) for each, values in features[:_MOST_INPUTS]],
        input_count=len(features),
    )


def _groups(spec: Spec, inputs: Inputs) -> list[_Group]:
    """Those that have a row with a target. Under cross-validation, a row that any fold tests is a test row."""
    data = inputs.dataset
    plan = inputs.plan
    has_target = data.has_target
    groups = [
        _Group(side="training", rows=has_target & (plan.phase == TRAIN)),
        _Group(side="validation", rows=has_target & (plan.phase == VALIDATION)),
    ]
    test_set = np.full(len(data), -1, np.min_scalar_type(-len(plan.test_set.names)))
    test_set[plan.truth.row] = plan.test_set.codes
    if spec.is_forecast:
        scored = np.append(np.flatnonzero(test_set >= 0), len(data))
        first_scored = scored[np.searchsorted(scored, data.offsets[:-1])]
        before_scored = np.where(first_scored < data.offsets[1:], first_scored - data.offsets[:-1], 0)
        is_history = is_among_first(before_scored, np.diff(data.offsets))
        groups.append(_Group(side="history", rows=has_target & is_history & (plan.phase == TEST)))
    for code, name in enumerate(plan.test_set.names):
        groups.append(_Group(side="test", name=name, rows=test_set == code))
    return [group for group in groups if group.rows.any()]


def _count(rows: Array) -> int:
    return int(np.count_nonzero(rows))


@dataclass(frozen=True, kw_only=True)
class _Summaries:
    """Summarises any (rows,) values, with NaN where missing, in each group. All rows are given as masks."""

    spec: Spec
    groups: list[Array]
    data: Dataset
    per_unit: bool = False
    """Whether each group holds just one row of each of its units."""

    def suited_to(self, values: Array) -> "_Summaries":
        """The summaries that count units, if the values are constant within each; otherwise these."""
        if not self._is_constant(values, self._first_rows):  # That settles most columns.
            return self
        return self._by_unit if self._has_repeated_units and self._is_constant(values, self._rows) else self

    def _is_constant(self, values: Array, rows: Array) -> bool:
        unit = self.data.unit.codes[rows]
        of_unit = np.empty(unit.max() + 1)
        of_unit[unit] = values[rows]
        return np.array_equal(of_unit[unit], values[rows], equal_nan=True)

    @cached_property
    def _first_rows(self) -> Array:
        """The positions of a few rows of the first group."""
        first = int(np.argmax(self.groups[0]))
        return first + np.flatnonzero(self.groups[0][first : first + _FIRST_ROWS])

    @cached_property
    def _rows(self) -> Array:
        return np.asarray(np.any(self.groups, axis=0))

    @cached_property
    def _has_repeated_units(self) -> bool:
        return 1 < self.units_in(self._rows) < _count(self._rows)

    @cached_property
    def _by_unit(self) -> "_Summaries":
        return replace(self, groups=[self._first_of_each_unit(rows) for rows in self.groups], per_unit=True)

    def _first_of_each_unit(self, rows: Array) -> Array:
        first = np.zeros_like(rows)
        first[np.flatnonzero(rows)[np.unique(self.data.unit.codes[rows], return_index=True)[1]]] = True
        return first

    def units_in(self, rows: Array) -> int:
        starts = self.data.offsets[:-1]
        starts_of_present = starts[np.logical_or.reduceat(rows, starts)]
        return _count(np.bincount(self.data.unit.codes[starts_of_present]))

    def _may_show(self, rows: Array) -> bool:
        return self.units_in(rows) >= _FEWEST_UNITS if self.spec.report.anonymous else bool(rows.any())

    def _is_hidden_id(self, name: str) -> bool:
        data = self.spec.data
        keys = [data.unit, data.series, *data.id, self.spec.split.column, self.spec.split.fold_column]
        return self.spec.report.anonymous and folded(name) in [folded(key) for key in keys if key]

    def of_feature(self, feature: Representation, values: Array) -> CohortColumn:
        values = np.ascontiguousarray(values)
        if feature.scale == "item" or self._is_hidden_id(feature.name):
            return self._of_distinct(feature, values)
        if isinstance(feature, Labelled):
            return self._of_category(feature, values, feature.levels)
        low = np.fmin.reduce(values)
        high = np.fmax.reduce(values)
        is_flag = feature.id == "number" and low < high and not ((values > low) & (values < high)).any()
        if is_flag:
            return self._of_category(feature, (values - low) / (high - low), [f"{low:g}", f"{high:g}"])
        return self.of_quantity(feature.name, feature.id, values)

    def _known_in_groups(self, values: Array) -> Iterator[tuple[Array, Distribution]]:
        """Each group's rows that have a value, and its distribution with only the others counted."""
        is_known = ~np.isnan(values)
        for rows in self.groups:
            known = rows & is_known
            yield known, Distribution(missing=_count(rows) - _count(known))

    def of_quantity(self, name: str, kind: str, values: Array) -> CohortColumn:
        distributions = []
        for known, distribution in self._known_in_groups(values):
            if self._may_show(known):
                quartiles = _quartiles(values[known])
                distribution.quartiles = _coarsened(quartiles) if self.spec.report.anonymous else quartiles
            distributions.append(distribution)
        return CohortColumn(name=name, type=kind, summary="quartiles", per_unit=self.per_unit, groups=distributions)

    def of_classes(self, name: str, codes: Array, classes: Sequence[str]) -> CohortColumn:
        return self._of_levels(name, "category", codes, classes, self._commonest(codes, classes, _MOST_CLASSES))

    def _of_category(self, feature: Representation, codes: Array, levels: Sequence[str]) -> CohortColumn:
        commonest = self._commonest(codes, levels, _MOST_LEVELS)
        shown = [code for code in commonest if self._may_show(codes == code)]
        if not shown:
            return self._of_distinct(feature, codes)
        return self._of_levels(feature.name, feature.id, codes, levels, shown)

    def _commonest(self, codes: Array, levels: Sequence[str], most: int) -> list[int]:
        """The codes of the commonest levels, in their own order. Of two levels the last, which implies the other."""
        if len(levels) == 2:
            return [1]
        used = codes[self._rows]
        counts = np.bincount(used[~np.isnan(used)].astype(int), minlength=len(levels))
        return sorted(int(code) for code in np.argsort(-counts, kind="stable")[:most] if counts[code])

    def _of_levels(self, name: str, kind: str, codes: Array, levels: Sequence[str], shown: list[int]) -> CohortColumn:
        distributions = []
        for known, distribution in self._known_in_groups(codes):
            if self._may_show(known):
                distribution.counts = np.bincount(codes[known].astype(int), minlength=len(levels))[shown].tolist()
            distributions.append(distribution)
        return CohortColumn(
            name=name,
            type=kind,
            summary="counts",
            levels=[levels[code] for code in shown],
            has_other_levels=len(levels) > max(len(shown), 2),
            per_unit=self.per_unit,
            groups=distributions,
        )

    def _of_distinct(self, feature: Representation, values: Array) -> CohortColumn:
        distributions = []
        for known, distribution in self._known_in_groups(values):
            distribution.distinct = len(np.unique(values[known]))
            distributions.append(distribution)
        return CohortColumn(
            name=feature.name, type=feature.id, summary="distinct", per_unit=self.per_unit, groups=distributions
        )


def _quartiles(values: Array) -> list[float]:
    """Sorts the values in place, which NumPy does faster than it partitions them."""
    values.sort()
    below, fractions = np.divmod((len(values) - 1) * np.array([0.25, 0.5, 0.75]), 1)
    return [
        float(np.quantile(values[row : row + 2], part)) for row, part in zip(below.astype(int), fractions, strict=True)
    ]


def _coarsened(quartiles: list[float]) -> list[float]:
    """Rounded to two digits of their range, since an exact quartile is often one unit's own value."""
    spread = quartiles[-1] - quartiles[0]
    return [round(value, 1 - floor(log10(spread))) for value in quartiles] if spread else quartiles

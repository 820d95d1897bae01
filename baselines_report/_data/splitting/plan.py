"""From a dataset and a split to the plan of folds."""

import numpy as np

from baselines_report._base import Array, refusal
from baselines_report._data.dataset import Dataset
from baselines_report._data.splitting.folds import Plan, Round, Truth
from baselines_report._data.splitting.origins import Given
from baselines_report._data.splitting.partition import TEST, UNNAMED
from baselines_report._data.splitting.series import SeriesPlanner
from baselines_report._data.splitting.sides import Sides, UnitSplits, assign_sides, explicit_sides
from baselines_report._data.splitting.table import ScoresPlanner, TablePlanner
from baselines_report._reading.cells import Labels
from baselines_report._reading.sheet import folded
from baselines_report._schema.data import Counts, Design, UnitCounts
from baselines_report._spec.schema import Spec


def make_plan(
    spec: Spec, dataset: Dataset, given: Given | None = None, *, unit_splits: UnitSplits | None = None
) -> Plan:
    """The study's rounds, and what they score. ``given`` holds the origins of the candidates' predictions.

    ``unit_splits`` takes the place of the spec's way of splitting the units. It has a (training units, test units)
    pair for each fold, as integer positions in ``dataset.unit.names``; ``dataset.unit.codes`` gives each row's.
    A fold tunes and trains on its training units alone, which may be any that it does not test. No unit may be
    tested twice. Units that no fold tests count as training units, and those that no fold names as unnamed.
    """
    sides = assign_sides(spec, dataset) if unit_splits is None else explicit_sides(dataset, unit_splits)
    planner = _planner(spec, dataset, sides, given)
    rounds, truth = planner.rounds()
    _refuse_unsound(spec, dataset, sides, truth)
    design = _design(spec, dataset, sides, rounds)
    if sides.clusters:
        design.clusters = sides.clusters.record
    history = 1
    if isinstance(planner, SeriesPlanner):
        design.form = "peers" if planner.has_training_units else "history"
        design.horizon = planner.horizon
        design.series_without_history = planner.without_history
        design.origins = int(truth.rank.max() - truth.rank.min()) + 1
        design.given_origins = given is not None
        history = planner.cutter.median_history(rounds[0].folds.indices[0].query)
    scored = np.zeros(len(dataset), bool)
    scored[truth.row] = True
    # Per series: the latest phase that it takes part in, and whether any of its rows is scored.
    phase = np.maximum.reduceat(sides.phase, dataset.offsets[:-1])
    has_score = np.maximum.reduceat(scored, dataset.offsets[:-1])
    missed = np.flatnonzero((phase == TEST) & ~has_score)
    why = planner.why_unscored(missed)
    return Plan(
        cutter=planner.cutter,
        rounds=rounds,
        truth=truth,
        test_set=_test_sets(spec, sides, truth),
        fold_names=sides.fold_names,
        partitions=sides.partitions,
        phase=sides.phase,
        design=design,
        counts=_counts(dataset, sides, scored),
        unit_counts=_unit_counts(spec, dataset, phase, has_score),
        unscored={str(reason): missed[why == reason] for reason in np.unique(why)},
        history=history,
    )


def _planner(
    spec: Spec, dataset: Dataset, sides: Sides, given: Given | None
) -> SeriesPlanner | TablePlanner | ScoresPlanner:
    if spec.is_forecast:
        return SeriesPlanner(spec, dataset, sides, given)
    return ScoresPlanner(dataset) if spec.is_of_scores else TablePlanner(spec, dataset, sides)


def _refuse_unsound(spec: Spec, dataset: Dataset, sides: Sides, truth: Truth) -> None:
    if not len(truth):
        remedy = "Check the split, and that the test rows have targets."
        if spec.is_forecast:
            span = " to ".join(dataset.time_span)
            remedy = f"A test series needs targets both before and after its origin. The times run from {span}."
        raise refusal("split", "it leaves no row to score.", remedy)
    if (early := sides.phase[truth.row] != TEST).any():
        cause = f"they score rows that split.column keeps for training: {dataset.describe(truth.row[early][0])}."
        raise refusal("split.origins", cause, "Remove split.column, or the earlier origins.")


def _design(spec: Spec, dataset: Dataset, sides: Sides, rounds: list[Round]) -> Design:
    """The record of the split, without what only a forecast has."""
    return Design(
        split=sides.kind,
        form="table",
        origins=None,
        given_origins=False,
        refits=max((len(round_.folds) for round_ in rounds), default=0),
        dated=bool(dataset.clock and dataset.clock.dated),
        unnamed_labels=_unnamed_labels(spec, dataset, sides),
        **spec.split.model_dump(include={"cutoff", "until", "step", "score"}),
        fixed_horizon=bool(spec.split.horizon or spec.split.origins),
        folds=len(sides.fold_names),
        rounds=len(rounds),
        validation_units=_count_validation_units(dataset, sides, rounds),
    )


def _count_validation_units(dataset: Dataset, sides: Sides, rounds: list[Round]) -> int:
    if not sides.kind.one_holdout or not len(declared := sides.partitions[0].validation):
        return 0
    return len(np.intersect1d(dataset.unit.codes[rounds[0].training_rows()], declared))


def _test_sets(spec: Spec, sides: Sides, truth: Truth) -> Labels:
    labels = sides.test_set.take(truth.row)
    scored = np.bincount(labels.codes, minlength=len(labels.names)) > 0
    if not scored.all() and not spec.split.test_units:
        empty = labels.names[int(np.argmin(scored))]
        raise refusal("split.test", f"the test set '{empty}' has no row to score.", "Remove it, or check the split.")
    names = [name for name, kept in zip(labels.names, scored, strict=True) if kept]
    return labels if scored.all() else Labels(labels.codes_in(names), names)


def _unnamed_labels(spec: Spec, dataset: Dataset, sides: Sides) -> list[str]:
    split = spec.split
    if not split.column or not (sides.phase == UNNAMED).any():
        return []
    labels = dataset.labels(dataset.sheet.require(split.column, "split.column"))
    named = {folded(label) for label in (*split.train, *split.validation, *split.test)}
    unnamed = [label for label in labels.names if folded(label) not in named]
    return [*unnamed, ""] if (labels.codes < 0).any() else unnamed


def _counts(dataset: Dataset, sides: Sides, scored: Array) -> Counts:
    named = sides.phase != UNNAMED
    usable = named & dataset.has_target
    dropped = dataset.sheet.dropped
    trains = usable & (sides.phase != TEST)
    return Counts(
        read=len(dataset) + dropped.total(),
        **{"footer": 0, "excluded": 0} | +dropped,
        unnamed=int(np.count_nonzero(~named)),
        missing_target=int(np.count_nonzero(named & ~usable)),
        training=int(np.count_nonzero(trains)),
        unscored=int(np.count_nonzero(usable & ~trains & ~scored)),
        scored=int(np.count_nonzero(scored)),
    )


def _unit_counts(spec: Spec, dataset: Dataset, phase: Array, has_score: Array) -> UnitCounts:
    starts = np.flatnonzero(np.diff(dataset.unit.codes[dataset.offsets[:-1]], prepend=-1))
    phase, scored = np.maximum.reduceat(phase, starts), np.maximum.reduceat(has_score, starts)
    excluded = len({name.strip() for name in spec.data.exclude})
    return UnitCounts(
        read=len(starts) + excluded,
        excluded=excluded,
        unnamed=int((phase == UNNAMED).sum()),
        training=int(((phase != UNNAMED) & (phase != TEST)).sum()),
        unscored=int(((phase == TEST) & ~scored).sum()),
        scored=int(scored.sum()),
    )

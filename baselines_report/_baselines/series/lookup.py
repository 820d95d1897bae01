"""Averages per condition: what training units did at the same time, or the series at the same season."""

import numpy as np

from baselines_report._base.types import Array
from baselines_report._baselines.encoding import Encoder
from baselines_report._baselines.groups import BINS, LookupBaseline, declared_by, group_codes, group_means, is_discrete
from baselines_report._baselines.protocol import (
    COUNT,
    WINDOW,
    Domain,
    Output,
    Setting,
    Settings,
    Space,
    Unavailable,
    ladder,
)
from baselines_report._baselines.series.examples import Examples
from baselines_report._data.splitting.folds import SeriesFold, sample
from baselines_report._data.splitting.panel import Cases, Panel, Tail, range_sums

_GRID_POINTS = 5000
_NEIGHBOUR_POOL = 5000
_SHAPE_POINTS = 8


class Lookup(LookupBaseline):
    id = "lookup"

    def unavailable(self) -> Unavailable | None:
        if self.role == "strong" or self.problem.has_peers or self.problem.season > 1 or declared_by(self):
            return None
        return Unavailable("not_applicable", "no_conditions")

    def inputs(self) -> list[str]:
        return [name for name in declared_by(self) if name != self.problem.time]

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        cases, train = fold.query, fold.train
        if fold.peers is None:
            return Output(self._profile(fold, "all", "none"))
        grid = _grid(cases.time)
        members = np.flatnonzero(train.length)
        if any(feature.name in self.inputs() for feature in self.problem.of_kind("future")):
            # Conditions that change over time: each group's mean departure from the common curve.
            curve = _mean_curve(train, members, grid, np.zeros(len(members)), np.zeros(len(members)))
            rows = np.flatnonzero((train.time >= grid[0]) & (train.time <= grid[-1]))
            departure = train.y[rows] - np.interp(train.time[rows], grid, curve)
            return Output(np.interp(cases.time, grid, curve) + self._by_groups(fold, rows, departure))
        values = np.full(len(fold), np.nan)
        of_member, of_case = self._static_groups(fold, members)
        for group in np.intersect1d(of_member, of_case):
            own, rows = members[of_member == group], of_case[cases.case] == group
            curve = _mean_curve(train, own, grid, np.zeros(len(own)), np.zeros(len(own)))
            values[rows] = np.interp(cases.time[rows], grid, curve)
        return Output(values)

    def _codes(self, kinds: dict[str, tuple[Array, Array]]) -> tuple[Array, Array]:
        """Groups from (training, query) feature matrices of each kind."""
        by, columns = declared_by(self), []
        for kind, (fitted, asked) in kinds.items():
            for index, feature in enumerate(self.problem.of_kind(kind)):
                if feature.name in by:
                    bins = None if is_discrete(feature, fitted[:, index]) else BINS
                    columns.append((fitted[:, index], asked[:, index], bins))
        if not columns:
            return np.zeros(len(fitted), int), np.zeros(len(asked), int)
        return group_codes(*map(list, zip(*columns, strict=True)))

    def _static_groups(self, fold: SeriesFold, members: Array) -> tuple[Array, Array]:
        return self._codes({"static": (fold.train.static[members], fold.train.static[fold.query.series])})

    def _by_groups(self, fold: SeriesFold, rows: Array, y: Array) -> Array:
        cases, train = fold.query, fold.train
        static = train.static[train.series[rows]], train.static[cases.series[cases.case]]
        fitted, asked = self._codes({"static": static, "future": (train.future[rows], cases.future)})
        return group_means(fitted, y[:, None], asked)[:, 0]

    def _profile(self, fold: SeriesFold, window: int | str, anchor: int | str) -> Array:
        """The ``by`` group's mean, or else the series' own mean at each position in the season."""
        cases, train, season = fold.query, fold.train, self.problem.season
        if self.inputs():
            if anchor == "none":
                return self._by_groups(fold, np.arange(len(train.y)), train.y)
            level = np.bincount(train.series, train.y, len(train.length)) / np.maximum(train.length, 1)
            departure = self._by_groups(fold, np.arange(len(train.y)), train.y - level[train.series])
            return np.asarray(cases.recent_mean(anchor)[cases.case] + departure)
        span, anchored = cases.window(window), cases.window(1 if anchor == "none" else anchor)

        def profile(tail: Tail) -> Array:
            cell = np.arange(len(tail.cases))[:, None] * season + tail.slot % season
            inside, size = tail.age < span[tail.cases, None], len(tail.cases) * season
            means = np.bincount(cell[inside], tail.y[inside], size) / np.bincount(cell[inside], minlength=size)
            recent = tail.age < anchored[tail.cases, None]
            shift = np.average(tail.y - means[cell], axis=1, weights=recent, keepdims=True)
            return np.asarray(means.reshape(-1, season) + (0 if anchor == "none" else shift))

        return cases.each(np.maximum(span, anchored), profile)[cases.case, cases.slot % season]


class LookupStrong(Lookup):
    id = "lookup_strong"
    role = "strong"
    needs_sklearn = True
    settings = {
        "anchor": Setting("none", Domain(("none",), whole=True, lowest=1)),
        "neighbours": Setting("all", COUNT),
        "window": Setting("all", WINDOW),
    }

    def space(self) -> Space:
        problem, season = self.problem, self.problem.season
        anchors = ladder([1, 3, 10, 30] if season == 1 else [1, season / 4, season], max(problem.history, 2))
        if problem.has_peers:
            return {"anchor": ["none", *anchors], "neighbours": [1, 3, 7, 15, "all"]}
        windows = ladder([season * n for n in (1, 2, 4, 8)], problem.history) if season > 1 else []
        return {"anchor": ["none", *anchors], "neighbours": [10, 30, 100, "all"], "window": [*windows, "all"]}

    def first_guess(self) -> Settings:
        return {"anchor": self.problem.season, "window": 4 * self.problem.season}

    def inputs(self) -> list[str]:
        static = [feature.name for feature in self.problem.of_kind("static")] if self.problem.has_peers else []
        return list(dict.fromkeys(super().inputs() + static))

    def predict(self, fold: SeriesFold, settings: Settings) -> Output:
        anchor, neighbours = settings["anchor"], settings["neighbours"]
        if fold.peers is None:
            own = neighbours == "all"
            return Output(self._profile(fold, settings["window"], anchor) if own else self._analogues(fold, settings))
        if anchor == "none" and neighbours == "all":
            return super().predict(fold, settings)
        cases, peers = fold.query, fold.peers
        base, peer_base = (np.zeros(len(c)) if anchor == "none" else c.recent_mean(anchor) for c in (cases, peers))
        of_peer, of_case = self._static_groups(fold, peers.series)
        of_peer, of_case = of_peer * 2**32 + peers.rank, of_case * 2**32 + cases.rank
        lead, values = cases.time - cases.origin[cases.case], np.full(len(fold), np.nan)
        grid = _grid(lead)
        shapes = None if neighbours == "all" else self._shapes(fold, peers, settings["window"], base, peer_base)
        for group in np.intersect1d(of_peer, of_case):
            own, rows = np.flatnonzero(of_peer == group), np.flatnonzero(of_case[cases.case] == group)
            curve = _mean_curve(fold.train, peers.series[own], grid, peers.origin[own], peer_base[own])
            values[rows] = np.interp(lead[rows], grid, curve)
            if shapes and neighbours < len(own):
                own, coarse = sample(own, _NEIGHBOUR_POOL, self.problem.seed), grid[:: -(-len(grid) // 500)]
                curves = _curves(fold.train, peers.series[own], coarse, peers.origin[own], peer_base[own])
                asked, of_row = np.unique(cases.case[rows], return_inverse=True)
                means = _neighbour_means(shapes[0][own], curves, shapes[1][asked], neighbours)
                position = np.interp(lead[rows], coarse, np.arange(len(coarse)))
                left, share = position.astype(int), position % 1
                near = means[of_row, left] * (1 - share) + means[of_row, np.ceil(position).astype(int)] * share
                values[rows] = np.where(np.isnan(near), values[rows], near)
        return Output(base[cases.case] + values)

    def _shapes(
        self, fold: SeriesFold, peers: Cases, window: int | str, base: Array, peer_base: Array
    ) -> tuple[Array, Array]:
        """What makes units neighbours: the course of their history around the anchor, and static features."""

        def block_means(cases: Cases) -> Array:
            width = cases.window(window)
            edges = np.linspace(0, 1, _SHAPE_POINTS + 1) * width[:, None]
            start = cases.end[:, None] - np.ceil(edges[:, 1:]).astype(int)
            end = cases.end[:, None] - edges[:, :-1].astype(int)
            return np.asarray(range_sums(cases.panel.y, start.ravel(), end.ravel()).reshape(end.shape) / (end - start))

        theirs, ours = block_means(peers) - peer_base[:, None], block_means(fold.query) - base[:, None]
        spread = np.sqrt(theirs.var(axis=0).mean()) or 1
        static = fold.train.static
        encode = Encoder(self.problem.of_kind("static"), static[peers.series])
        return (
            np.hstack([theirs / spread, encode(static[peers.series])]),
            np.hstack([ours / spread, encode(static[fold.query.series])]),
        )

    def _analogues(self, fold: SeriesFold, settings: Settings) -> Array:
        """Split in time: the mean continuation of the most similar seasonally adjusted stretches in all histories."""
        season = self.problem.season
        lags = settings["window"] if isinstance(settings["window"], int) else max(8, 2 * season)
        scale = "log" if self.problem.untransformed and (fold.train.y > 0).mean() > 0.99 else "spread"
        examples = Examples(
            fold, self.problem, lags=lags, scale=scale, most=_NEIGHBOUR_POOL, seasonality="multiplicative"
        )
        if not len(examples.train):
            return np.full(len(fold), np.nan)
        anchor = 1 if settings["anchor"] == "none" else settings["anchor"]
        theirs, ours = (part.changes[:, : anchor - 1].sum(axis=1, keepdims=True) / anchor for part in examples.parts)
        means = _neighbour_means(
            examples.train.changes - theirs,
            examples.targets(examples.knots[None]) - theirs,
            examples.query.changes - ours,
            settings["neighbours"],
        )
        return examples.restore(examples.between_knots(means + ours))


def _grid(times: Array) -> Array:
    grid = np.unique(times)
    return grid if len(grid) <= _GRID_POINTS else np.quantile(grid, np.linspace(0, 1, _GRID_POINTS))


def _curves(panel: Panel, series: Array, grid: Array, origin: Array, base: Array) -> Array:
    """(series, grid) values minus ``base`` at ``origin + grid``; NaN beyond a series' own times."""
    curves = np.empty((len(series), len(grid)))
    for row, index in enumerate(series):
        own = slice(panel.offsets[index], panel.offsets[index + 1])
        curves[row] = np.interp(grid, panel.time[own] - origin[row], panel.y[own], left=np.nan, right=np.nan)
    return curves - base[:, None]


def _mean_curve(panel: Panel, series: Array, grid: Array, origin: Array, base: Array) -> Array:
    """The mean of the series that reach each time. Where none does, the nearest time that one reaches."""
    total, count = np.zeros(len(grid)), np.zeros(len(grid))
    for part in np.array_split(np.arange(len(series)), len(series) // 1000 + 1):
        curves = _curves(panel, series[part], grid, origin[part], base[part])
        total, count = total + np.nansum(curves, axis=0), count + np.isfinite(curves).sum(axis=0)
    reached = count > 0
    return np.interp(grid, grid[reached], (total / count)[reached]) if reached.any() else total * np.nan


def _neighbour_means(shapes: Array, curves: Array, asked: Array, count: int) -> Array:
    from sklearn.neighbors import NearestNeighbors

    graph = NearestNeighbors(n_neighbors=min(count, len(shapes)), algorithm="brute").fit(shapes).kneighbors_graph(asked)
    return np.asarray((graph @ np.nan_to_num(curves)) / (graph @ np.isfinite(curves)))

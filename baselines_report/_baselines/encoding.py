"""Turns features into a dense matrix, with every statistic taken from the training rows."""

from collections.abc import Sequence

import numpy as np

from baselines_report._base import Array
from baselines_report._data.reading.features import Feature

_USUAL_LEVELS, _MOST_LEVELS = 50, 1000
_MOST_FLAGS = 10_000_000


class Encoder:
    """Standardises numbers, fills their gaps with the mean and flags them, and one-hot encodes categories."""

    def __init__(self, features: Sequence[Feature], train: Array, wide: bool = False) -> None:
        """``wide`` keeps rarer categories too, as far as memory allows. Linear models can afford them."""
        self.numeric = np.array([feature.levels is None for feature in features], bool)
        numbers = np.ma.masked_invalid(train[:, self.numeric])
        self.mean, self.spread = numbers.mean(axis=0).filled(0), numbers.std(axis=0).filled(0)
        self.spread[self.spread <= 1e-12 * np.abs(self.mean)] = np.inf
        self.gappy = np.ma.getmaskarray(numbers).any(axis=0)
        self.levels = []
        for column in train[:, ~self.numeric].T:
            levels, counts = np.unique(np.nan_to_num(column, nan=-1), return_counts=True)
            affordable = min(int((counts > 1).sum()), _MOST_FLAGS // len(train), _MOST_LEVELS) if wide else 0
            self.levels.append(levels[np.argsort(-counts, kind="stable")[: max(_USUAL_LEVELS, affordable)]])

    def __call__(self, x: Array) -> Array:
        numbers = (x[:, self.numeric] - self.mean) / self.spread
        categories = np.nan_to_num(x[:, ~self.numeric], nan=-1).T
        flags = [column[:, None] == levels for column, levels in zip(categories, self.levels, strict=True)]
        return np.hstack([np.nan_to_num(numbers), np.isnan(numbers[:, self.gappy]), *flags], dtype=float)

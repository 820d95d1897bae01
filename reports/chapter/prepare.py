"""Simulates the chapter's battery cells, and trains its ridge regression."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import RidgeCV

HERE = Path(__file__).parent
CYCLES = pd.RangeIndex(1, 401, name="cycle")
rng = np.random.default_rng(0)


def batch(split: str, count: int, fade: float = 1) -> pd.DataFrame:
    """A row per cell, and a column per cycle."""
    fast, slow = fade * rng.uniform(0.003, 0.007, count), fade * rng.uniform(0, 0.0003, count)
    capacity = 2 + rng.normal(0, 0.01, (count, 1)) - np.outer(fast, np.sqrt(CYCLES)) - np.outer(slow, CYCLES)
    keys = pd.MultiIndex.from_product([[split], [f"{split}-{n + 1}" for n in range(count)]], names=["split", "cell"])
    return pd.DataFrame(capacity + rng.normal(0, 0.002, capacity.shape), keys, CYCLES)


cells = pd.concat([batch("train", 40), batch("test", 20), batch("hot", 20, fade=1.8)])
cells.stack().rename("capacity").to_csv(HERE / "cells.csv")

early, late = cells.loc[:, 1:200:10], cells.loc[:, 201:]
ridge = RidgeCV(alphas=np.logspace(-6, 0, 13)).fit(early.loc["train"], late.loc["train"])
forecast = pd.DataFrame(ridge.predict(early), late.index, late.columns).drop("train", level="split")
forecast.stack().rename("prediction").to_csv(HERE / "ridge.csv")

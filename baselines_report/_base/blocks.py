"""Work on long arrays a block at a time, which bounds the temporary memory."""

import numpy as np

from baselines_report._base import Array


def blocks_of(rows: Array, most: int) -> list[Array]:
    """The rows in order, as views of at most ``most`` each. No block is empty, unless there are no rows."""
    return np.array_split(rows, max(1, -(-len(rows) // most)))

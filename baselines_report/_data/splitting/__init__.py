"""From columns to folds."""

from baselines_report._data.splitting.folds import (
    Cutter,
    Fold,
    Folds,
    Plan,
    Round,
    SeriesFold,
    TableFold,
    Truth,
    Validation,
)
from baselines_report._data.splitting.panel import Cases, Panel, Tail, offsets_of, range_sums, ranges, window_width

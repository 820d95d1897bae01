"""Does the study cover what the files hold, as their owner meant it?"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from baselines_report._checks.finding import Evidence, finding
from baselines_report._results.schema import Finding

_OFTEN = 0.1
_SEASON_ROWS = 500_000


def season_gaps(evidence: Evidence) -> Iterator[Finding]:
    """Without a frequency the season counts rows, so a missing row shifts every later one."""
    data, season = evidence.inputs.dataset, evidence.spec.data.season
    if season == 1:
        yield finding("not_applicable", "no_season")
        return
    if not evidence.spec.data.frequency:
        rows = np.flatnonzero(data.slot[:_SEASON_ROWS] >= season)
        spans = pd.Series(data.time[rows] - data.time[rows - season])
        usual = spans.groupby(data.series_of(rows)).transform("median")
        if (share := float((abs(spans - usual) > 0.5 * usual / season).mean())) > 0:
            yield finding("fail" if share > _OFTEN else "warn", "uneven_seasons", share=share, count=season)
    yield finding("pass", "even_seasons")


COVERAGE = {"season-gaps": season_gaps}

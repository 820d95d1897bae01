"""A time means the same in the data, the spec and the predictions."""

import numpy as np
import pandas as pd
import pytest
from support import forecast, only, predicted, refusal, run, scores

NAIVE = only("persistence")


def series(times):
    return pd.DataFrame({"cell": "a", "t": times, "y": np.arange(len(times), dtype=float)})


def perfect(data, times):
    return {"new": data.assign(t=times).rename(columns={"y": "prediction"})}


@pytest.mark.parametrize("frequency", [None, 0.1])
@pytest.mark.parametrize("dtype", ["float64", "float32"])
def test_rounding_error_moves_no_row_across_the_cutoff(dtype, frequency):
    data = series(np.arange(0, 5, 0.1).astype(dtype))
    spec = forecast(split={"cutoff": 2.3, "until": 4.6}, data={"frequency": frequency}, baselines=NAIVE)
    results = run(spec, data, predictions=perfect(data, np.arange(50) / 10))
    assert predicted(results, "new").prediction.tolist() == list(range(24, 47))


HOURS = pd.date_range("2024-03-01", "2024-03-20", freq="h", tz="America/New_York")
LOCAL = forecast(split={"cutoff": "2024-03-19 21:00"}, baselines=NAIVE)


def test_times_with_no_zone_are_in_that_of_the_data_across_daylight_saving():
    results = run(LOCAL, series(HOURS), predictions=perfect(series(HOURS), HOURS.tz_localize(None)))
    assert scores(results) == {"persistence": 2, "new": 0}


def test_exported_origins_join_again_across_daylight_saving():
    spec = forecast(split={"horizon": 3, "origins": 4, "step": 1}, baselines=NAIVE)
    copied = predicted(run(spec, series(HOURS)), "persistence")
    assert scores(run(spec, series(HOURS), predictions={"new": copied})) == {"persistence": 2, "new": 2}


def test_offsets_alone_do_not_say_what_a_time_without_one_means():
    data = series(HOURS.astype(str))
    assert "several UTC offsets" in refusal(LOCAL, data)
    results = run(LOCAL | {"split": {"cutoff": "2024-03-19 21:00-04:00"}}, data)
    assert predicted(results, "persistence").t.tolist() == HOURS[-3:].tolist()


def test_periods_are_dates_and_durations_are_refused():
    spec = forecast(split={"horizon": 3}, baselines=NAIVE)
    assert scores(run(spec, series(pd.period_range("2024-01-01", periods=9, freq="W")))) == {"persistence": 2}
    assert "Convert them to numbers" in refusal(spec, series(pd.to_timedelta(range(9), "h")))

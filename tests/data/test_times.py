"""A time means the same in the data, the spec and the predictions."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from reading_support import account, saved, warning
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


def test_offsets_that_fit_one_zone_say_what_a_time_without_one_means():
    assert predicted(run(LOCAL, series(HOURS.astype(str))), "persistence").t.tolist() == HOURS[-3:].tolist()


def test_offsets_of_several_zones_do_not():
    data = pd.concat([series(HOURS.astype(str)), series(HOURS.tz_convert("Asia/Seoul").astype(str)).assign(cell="b")])
    assert "several UTC offsets" in refusal(LOCAL, data)
    results = run(LOCAL | {"split": {"cutoff": "2024-03-19 21:00-04:00"}}, data)
    assert predicted(results, "persistence").t.tolist() == HOURS[-3:].tolist() * 2
    seasonal = forecast(split={"horizon": 3}, data={"season": 24}, baselines=NAIVE)
    assert "seasons follow UTC" in warning(run(seasonal, data), "doubtful-reading")


def test_periods_are_dates_and_durations_are_refused():
    spec = forecast(split={"horizon": 3}, baselines=NAIVE)
    assert scores(run(spec, series(pd.period_range("2024-01-01", periods=9, freq="W")))) == {"persistence": 2}
    assert "Convert them to numbers" in refusal(spec, series(pd.to_timedelta(range(9), "h")))


LINE = forecast(split={"horizon": 4}, baselines=only("persistence", "drift"))
DAYS, MONTHS = pd.date_range("2023-12-20", periods=16), pd.date_range("2019-11-01", periods=16, freq="MS")
WEEKS, QUARTERS = pd.date_range("2020-10-05", periods=16, freq="W-MON"), pd.period_range("2019Q2", periods=16, freq="Q")
NEW_YEARS_EVE = pd.date_range("2023-12-31 10:00", periods=16, freq="h")


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
@pytest.mark.parametrize(
    ("times", "settling", "last"),
    [
        (DAYS.strftime("%Y%m%d").astype(int), None, "2024-01-04"),
        (NEW_YEARS_EVE.strftime("%Y%m%d%H").astype(int), None, "2024-01-01 01:00"),
        (MONTHS.strftime("%Y%m").astype(int), None, "2021-02-01"),
        (MONTHS.strftime("%Y.%m").astype(float), None, "2021-02-01"),
        (MONTHS.strftime("%YM%m"), None, "2021-02-01"),
        (WEEKS.strftime("%G-W%V"), None, "2021-01-18"),
        (WEEKS.strftime("%G%V").astype(int), "%G%V", "2021-01-18"),
        (DAYS.strftime("%Y%j").astype(int), "%Y%j", "2024-01-04"),
        (DAYS.strftime("%d%m%Y").astype(int), "%d%m%Y", "2024-01-04"),
        (DAYS.strftime("%y%m%d").astype(int), "%y%m%d", "2024-01-04"),
        (MONTHS.strftime("%m%Y").astype(int), "%m%Y", "2021-02-01"),
        (MONTHS.strftime("%y%m").astype(int), "%y%m", "2021-02-01"),
        (DAYS.strftime("%d%b%Y"), None, "2024-01-04"),
        (DAYS.strftime("%a, %d %b %Y"), None, "2024-01-04"),
        (NEW_YEARS_EVE.strftime("%Y%m%d %H:%M"), None, "2024-01-01 01:00"),
        (QUARTERS.strftime("%Y%q").astype(int), "%Y%q", "2023-01-01"),
        (pd.date_range("1968-01-01", periods=16, freq="MS").strftime("%b-%y"), None, "1969-04-01"),
        (pd.date_range("1955-01-01", periods=16, freq="MS").strftime("%b-%y"), None, "1956-04-01"),
        (pd.date_range("1999-01-01", periods=16, freq="MS").strftime("%b-%y"), None, "2000-04-01"),
    ],
)
def test_a_line_stays_a_line_however_its_dates_are_written(tmp_path, suffix, times, settling, last):
    data = series(times)
    spec = saved(tmp_path, LINE, data, suffix, new=data.rename(columns={"y": "prediction"}).tail(4))
    if settling:
        assert f"data.date_format to '{settling}'" in refusal(spec)
        spec["data"]["date_format"] = settling
    results = run(spec)
    assert scores(results) == approx({"persistence": 2.5, "drift": 0, "new": 0}, abs=1e-8)
    assert account(results)["time"]["last"] == last


@pytest.mark.parametrize(
    ("times", "keys"),
    [
        (range(1990, 2006), {}),
        (range(200001, 200017), {}),
        (2020 + np.arange(16) / 4, {}),
        (2020.5 + np.arange(16), {}),
        (range(20240101, 20240117), {"frequency": 1}),
        (range(20200101, 20360101, 10000), {"date_format": "none"}),
    ],
)
def test_other_numbers_stay_numbers(times, keys):
    results = run(LINE | {"data": LINE["data"] | keys}, series(times))
    assert predicted(results, "drift").t.tolist() == list(times)[-4:]


def test_one_mistake_does_not_turn_dates_into_numbers():
    assert "row 17, column 't': '20240132'" in refusal(LINE, series([*DAYS.strftime("%Y%m%d").astype(int), 20240132]))


def test_a_cutoff_is_written_as_the_data_or_as_a_date():
    for cutoff in (20231231, "2023-12-31"):
        results = run(LINE | {"split": {"cutoff": cutoff}}, series(DAYS.strftime("%Y%m%d").astype(int)))
        assert predicted(results, "drift").t.tolist() == DAYS[-4:].tolist()


@pytest.mark.parametrize(
    ("stamps", "parts"),
    [
        (MONTHS, {"year": "%Y", "month": "%m"}),
        (MONTHS, {"a": "%Y", "b": "%B"}),
        (MONTHS, {"연도": "%Y년", "월": "%m월"}),
        (DAYS, {"day": "%d", "month": "%m", "year": "%Y"}),
        (DAYS, {"year": "%Y", "doy": "%j"}),
        (WEEKS, {"year": "%G", "week": "%V"}),
        (QUARTERS, {"year": "%Y", "quarter": "Q%q"}),
        (NEW_YEARS_EVE, {"year": "%Y", "month": "%m", "day": "%d", "hour": "%H"}),
        (NEW_YEARS_EVE, {"date": "%Y%m%d", "hour": "%H"}),
    ],
)
def test_a_time_in_parts(tmp_path, stamps, parts):
    columns = {name: stamps.strftime(form) for name, form in parts.items()}
    data = series(stamps).drop(columns="t").assign(**columns)
    spec = saved(tmp_path, LINE, data, new=data.rename(columns={"y": "prediction"}))
    results = run(spec | {"data": spec["data"] | {"time": list(parts)}})
    assert scores(results) == approx({"persistence": 2.5, "drift": 0, "new": 0}, abs=1e-8)
    expected = stamps.to_timestamp() if stamps is QUARTERS else stamps
    assert predicted(results, "new")[next(iter(parts))].tolist() == expected[-4:].tolist()


def test_parts_that_make_no_date_are_refused():
    spec = LINE | {"data": LINE["data"] | {"time": ["year", "t"]}}
    assert "not clear" in refusal(spec, series(QUARTERS.quarter).assign(year=QUARTERS.year))
    assert "'2020 13' is not a date" in refusal(spec, series(range(1, 17)).assign(year=2020))


@pytest.mark.parametrize("frequency", ["D", "B", "6h"])
def test_a_grid_follows_the_local_clock(frequency):
    times = pd.date_range("2024-03-27", periods=24, freq=frequency).tz_localize("Europe/London")
    results = run(LINE | {"data": LINE["data"] | {"frequency": frequency}}, series(times.astype(str)))
    assert scores(results) == approx({"persistence": 2.5, "drift": 0}, abs=1e-8)


@pytest.mark.parametrize("grid", ["h", None])
@pytest.mark.parametrize("end", ["2023-11-06", "2023-11-07", "2024-03-10 20:00", "2024-03-13"])
def test_a_season_follows_the_local_clock_and_every_hour_is_scored(end, grid):
    times = pd.date_range(end=pd.Timestamp(end, tz="America/New_York"), periods=200, freq="h")
    data = series(times.astype(str)).assign(y=times.hour**2)
    spec = forecast(split={"horizon": 30}, data={"season": 24, "frequency": grid}, baselines=only("seasonal", "lookup"))
    results = run(spec, data)
    assert scores(results) == approx({"seasonal": 0, "lookup": 0})
    assert predicted(results, "lookup").t.tolist() == times[-30:].tolist()


def test_a_season_far_beyond_the_data_is_refused():
    assert "which has 16" in refusal(LINE | {"data": LINE["data"] | {"season": 100_000}}, series(range(16)))


@pytest.mark.parametrize("name", ["origin", "cutoff"])
def test_a_time_may_be_named_like_an_origin(name):
    data = series(range(16)).rename(columns={"t": name})
    results = run(
        LINE | {"data": LINE["data"] | {"time": name}}, data, predictions={"new": data.assign(new=data.y + 1)}
    )
    assert scores(results)["new"] == 1


def test_a_horizon_in_days_holds_more_months_in_some_windows():
    data = series(pd.date_range("2022-01-01", periods=24, freq="MS"))
    spans = [data.assign(cutoff=origin) for origin in pd.to_datetime(["2023-05-03", "2023-07-02", "2023-08-31"])]
    rows = pd.concat(spans, ignore_index=True).loc[lambda f: (f.t - f.cutoff).dt.days.between(1, 90)]
    spec, new = LINE | {"split": {"origins": "predictions"}}, rows.assign(prediction=rows.y + 1)
    assert new.groupby("cutoff").size().tolist() == [3, 2, 3]
    results = run(spec, data, predictions={"new": new})
    assert predicted(results, "persistence").t.tolist() == new.t.tolist()
    assert "no prediction for" in refusal(spec, data, predictions={"new": new.drop(new.index[4])})


def test_an_origin_within_a_month_does_not_see_that_months_end():
    data = series(pd.date_range("2022-01-31", periods=12, freq="ME"))
    new = data.tail(2).assign(cutoff=pd.Timestamp("2022-11-10"), prediction=0)
    assert (
        scores(run(LINE | {"split": {"origins": "predictions"}}, data, predictions={"new": new}))["persistence"] == 1.5
    )


def test_a_spreadsheets_day_numbers_are_pointed_out():
    data, spec = series(range(45292, 45308)).rename(columns={"t": "date"}), LINE["data"] | {"time": "date"}
    assert "excel" in warning(run(LINE | {"data": spec}, data), "doubtful-reading")
    assert account(run(LINE | {"data": spec | {"date_format": "excel"}}, data))["time"]["first"] == "2024-01-01"

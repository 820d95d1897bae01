import re

import pandas as pd
import pytest
import yaml
from support import SHARED, curves, needs_shared, visits

from baselines_report.cli import main


def drafted(data, folder, edit=str):
    spec = folder / "study.yml"
    assert main(["init", str(data), "-o", str(spec)]) == 0
    spec.write_text(edit(spec.read_text("utf-8")), "utf-8")
    assert main(["check", str(spec)]) == 0
    return yaml.safe_load(spec.read_text("utf-8"))


@needs_shared
@pytest.mark.parametrize(
    ("data", "study"),
    [
        ("chapter/cells.csv", "study"),
        ("m3/yearly_series.csv.gz", "yearly"),
        ("m3/quarterly_series.csv.gz", "quarterly"),
        ("m3/monthly_series.csv.gz", "monthly"),
        ("m4-hourly/series.csv.gz", "study"),
        ("respiratory/respiratory.csv", "study"),
        ("severson-capacity/capacity.csv.gz", "study"),
        ("severson-life/cells.csv", "study"),
        ("theoph/theoph.csv", "study"),
    ],
)
def test_guesses_match_the_acceptance_studies(tmp_path, data, study):
    data = SHARED / "studies" / data
    expected = yaml.safe_load((data.parent / f"{study}.yml").read_text("utf-8"))
    left_out = expected["data"].get("exclude", [])
    found = drafted(data, tmp_path, lambda text: text.replace("\ndata:\n", f"\ndata:\n  exclude: {left_out}\n"))
    assert found["task"] == expected["task"]
    for key in ("unit", "time", "target"):
        assert found["data"].get(key) == expected["data"].get(key)


DAILY = pd.DataFrame({"날짜": pd.date_range("2024-01-01", periods=90), "sales: net": range(90)})


@pytest.mark.parametrize(
    ("data", "task", "target"),
    [(visits(), "regression", "y"), (visits(classes=3), "classification", "y"), (DAILY, "forecast", "sales: net")],
)
def test_a_draft_passes_check_unedited(tmp_path, data, task, target):
    data.to_csv(tmp_path / "my data.csv", index=False)
    found = drafted(tmp_path / "my data.csv", tmp_path)
    assert (found["task"], found["data"]["target"]) == (task, target)


@pytest.mark.parametrize("name", ["power law", "exponential", "Arrhenius", "logistic", "square root"])
def test_each_offered_formula_can_be_uncommented(tmp_path, name):
    curves().rename(columns={"t": "time (h)"}).to_csv(tmp_path / "cells.csv", index=False)
    found = drafted(tmp_path / "cells.csv", tmp_path, lambda text: re.sub(f"# (formula: .*# {name})", r"\1", text))
    assert "`time (h)`" in found["baselines"]["physics"]["formula"]


def test_an_existing_spec_is_not_overwritten(tmp_path):
    assert main(["init", "-o", str(tmp_path / "study.yml")]) == 0
    assert yaml.safe_load((tmp_path / "study.yml").read_text())["task"] == "forecast"
    (tmp_path / "study.yml").write_text("mine")
    assert main(["init", "-o", str(tmp_path / "study.yml")]) == 2
    assert (tmp_path / "study.yml").read_text() == "mine"


@pytest.mark.parametrize(("frequency", "season"), [("D", 7), ("B", 5), ("h", 24), ("MS", 12), ("W", 52)])
def test_missing_dates_get_a_frequency(tmp_path, frequency, season):
    dates = pd.date_range("2020-01-06", periods=200, freq=frequency).delete([30, 77])
    pd.DataFrame({"date": dates, "sales": range(198)}).to_csv(tmp_path / "sales.csv", index=False)
    assert main(["init", str(tmp_path / "sales.csv"), "-o", str(tmp_path / "study.yml")]) == 0
    data = yaml.safe_load((tmp_path / "study.yml").read_text())["data"]
    assert (data["frequency"], data["season"]) == (frequency, season)
    assert main(["check", str(tmp_path / "study.yml"), "--strict"]) == 0

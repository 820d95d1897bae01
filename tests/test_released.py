"""Specs and report folders from a release open in every later one. Never regenerate these files."""

import json
import shutil

import pandas as pd
import pytest
from support import ROOT, run, scores

from baselines_report import Results
from baselines_report.cli import main

RELEASED = ROOT / "tests/released"


def test_a_spec_of_version_1_runs():
    cells = pd.read_csv(RELEASED / "cells.csv").query("split == 'test'").pivot(index="cell", columns="t", values="y")
    expected = 1000 * cells.loc[:, 6:].sub(cells[5], axis=0).abs().mean(axis=None)
    assert scores(run(RELEASED / "version-1.yml"))["persistence"] == pytest.approx(expected)


@pytest.mark.parametrize("name", ["schema-1", "schema-1-table", "schema-1-folds"])
def test_a_folder_of_schema_1_opens_whole_and_renders(name, tmp_path):
    """The table's folder also holds a user's copy of every template of its release."""
    folder = shutil.copytree(RELEASED / name, tmp_path / "report")
    saved = json.loads((folder / "results.json").read_bytes())
    assert Results.load(folder).to_dict() == saved
    assert main(["render", str(folder), "--to", "html"]) == 0
    assert "New wins against every baseline" in (folder / "report.html").read_text("utf-8")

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


def test_a_folder_of_schema_1_opens_whole_and_renders(tmp_path):
    folder = shutil.copytree(RELEASED / "schema-1", tmp_path / "report")
    saved = json.loads((folder / "results.json").read_bytes())
    assert Results.load(folder).to_dict()["test_sets"] == saved["test_sets"]
    assert main(["render", str(folder), "--to", "html"]) == 0
    assert "New wins against every baseline" in (folder / "report.html").read_text("utf-8")

import json
import subprocess
import sys

import pytest
from support import contents, curves, forecast, noisy, only, write_study

from baselines_report import __version__
from baselines_report.cli import main

SPEC = forecast(baselines=only("mean", "trend"))


def test_run_prints_the_table_and_verdict_and_is_quiet_otherwise(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    spec = write_study(tmp_path / "fade", SPEC, curves(), new=noisy(curves(), 0.01))
    assert main(["run", str(spec), "--to", "none"]) == 0
    output = capsys.readouterr()
    assert "Linear trend" in output.out and "new wins against every baseline" in output.out
    assert not output.err
    written = {"results.json", "resolved.yml", "unit_scores.csv", "trials.csv", "predictions.parquet"}
    assert written | {"tables/baselines.csv", "tables/baselines.tex"} <= set(contents(tmp_path / "reports/fade"))
    assert main(["run", str(spec), "--to", "none", "--strict"]) == 1


def test_bad_input_exits_2_and_leaves_the_report_untouched(tmp_path, capsys):
    spec = write_study(tmp_path, SPEC, curves(), new=noisy(curves(), 1))
    command = ["run", str(spec), "-o", str(tmp_path / "out"), "--to", "none"]
    assert main(command) == 0
    before = contents(tmp_path / "out")
    write_study(tmp_path, SPEC, curves(), new=noisy(curves(), 1)[:-1])
    assert main(command) == main([*command[:-1], "ppt"]) == 2
    assert "error: study.yml, line" in capsys.readouterr().err
    assert contents(tmp_path / "out") == before


def test_check_lists_all_faults_with_their_lines(tmp_path, capsys):
    spec = forecast(baselines={"physics": {"formula": "a*heat"}}, report={"discussion": "absent.md"})
    assert main(["check", str(write_study(tmp_path, spec, curves(), new=noisy(curves(), 1)[:-1]))]) == 2
    faults = [line for line in capsys.readouterr().err.splitlines() if line.startswith("error: study.yml, line ")]
    assert len(faults) == 3


def test_check_names_a_formulas_parameters(tmp_path, capsys):
    spec = forecast(baselines={"physics": {"formula": "c0 - a*sqrt(t)"}})
    assert main(["check", str(write_study(tmp_path, spec, curves()))]) == 0
    assert "linear parameters c0, a" in capsys.readouterr().out


def test_schema_is_json(capsys):
    assert main(["schema"]) == 0
    assert "task" in json.loads(capsys.readouterr().out)["properties"]


@pytest.mark.parametrize(("flag", "expected"), [("--help", "examples:"), ("--version", __version__)])
def test_help_and_version_import_nothing_heavy(flag, expected):
    command = [sys.executable, "-X", "importtime", "-m", "baselines_report", flag]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert expected in result.stdout
    assert not [name for name in ("numpy", "pandas", "pydantic") if name in result.stderr]


def test_run_prints_the_account_and_needs_no_reader(tmp_path):
    command = ["run", str(write_study(tmp_path, SPEC, curves())), "-o", str(tmp_path / "out"), "--to", "none"]
    with subprocess.Popen([sys.executable, "-m", "baselines_report", *command], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"Read from data.csv."
        process.stdout.close()
    assert process.returncode == 0
    assert (tmp_path / "out/results.json").exists()

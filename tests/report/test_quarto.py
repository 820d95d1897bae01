import os
import shutil
import sys
from pathlib import Path

import pytest

from baselines_report.cli import main


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A machine with no Quarto and no conda."""
    for name in ("QUARTO_PATH", "MAMBA_EXE", "CONDA_EXE", "BASELINES_REPORT_NO_INSTALL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("BASELINES_REPORT_CACHE", str(tmp_path / "cache"))
    if shutil.which("quarto", path=Path(sys.executable).parent):
        pytest.skip("Quarto is installed in this Python environment")


def test_setup_says_what_it_found(capsys):
    assert main(["setup"]) == 0
    assert f"at {os.environ['QUARTO_PATH']} (QUARTO_PATH)" in capsys.readouterr().out


def test_without_quarto_the_results_and_source_are_kept(bare, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BASELINES_REPORT_NO_INSTALL", "1")
    assert main(["demo", "-o", str(tmp_path / "out")]) == 3
    message = capsys.readouterr().err
    assert "forbids installing" in message and "To finish: baselines-report render" in message
    assert (tmp_path / "out/report.qmd").exists() and (tmp_path / "out/results.json").exists()
    monkeypatch.undo()
    assert main(["render", str(tmp_path / "out"), "--to", "pdf"]) == 0
    assert (tmp_path / "out/report.pdf").read_bytes().startswith(b"%PDF")


def test_a_failed_install_from_pip_says_what_to_do_and_leaves_nothing(bare, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    assert main(["setup"]) == 3
    message = capsys.readouterr().err
    assert "Could not install Quarto from the quarto-cli package" in message and "QUARTO_PATH" in message
    assert not (tmp_path / "cache/quarto").exists()


def test_a_wrong_quarto_path_is_not_worked_around(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("QUARTO_PATH", str(tmp_path))
    assert main(["setup"]) == 3
    assert "there is no Quarto there" in capsys.readouterr().err

import shutil
import subprocess
import sys

import pytest
from support import ROOT


def call(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def as_wheel(source):
    call(sys.executable, "-m", "build", "--wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Source"]):
        call(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_a_new_environment_renders_the_demo(packaged, tmp_path):
    source = tmp_path / "source"
    for folder in ("baselines_report", "templates"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    call(sys.executable, "-m", "venv", "new", cwd=tmp_path)
    call(tmp_path / "new/bin/pip", "install", "--quiet", "--no-compile", packaged(source), cwd=tmp_path)
    shutil.rmtree(source)

    call(tmp_path / "new/bin/baselines-report", "demo", cwd=tmp_path)
    assert "Ridge loses" in (tmp_path / "reports/demo/report.html").read_text("utf-8")
    assert (tmp_path / "reports/demo/report.pdf").read_bytes().startswith(b"%PDF")
    shutil.rmtree(tmp_path / "new")

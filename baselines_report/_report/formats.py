"""The output formats."""

from collections.abc import Iterable

from baselines_report._base.errors import refusal, suggestion

OUTPUTS = {"html": "report.html", "pdf": "report.pdf", "docx": "report.docx", "slides": "slides.html"}


def parse_formats(to: str | Iterable[str]) -> list[str]:
    names = [name.strip().lower() for name in (to.split(",") if isinstance(to, str) else to)]
    if names == ["none"]:
        return []
    for name in names:
        if name not in OUTPUTS:
            remedy = "Use 'none' on its own." if name == "none" else suggestion(name, [*OUTPUTS, "none"])
            raise refusal("--to", f"'{name}' is not a format here.", remedy)
    return [name for name in OUTPUTS if name in names]

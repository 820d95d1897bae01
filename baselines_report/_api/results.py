"""A finished study: its table, its folder and its report."""

import copy
import io
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Self

import pandas as pd

from baselines_report._base.errors import refusal
from baselines_report._base.types import Record
from baselines_report._report.assets import saved_assets
from baselines_report._report.formats import OUTPUTS, parse_formats
from baselines_report._report.reading import Reading
from baselines_report._report.table_files import table_files
from baselines_report._results.folder import Folder, finish_interrupted, opened

SCHEMA = 1
RESULTS, FIGURE_DATA = "results.json", "figure_data.json"
DATA_FILES = ("resolved.yml", "unit_scores.csv", "trials.csv", "predictions.parquet")


class Results:
    """What :func:`run` and :func:`from_arrays` return. ``Results.load`` reopens a saved one."""

    def __init__(
        self, record: Record, figures: Record, assets: dict[str, str], files: Mapping[str, Callable[[], bytes]]
    ) -> None:
        self._record, self._figures, self._assets, self._files = record, figures, assets, files

    def table(self) -> pd.DataFrame:
        """One row per test set and model: its role, status and score, and a column per metric."""
        return pd.DataFrame(
            {"test_set": part["name"], "model": model["id"]}
            | {key: model[key] for key in ("role", "status", "score")}
            | model["scores"]
            for part in self._record["test_sets"]
            for model in part["models"]
        )

    def to_dict(self) -> Record:
        """The contents of ``results.json``: scores, comparisons, checks and criteria."""
        return copy.deepcopy(self._record)

    def predictions(self) -> pd.DataFrame:
        """Every model's prediction of every scored row, in long form."""
        return pd.read_parquet(io.BytesIO(self._files["predictions.parquet"]()))

    def save(self, dir: str | PathLike[str]) -> Path:
        """Write the results and their tables to a folder, without a report."""
        return self.render(dir, to="none")

    def render(self, dir: str | PathLike[str], to: str | Iterable[str] = "html,pdf") -> Path:
        """Write the results to a folder, and render the report there.

        Parameters
        ----------
        dir : path
            Created if need be. It is replaced whole or not at all.
        to : str or list of str
            Any of ``html``, ``pdf``, ``docx`` and ``slides``.

        Raises
        ------
        RenderError
            If Quarto is missing or fails. The results and ``report.qmd`` are kept.
        """
        formats = parse_formats(to)
        with opened(Path(dir)) as folder:
            folder.refuse_foreign([RESULTS, *(OUTPUTS[name] for name in formats)])
            # Rendering the same results again keeps the folder's other files, and the user's edits.
            again = self._is_saved_in(folder)
            files = self._data_files(skip=folder.owned if again else ())
            for name, content in files.items():
                folder.write(name, content)
            try:
                if formats:
                    from baselines_report._report.publish import publish

                    publish(folder, Reading(self._record), self._figures, self._assets, formats, [*files], again)
                else:
                    folder.commit([*files], keep=folder.owned if again else ())
            finally:
                for notice in folder.notices:
                    print(notice, file=sys.stderr)
        return Path(dir)

    @classmethod
    def load(cls, dir: str | PathLike[str]) -> Self:
        """Reopen a report folder. The data is not needed."""
        folder = Path(dir)
        finish_interrupted(folder)
        try:
            record = json.loads((folder / RESULTS).read_bytes())
            if record["schema"] > SCHEMA:
                cause = f"it has schema {record['schema']}, from a newer release."
                raise refusal(f"{folder / RESULTS}", cause, "Upgrade baselines-report.")
            Reading(record)
            figures = json.loads((folder / FIGURE_DATA).read_bytes())
            files = {name: io.BytesIO((folder / name).read_bytes()).getvalue for name in DATA_FILES}
            return cls(record, figures, saved_assets(folder), files)
        except (OSError, json.JSONDecodeError, UnicodeError, LookupError, TypeError) as error:
            cause = f"it is not a whole report folder ({type(error).__name__}: {error})."
            raise refusal(f"{folder}", cause, "Name a folder that `baselines-report run` wrote.") from None

    def _is_saved_in(self, folder: Folder) -> bool:
        try:
            return bool(json.loads((folder.path / RESULTS).read_bytes()) == self._record)
        except (OSError, ValueError):
            return False

    def _data_files(self, skip: Iterable[str]) -> dict[str, bytes | str]:
        files: dict[str, bytes | str] = {
            RESULTS: json.dumps(self._record, indent=1, ensure_ascii=False),
            FIGURE_DATA: json.dumps(self._figures, ensure_ascii=False),
            **self._assets,
            **table_files(Reading(self._record)),
        }
        files |= {name: content() for name, content in self._files.items() if name not in skip}
        return {name: content for name, content in files.items() if name not in skip}

    def __repr__(self) -> str:
        from baselines_report._report.display import as_text

        return as_text(Reading(self._record))

    def _repr_html_(self) -> str:
        from baselines_report._report.display import as_html

        return as_html(Reading(self._record))

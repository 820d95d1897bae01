"""What a check looks at, and what it answers."""

from dataclasses import dataclass
from typing import Any

from baselines_report._base.types import Record
from baselines_report._baselines.field import Model
from baselines_report._data.inputs import Inputs
from baselines_report._scoring.contest import Contest
from baselines_report._spec.schema import Spec

TYPES = ("mean", "persistence", "trend", "physics", "lookup")


@dataclass(frozen=True)
class Evidence:
    spec: Spec
    inputs: Inputs
    models: list[Model]
    """Empty before anything is fitted, as are the two below."""
    contests: dict[str, Contest]
    test_sets: list[Record]

    def baselines(self, status: str = "ok", role: str | None = None) -> list[Record]:
        records = (model.record for model in self.models if model.record["role"] != "candidate")
        return [record for record in records if record["status"] == status and role in (None, record["role"])]


def finding(outcome: str, key: str, **facts: Any) -> Record:
    """``key`` names a sentence in the message catalogue, and ``facts`` fill it in."""
    return {"outcome": outcome, "key": key, "facts": facts}

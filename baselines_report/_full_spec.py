"""The spec with the keys and rules that the registries of inputs, targets and baselines add."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pydantic import Field, create_model

from baselines_report._base import Fault
from baselines_report._baselines.registry import Baselines
from baselines_report._inputs.registry import REPRESENTATIONS
from baselines_report._spec import data, schema
from baselines_report._spec.fields import Texts, defaults
from baselines_report._spec.load import read_spec
from baselines_report._targets.registry import target_conflicts

_KEYS: dict[str, Any] = {
    kind.key: (Texts, Field([], description=kind.key_help)) for kind in REPRESENTATIONS if kind.key
}
Data = create_model("Data", __base__=data.Data, __module__=__name__, **_KEYS)


class FullSpec(schema.Spec, title="Spec"):
    """A baselines-report study."""

    data: Data  # type: ignore[valid-type]
    baselines: Baselines = defaults()  # type: ignore[valid-type]

    def further_conflicts(self) -> Iterable[Fault]:
        return target_conflicts(self)


load_spec = partial(read_spec, schema=FullSpec)

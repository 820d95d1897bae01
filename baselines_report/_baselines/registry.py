"""Every baseline, in the order of the report's table. Registering one also gives it its key in the spec."""

from typing import Annotated, Any

from pydantic import create_model

from baselines_report._baselines.arrays.registry import ARRAYS
from baselines_report._baselines.base import Baseline
from baselines_report._baselines.series.registry import FORECAST
from baselines_report._baselines.table.registry import CLASSIFICATION, REGRESSION
from baselines_report._spec import schema
from baselines_report._spec.fields import defaults, shorthand
from baselines_report._targets.base import Target

# By the id of the kind of target.
_FOR_TABLES: dict[str, list[type[Baseline]]] = {
    "number": REGRESSION,
    "classes": CLASSIFICATION,
    "arrays": ARRAYS,
    "scores": [],
}
_FOR_SERIES = {"number": FORECAST, "quantiles": FORECAST}


def baselines_for(target: Target, is_forecast: bool) -> list[type[Baseline]]:
    return (_FOR_SERIES if is_forecast else _FOR_TABLES)[target.id]


def every_baseline() -> list[type[Baseline]]:
    """Those of tables, then those of forecasts."""
    families = (*_FOR_TABLES.values(), *_FOR_SERIES.values())
    return list(dict.fromkeys(kind for family in families for kind in family))


def _key(kind: type[Baseline]) -> tuple[Any, Any]:
    """The type and the default of a baseline's key."""
    options = kind.keys or (schema.Searched if kind.role == "strong" else schema.Options)
    switchable: Any = Annotated[options, shorthand("enabled", bool | options)]
    return (switchable | None, None) if kind.opt_in else (switchable, defaults())


# Where tables and forecasts both have a baseline, the forecast's keys include the table's.
_KEYS: dict[str, Any] = {kind.id: _key(kind) for kind in every_baseline()}
Baselines = create_model("Baselines", __base__=schema.Baselines, __module__=__name__, **_KEYS)

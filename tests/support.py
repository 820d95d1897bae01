"""Small synthetic studies, and shorthands for reading their results."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy import optimize, stats

import baselines_report as br
from baselines_report._report.render import document

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the acceptance data is not beside this checkout")

SIMPLE = ["mean", "persistence", "trend", "physics", "lookup"]
# Every baseline, at a small fraction of the usual cost.
_SMALL = {"boosting": {"search": {"max_iter": [5, 10]}}, "forest": {"search": {"n_estimators": [3, 5]}}}
QUICK = {"tuning": {"budget": 2, "folds": 2}, "baselines": _SMALL}
TINY = {"pretrained": {"model": "amazon/chronos-bolt-tiny"}}


def curves(units=16, length=30, seed=0):
    """Fading cells. The last half of them is the test; `load` is known ahead, and `heat` only afterwards."""
    rng = np.random.default_rng(seed)
    cell, t = np.repeat(np.arange(units), length), np.tile(np.arange(1, length + 1), units)
    rate, load = rng.uniform(0.5, 1.5, units)[cell], rng.uniform(0, 1, len(t))
    y = 20 + rng.normal(0, 0.3, units)[cell] - rate * np.sqrt(t) + 0.3 * load + rng.normal(0, 0.05, len(t))
    columns = {"cell": [f"c{number:02}" for number in cell], "t": t, "y": y, "load": load}
    columns |= {"temp": np.round(20 * rate), "heat": y + rng.normal(0, 0.5, len(t))}
    return pd.DataFrame(columns | {"split": np.where(cell < units // 2, "train", "test")})


def visits(units=40, rows=3, classes=0, seed=0):
    """Patients with several visits each. The last half of them is the test."""
    rng = np.random.default_rng(seed)
    patient = np.repeat(np.arange(units), rows)
    dose, age = rng.uniform(1, 5, len(patient)), rng.uniform(20, 80, units)[patient]
    site = rng.choice(["north", "south", "east"], units)[patient]
    y = 5 + 2 * dose + (site == "north") + rng.normal(0, 1.5, len(patient))
    if classes:
        y = np.array(["a", "b", "c", "d"])[pd.qcut(y, classes, labels=False)]
    columns = {"patient": [f"p{number:03}" for number in patient], "visit": np.tile(np.arange(1, rows + 1), units)}
    columns |= {"dose": dose, "age": np.where(rng.random(len(age)) < 0.1, np.nan, age), "site": site, "y": y}
    return pd.DataFrame(columns | {"split": np.where(patient < units // 2, "train", "test")})


def answers(items=240, seed=0, **abilities):
    """Whether each model got each question right. Questions on one passage are alike, and more so for one model."""
    rng = np.random.default_rng(seed)
    passage = np.sort(rng.integers(items // 8, size=items))
    ease = rng.normal(size=items // 8)[passage] + rng.normal(size=items)
    columns = {"question": [f"q{number:04}" for number in range(items)], "passage": [f"p{n:03}" for n in passage]}
    columns["topic"] = np.array(["law", "maths", "music"])[passage % 3]
    for name, ability in (abilities or {"Old": 0, "New": 1}).items():
        knack = rng.normal(0, 0.5, items // 8)[passage]
        columns[name] = (ability + ease + knack + rng.normal(size=items) > 0).astype(int)
    return pd.DataFrame(columns)


def of_scores(candidates=("New",), **changes):
    spec = {"task": "scores", "data": {"id": "question", "unit": "passage"}, "metric": "accuracy"}
    spec["baselines"] = {"extra": [{"name": "Old"}]}
    spec["candidates"] = [{"name": each} if isinstance(each, str) else each for each in candidates]
    return merged(spec, changes)


def merged(*specs):
    result = {}
    for spec in specs:
        for key, value in spec.items():
            nested = isinstance(value, dict) and isinstance(result.get(key), dict) and key != "split"
            result[key] = merged(result[key], value) if nested else value
    return result


def forecast(**changes):
    spec = {"task": "forecast", "data": {"unit": "cell", "time": "t", "target": "y"}, "metric": "mae"}
    return merged(spec, {"split": {"column": "split", "cutoff": 20}}, QUICK, changes)


def table(task="regression", **changes):
    data = {"unit": "patient", "id": "visit", "target": "y", "features": ["dose", "age", "site"]}
    spec = {"task": task, "data": data, "split": {"column": "split"}}
    return merged(spec, {"metric": "mae" if task == "regression" else "brier"}, QUICK, changes)


def only(*names, **options):
    return {"only": list(names), **options}


def run(spec, data=None, **options):
    return br.run(spec, data=data, **({"jobs": 1, "cache": False} | options))


def noisy(data, spread, seed=1):
    """A candidate's predictions: the target plus noise."""
    keys = [key for key in ("cell", "t", "patient", "visit") if key in data]
    return data[keys].assign(prediction=data.y + np.random.default_rng(seed).normal(0, spread, len(data)))


def refusal(spec, data=None, **options):
    with pytest.raises(br.InputError) as caught:
        run(spec, data, **options)
    assert all(all(fault) for fault in caught.value.faults)
    return str(caught.value)


def scores(results, metric="score", test_set=0):
    frame = results.table()
    frame = frame[(frame.test_set == frame.test_set.unique()[test_set]) & (frame.status == "ok")]
    return dict(zip(frame.model, frame[metric], strict=True))


def model(results, name):
    return next(each for each in results.to_dict()["test_sets"][0]["models"] if each["id"] == name)


def comparison(results, candidate=0, test_set=0):
    return results.to_dict()["test_sets"][test_set]["comparisons"][candidate]


def predicted(results, name):
    return results.predictions().query("model == @name").reset_index(drop=True)


def report_source(results, audience=None):
    """The report's Markdown, without its escapes."""
    return re.sub(r"\\(.)", r"\1", document.study_draft(results._saved, audience, ["html"]).sources["report.qmd"])


def chosen_settings(results):
    return {m["id"]: [fit["settings"] for fit in m["fits"]] for m in results.to_dict()["test_sets"][0]["models"]}


def write_study(folder, spec, data, **predictions):
    """The spec's path, with its data and each candidate's predictions as CSV files beside it."""
    folder.mkdir(parents=True, exist_ok=True)
    data.to_csv(folder / "data.csv", index=False)
    for name, frame in predictions.items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    candidates = [{"name": name, "predictions": f"{name}.csv"} for name in predictions]
    spec = merged({"data": {"path": "data.csv"}, "candidates": candidates}, spec)
    (folder / "study.yml").write_text(yaml.safe_dump(spec, allow_unicode=True), "utf-8")
    return folder / "study.yml"


def shared_study(name, **changes):
    """An acceptance study's spec, with absolute paths."""
    path = SHARED / "studies" / name
    spec = yaml.safe_load(path.read_text("utf-8"))
    for part, key in [(spec["data"], "path"), *((each, "predictions") for each in spec.get("candidates", []))]:
        if key in part:
            part[key] = str(path.parent / part[key])
    return merged(spec, changes)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def staggered():
    """Dated series in two sites, which end months apart."""
    data = curves(units=12, length=40)
    number = pd.factorize(data.cell)[0]
    days = pd.to_timedelta(data.t + number // 4 * 60, unit="D")
    return data.assign(t=pd.Timestamp("2024-01-01") + days, site=np.where(number % 2, "Northgate", "Southfield"))


def widened_quantiles(degrees, skewness, alpha=0.025):
    """The ends of an interval in standard errors, for a mean with this skewness."""
    q, z = stats.t.ppf(1 - alpha, degrees), stats.norm.ppf(1 - alpha)

    def bound(g):
        """Solves Hall's cubic numerically, where the code inverts it."""
        s = 1.5 * g
        hall = optimize.brentq(lambda t: t + s * t**2 / 3 + s**2 * t**3 / 27 + s / 6 + z, -1e4, 1e4)
        return q + max(-hall - z, g * (2 * q**2 + 1) / 6) if g > 0 else q

    return np.array([-bound(-skewness), bound(skewness)])


def by_definition(d, alpha=0.025):
    return stats.sem(d) * widened_quantiles(len(d) - 1, stats.skew(d) / np.sqrt(len(d)), alpha)


def over_time_by_definition(d):
    """Equal-weighted cosines, as sums over time where the code takes a fast transform."""
    count, centred = len(d), d - d.mean()
    r = max(centred[1:] @ centred[:-1] / (centred @ centred), 0)
    effective = count * (1 - r) / (1 + r)
    cosines = max(int(min(0.4 * count ** (2 / 3), effective / 3)), 5)
    t = np.arange(1, count + 1)
    projections = [np.sqrt(2 / count) * np.cos(np.pi * j * (t - 0.5) / count) @ d for j in range(1, cosines + 1)]
    error = np.sqrt(np.mean(np.square(projections)) / count)
    return error * widened_quantiles(cosines, stats.skew(d) / np.sqrt(effective))


def numbers(rows=60, seed=0):
    """Features a, b and c, and a target that is linear in the first two."""
    rng = np.random.default_rng(seed)
    x = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["a", "b", "c"])
    return x, (3 * x.a - x.b + rng.normal(size=rows)).to_numpy()


def evaluated(estimator, x, y, **options):
    """With the estimator as the candidate Model, beside the mean alone."""
    return br.evaluate({"Model": estimator}, x, y, **{"baselines": only("mean"), "jobs": 1, "cache": False} | options)


def row_predictions(results, name="Model"):
    """The predictions of evaluate, by each row's position in X."""
    return predicted(results, name).astype({"row": int}).set_index("row").prediction.sort_index()


def findings(results, code):
    """The facts of each of a check's findings, by its key."""
    check = next(check for check in results.to_dict()["checks"] if check["code"] == code)
    return {finding["key"]: finding["facts"] for finding in check["findings"]}


def waves(units=30, rows=2, shape=(12,), seed=0):
    """Trajectories whose state `before` is shifted and damped into `y`. The last third of them is the test."""
    rng = np.random.default_rng(seed)
    trajectory = np.repeat(np.arange(units), rows)
    damping = rng.uniform(0.6, 0.9, units)[trajectory]
    before = 3 + rng.normal(0, 0.5, (len(trajectory), *shape))
    y = (damping * np.roll(before, 1, axis=-1).T).T
    columns = {"trajectory": [f"t{number:03}" for number in trajectory], "step": np.tile(np.arange(rows), units)}
    columns |= {"damping": damping, "before": list(before), "y": list(y)}
    return pd.DataFrame(columns | {"split": np.where(trajectory < 2 * units // 3, "train", "test")})


def of_arrays(**changes):
    data = {"unit": "trajectory", "id": "step", "target": "y", "features": ["damping", "before"]}
    spec = {"task": "regression", "data": data, "split": {"column": "split"}, "metric": "rel_l2"}
    return merged(spec, QUICK, changes)

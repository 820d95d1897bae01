"""One function per command. Each takes the parsed arguments and returns the exit status."""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path

from baselines_report._api.results import Results
from baselines_report._base.errors import printable
from baselines_report._commands.checking import describe_plan, describe_reading
from baselines_report._commands.example import chapter_example
from baselines_report._commands.output import show
from baselines_report._commands.splitting import export_split
from baselines_report._commands.suites import describe_plans, describe_readings, export_splits
from baselines_report._full_spec import FullSpec, load_spec
from baselines_report._report.render import quarto
from baselines_report._report.render.quarto import OUTPUTS, parse_formats
from baselines_report._results.folder import Folder
from baselines_report._results.saved import RESULTS
from baselines_report._schema import Audience
from baselines_report._spec.data import ReadOptions
from baselines_report._study import Study, conduct, prepare
from baselines_report._suite.earlier import earlier_study, with_earlier
from baselines_report._suite.run import conduct_suite, load_studies, prepared
from baselines_report._suite.spec import Suite, json_schema


def _default_folder(spec: Path, suffix: str = "") -> Path:
    name = spec.resolve().parent.name if spec.stem == "study" else spec.stem
    return Path("reports", f"{name or spec.stem}{suffix}")


def _render(results: Results, folder: Path, formats: list[str], audience: Audience | None = None) -> None:
    results.render(folder, formats, audience=audience)
    for name in [OUTPUTS[each] for each in formats] or [RESULTS]:
        show(f"Wrote {folder / name}")


def _conduct(loaded: Suite | Study, arguments: Namespace, folder: Path) -> int:
    formats = parse_formats(arguments.to)
    Folder(folder).refuse_foreign([RESULTS, *(OUTPUTS[name] for name in formats)])
    options = {"jobs": arguments.jobs, "scheduler": arguments.scheduler, "cache": not arguments.no_cache}
    if isinstance(loaded, Suite):
        for spec in (loaded.cover, *(member.spec for member in loaded.members)):
            spec.report.audience = arguments.audience or spec.report.audience
        show(f"{describe_readings(loaded)}\n")
        results = Results(conduct_suite(loaded, partial(prepared, loaded), **options))
    else:
        loaded.spec.report.audience = loaded.wording.audience = arguments.audience or loaded.wording.audience
        show(f"{describe_reading(loaded)}\n")
        results = Results(conduct(loaded, **options))
    show(f"{results!r}\n")
    _render(results, folder, formats)
    return 1 if arguments.strict and results._fails_a_check() else 0


def run(arguments: Namespace) -> int:
    loaded = load_studies(arguments.spec)
    folder = arguments.output or _default_folder(arguments.spec)
    if isinstance(loaded, Suite):
        return _conduct(with_earlier(loaded, arguments.since), arguments, folder)
    return _conduct(prepare(*loaded, since=earlier_study(arguments.since)), arguments, folder)


def demo(arguments: Namespace) -> int:
    spec, cells, ridge = chapter_example()
    study = prepare(*load_spec(spec), cells, {"Ridge": ridge})
    return _conduct(study, arguments, arguments.output or Path("reports/demo"))


def render(arguments: Namespace) -> int:
    _render(Results.load(arguments.folder), arguments.folder, parse_formats(arguments.to), arguments.audience)
    return 0


def check(arguments: Namespace) -> int:
    loaded = load_studies(arguments.spec)
    text, failed = describe_plans(loaded) if isinstance(loaded, Suite) else describe_plan(prepare(*loaded))
    show(printable(text))
    return 1 if arguments.strict and failed else 0


def split(arguments: Namespace) -> int:
    loaded = load_studies(arguments.spec)
    folder = arguments.output or _default_folder(arguments.spec, "-split")
    show(export_splits(loaded, folder) if isinstance(loaded, Suite) else export_split(*loaded, folder))
    return 0


def init(arguments: Namespace) -> int:
    from baselines_report._commands.starter import write_starter  # No other command needs the guesses.

    reading = ReadOptions(sheet=arguments.sheet, encoding=arguments.encoding)
    write_starter(arguments.output, arguments.data, reading, target=arguments.target, of_scores=arguments.scores)
    path = arguments.output
    show(f"Wrote {path}. Confirm each line marked 'guess', then: baselines-report check {path}")
    return 0


def setup(_: Namespace) -> int:
    found = quarto.find_or_install()
    show(f"Quarto {found.version()} at {found.program} ({found.source})")
    return 0


def schema(_: Namespace) -> int:
    show(json.dumps(json_schema(FullSpec), indent=1))
    return 0

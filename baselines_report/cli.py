"""The command line. Heavy imports wait until a command needs them."""

import argparse
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import FrameType, ModuleType

from baselines_report import __version__
from baselines_report._imports import import_quickly

__all__ = ["main"]

_COMMANDS = "baselines_report._commands"
_EXAMPLES = """\
examples:
  baselines-report demo                    see a finished report
  baselines-report init cells.csv          draft study.yml from your data
  baselines-report check study.yml         find every fault, without fitting
  baselines-report run study.yml           run it; render HTML and PDF

exit status:
  0 whatever the verdict, 1 a failed check under --strict, 2 a fault in the input,
  3 rendering failed (the results are kept), 128 + its number if a signal stopped it"""


def _jobs(text: str) -> int:
    if not (text == "-1" or (text.isdigit() and 1 <= int(text) <= 1024)):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 to 1024")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    description = "Compare a new model with simple and strong baselines, and report the verdict."
    parser = argparse.ArgumentParser("baselines-report", description=description, epilog=_EXAMPLES, formatter_class=raw)
    parser.add_argument("--version", action="version", version=f"baselines-report {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        epilog = f"example:\n  baselines-report {name} {example}"
        return commands.add_parser(name, help=summary, description=summary, epilog=epilog, formatter_class=raw)

    run = command("run", "run a study and render its report", "study.yml -o reports/fade --to html,pdf,slides")
    demo = command("demo", "generate the worked example and run it", "-o reports/demo")
    init = command("init", "write a commented spec, guessed from your data", "cells.csv --target capacity")
    check = command("check", "list every fault and leak, and say what would run", "study.yml")
    split = command("split", "export the split, to train a candidate on", "study.yml -o split")
    render = command("render", "render a report folder again, without the data", "reports/fade --to docx")
    command("setup", "find or install Quarto", "")
    command("schema", "print the spec's JSON Schema, for editors", "> study.schema.json")

    for each in (run, check, split):
        each.add_argument("spec", type=Path, metavar="SPEC", help="the study's YAML file")
    render.add_argument("folder", type=Path, metavar="DIR", help="a folder that `run` wrote")
    init.add_argument(
        "data",
        type=Path,
        nargs="*",
        metavar="DATA",
        help="a CSV, TSV, JSONL, xlsx or Parquet file; or a file of scores for each model, the candidate's first",
    )
    init.add_argument("-o", "--output", type=Path, default=Path("study.yml"), metavar="FILE", help="default: study.yml")
    kind = init.add_mutually_exclusive_group()
    kind.add_argument("--target", help="the column to predict, in place of a guess")
    kind.add_argument("--scores", action="store_true", help="the file holds models' scores, and no target")
    init.add_argument("--sheet", help="the workbook's sheet")
    init.add_argument("--encoding", help="the text encoding, if it is not UTF-8")
    for each, default in (
        (run, "reports/<spec's name>"),
        (demo, "reports/demo"),
        (split, "reports/<spec's name>-split"),
    ):
        each.add_argument("-o", "--output", type=Path, metavar="DIR", help=f"default: {default}")
    earlier = "also compare each candidate with its namesake in this earlier report folder"
    run.add_argument("--since", type=Path, metavar="DIR", help=earlier)
    for each in (run, demo, render):
        formats = "any of html, pdf, docx, slides; or none (default: html,pdf)"
        each.add_argument("--to", default="html,pdf", metavar="FORMATS", help=formats)
        readers = "who reads the report (default: the spec's report.audience)"
        each.add_argument("--audience", choices=("paper", "lab", "course"), help=readers)
    for each in (run, demo):
        each.add_argument("--jobs", type=_jobs, metavar="N", help="processes to use (default: all cores)")
        each.add_argument("--scheduler", metavar="ADDRESS", help="tune on this Dask cluster instead")
        each.add_argument("--no-cache", action="store_true", help="neither reuse nor store fitted baselines")
    for each in (run, demo, check):
        each.add_argument("--strict", action="store_true", help="exit with 1 if a check fails")
    return parser


def _commands() -> ModuleType:
    is_first = _COMMANDS not in sys.modules
    commands = import_quickly(_COMMANDS)
    if is_first:
        gc.freeze()  # Later collections then pass over what was imported.
    return commands


class _Stopped(KeyboardInterrupt):
    """A signal asked the command to end. It unwinds as Ctrl-C does, so that everything is cleaned up."""

    def __init__(self, number: int) -> None:
        self.signal = signal.Signals(number)


def _stop(number: int, frame: FrameType | None) -> None:
    raise _Stopped(number)


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    """For the signals that would end the process on the spot. One that is ignored, as under nohup, stays so."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    with ExitStack() as restore:
        for each in signal.Signals:  # Windows has no SIGHUP.
            if is_main_thread and each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL:
                restore.callback(signal.signal, each, signal.signal(each, _stop))
        yield


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if not arguments.command:
        parser.print_help()
        return 0
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    # Apple's BLAS takes its number of threads from here alone, so this must come before NumPy is loaded.
    if "numpy" not in sys.modules:
        os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    try:
        with _stopping_on_signals():
            return _run(arguments)
    except _Stopped as stop:
        with suppress(OSError):  # The terminal may be gone.
            print(f"Stopped by {stop.signal.name}. The output folder is whole.", file=sys.stderr)
        return 128 + stop.signal
    except KeyboardInterrupt:
        print("Interrupted. The output folder is whole.", file=sys.stderr)
        return 128 + signal.SIGINT


def _run(arguments: argparse.Namespace) -> int:
    """The command's exit status."""
    from baselines_report._base.errors import InputError, RenderError, printable

    try:
        return int(getattr(_commands(), arguments.command)(arguments))
    except InputError as error:
        print(printable("\n".join(f"error: {fault}" for fault in error.faults)), file=sys.stderr)
        return 2
    except RenderError as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 3

"""Standard output, whose reader may leave early, as `head` does."""

import os
import sys


def show(text: str) -> None:
    """The command goes on without a reader, so that its results are still written."""
    try:
        print(text, flush=True)
    except OSError:  # A closed pipe is EPIPE on POSIX, and EINVAL on Windows.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

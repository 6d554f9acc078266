"""What the command line shows: results on standard output; errors and progress on standard error."""

import shutil
import sys
import time

_PATIENCE = 1.0
"""Seconds between lines of progress in a log, so that a quick run prints none."""


class Terminal:
    def __init__(self, quiet: bool = False) -> None:
        self.quiet = quiet
        self.logged = time.monotonic()
        self.pending = 0

    @property
    def width(self) -> int:
        return shutil.get_terminal_size((120, 24)).columns

    def progress(self, stage: str) -> None:
        """On a terminal, one line that each stage overwrites. In a log, a line now and then, on long work only."""
        if self.quiet:
            return
        if sys.stderr.isatty():
            self.clear()
            line = f"{stage}…"[: self.width - 1]
            print(line, end="", file=sys.stderr, flush=True)
            self.pending = len(line)
        elif time.monotonic() - self.logged > _PATIENCE:
            print(f"{stage}…", file=sys.stderr, flush=True)
            self.logged = time.monotonic()

    def clear(self) -> None:
        if self.pending:
            print(f"\r{' ' * self.pending}\r", end="", file=sys.stderr, flush=True)
            self.pending = 0

    def say(self, text: str) -> None:
        self.clear()
        if not self.quiet:
            print(text, flush=True)

    def error(self, text: str) -> None:
        self.clear()
        print(text, file=sys.stderr, flush=True)

"""What the command line shows: results on standard output; errors and progress on standard error."""

import contextlib
import shutil
import sys
import threading
import time
from collections.abc import Iterator

_UPDATE_SECONDS = 1.0
_HEAD_START = 3.0
"""Extra seconds before the first line of progress in a log, so that a short run prints none."""


class Terminal:
    def __init__(self, quiet: bool = False) -> None:
        self.quiet = quiet
        self.started = time.monotonic()
        self.last_logged = self.started + _HEAD_START
        self.stage = ""
        """What the line of progress on the terminal says, if there is one."""
        self.line_length = 0
        self.lock = threading.RLock()

    @property
    def width(self) -> int:
        return shutil.get_terminal_size((120, 24)).columns

    def progress(self, stage: str) -> None:
        """On a terminal, one line that each stage overwrites. In a log, a line now and then, on long work only."""
        if self.quiet:
            return
        if sys.stderr.isatty():
            with self.lock:
                self.clear()
                seconds = int(time.monotonic() - self.started)
                line = (f"[{seconds} s] {stage}…" if seconds else f"{stage}…")[: self.width - 1]
                print(line, end="", file=sys.stderr, flush=True)
                self.stage, self.line_length = stage, len(line)
        elif time.monotonic() - self.last_logged > _UPDATE_SECONDS:
            print(f"{stage}…", file=sys.stderr, flush=True)
            self.last_logged = time.monotonic()

    @contextlib.contextmanager
    def ticking(self) -> Iterator[None]:
        """Keep the seconds running through a long stage. This takes a thread, so start any processes first."""
        ended = threading.Event()

        def tick() -> None:
            while not ended.wait(_UPDATE_SECONDS):
                with self.lock:
                    if self.stage:
                        self.progress(self.stage)

        if sys.stderr.isatty():
            threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            ended.set()
            self.clear()

    def clear(self) -> None:
        with self.lock:
            if self.line_length:
                print(f"\r{' ' * self.line_length}\r", end="", file=sys.stderr, flush=True)
            self.stage, self.line_length = "", 0

    def say(self, text: str) -> None:
        self.clear()
        if not self.quiet:
            print(text, flush=True)

    def error(self, text: str) -> None:
        self.clear()
        print(text, file=sys.stderr, flush=True)

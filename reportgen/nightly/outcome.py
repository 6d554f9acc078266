"""What one command asks for, and what became of each of its configs."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.nightly.failure import Failure, exit_code

if TYPE_CHECKING:
    from reportgen.nightly.task import Digest


@dataclass(frozen=True)
class Request:
    configs: Sequence[Path]
    date: datetime.date
    data: Path | None = None
    output: Sequence[Path] = ()
    jobs: int | None = None
    cluster: str | None = None
    width: int | None = None
    """The terminal's width, where a single report's table of models is wanted."""

    @property
    def one_off(self) -> bool:
        """A run with other data or other outputs is not the scheduled one: it has no status, mail or retention."""
        return bool(self.data or self.output)


@dataclass
class Outcome:
    config: Path
    paths: dict[str | None, list[Path]] = field(default_factory=dict)
    """For every group, made or not. A report that is not split has the one group None."""
    digests: dict[str | None, "Digest"] = field(default_factory=dict)
    """For each report that was written."""
    index: Path | None = None
    left_out: int = 0
    failures: list[Failure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def code(self) -> int:
        return exit_code(failure.code for failure in self.failures)

"""A quick refusal for data that cannot fit in memory, where the system would end the run without a word."""

from contextlib import suppress
from pathlib import Path

from reportgen.errors import DataError

BYTES_A_CELL = 12
"""A number's eight, and half as much again to work in."""
_ALWAYS_FITS = 100_000_000
_CGROUPS = Path("/sys/fs/cgroup")


def check_fits(name: str, rows: int, columns: int, bytes_a_cell: int = BYTES_A_CELL, held: int = 0) -> None:
    """Refuse a table that is too large for the free memory. `held` is its bytes that are already in memory."""
    check_room(f"{name}: about {rows:,} rows of {columns:,} columns", rows * columns * bytes_a_cell, "columns", held)


def check_room(subject: str, needed: int, fewer: str, held: int = 0) -> None:
    """Refuse `subject` if it needs more bytes than are free. `fewer` names what the user could do with fewer of."""
    if needed > _ALWAYS_FITS and needed > (free := available_bytes() + held):
        raise DataError(
            f"{subject} need {needed / 1e9:,.2f} GB of memory, and {free / 1e9:,.2f} GB is free. "
            f"Use fewer {fewer}, a part of the rows, or a machine with more memory."
        )


def available_bytes() -> int:
    """The machine's free memory, or less under a container's, a service's or the shell's limit."""
    import psutil

    process = psutil.Process()
    used = process.memory_info()
    room = [psutil.virtual_memory().available, *(limit - used.rss for limit in _cgroup_limits())]
    if hasattr(process, "rlimit") and (limit := process.rlimit(psutil.RLIMIT_AS)[0]) != psutil.RLIM_INFINITY:
        room.append(limit - used.vms)
    return max(min(room), 0)


def _cgroup_limits() -> list[int]:
    """Linux's limits on this process's group and on those above it, in either version of cgroups."""
    files = [_CGROUPS / "memory" / "memory.limit_in_bytes"]
    with suppress(OSError):
        cgroup = Path(Path("/proc/self/cgroup").read_text().rpartition(":")[2].strip().lstrip("/"))
        files += [_CGROUPS / group / "memory.max" for group in (cgroup, *cgroup.parents)]
    limits = []
    for file in files:
        # Where there is no limit, the file is absent or says "max".
        with suppress(OSError, ValueError):
            limits.append(int(file.read_text()))
    return limits

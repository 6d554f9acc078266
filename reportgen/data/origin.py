"""Where a table came from, how it was read, and how it was prepared."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Origin:
    """What the report's provenance prints. A field that does not apply to the source stays None."""

    name: str
    """The file's name, or a database's kind and name; never a folder, a host or a password."""
    format: str
    """The file's extension without its dot, or `inline`, `sql` or `dataframe`."""
    sha256: str
    """The hash of the file's bytes; for other sources, of the values read."""
    rows: int
    """Data rows before the filter."""
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    thousands: str | None = None
    sheet: str | None = None
    header_line: int | None = None
    last_line: int | None = None
    """Set where lines below it, such as totals or a source, were left out."""


@dataclass(frozen=True)
class Joined:
    origin: Origin
    key: tuple[str, ...]
    unmatched: int
    """The rows that found no match, before the filter."""


@dataclass(frozen=True)
class Derived:
    definition: str
    undefined: int
    """The rows where it has no finite value, as for the log of zero, before the filter."""


@dataclass(frozen=True)
class Preparation:
    """What was done to the rows that were read."""

    long_rows: int | None = None
    """How many rows `data.long` made of them."""
    joins: tuple[Joined, ...] = ()
    derived: dict[str, Derived] = field(default_factory=dict)
    filtered: int = 0
    """How many rows `data.filter` removed."""

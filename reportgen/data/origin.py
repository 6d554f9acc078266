"""Where a table came from, and how it was read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """What the report's provenance prints. A field that does not apply to the source stays None."""

    name: str
    """The file's name, or a database's kind and name; never a folder, a host or a password."""
    format: str
    """The file's extension without its dot, or `inline`, `sql` or `dataframe`."""
    sha256: str
    """Of the file's bytes; for other sources, of the values read."""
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

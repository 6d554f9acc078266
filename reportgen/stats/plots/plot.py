"""What a figure is drawn from. Its size is bounded, whatever the number of rows."""

from dataclasses import dataclass, field

from reportgen.stats.results import Array


@dataclass(frozen=True)
class Points:
    x: Array
    y: Array


@dataclass(frozen=True)
class Density:
    """Every row counted on a grid: `counts[i, j]` is the i-th band from the bottom and the j-th from the left."""

    counts: Array
    extent: tuple[float, float, float, float]
    """Left, right, bottom, top."""


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str


@dataclass(frozen=True)
class Bars:
    edges: Array
    heights: Array


@dataclass(frozen=True)
class Band:
    x: Array
    low: Array
    middle: Array
    high: Array


@dataclass(frozen=True)
class Boxes:
    """A row for each box, at x = 0, 1, …: lower whisker, the three quartiles, upper whisker."""

    summaries: Array


@dataclass(frozen=True)
class Plot:
    """One panel, as layers. Those that it lacks stay empty."""

    subject: str = ""
    """The column or design column that the panel is about, in a figure of several."""
    points: Points | None = None
    density: Density | None = None
    stems: Points | None = None
    """Vertical lines from zero."""
    bars: Bars | None = None
    boxes: Boxes | None = None
    band: Band | None = None
    """A curve with its interval; with `categories`, a point and interval for each."""
    line: Points | None = None
    """What theory or the model expects."""
    trend: Points | None = None
    """A smoother through the data."""
    marks: tuple[Mark, ...] = ()
    """The extreme rows, most extreme first, to draw and label."""
    horizontal: tuple[float, ...] = ()
    """Thresholds, and zero where it is a reference."""
    vertical: tuple[float, ...] = ()
    categories: tuple[str, ...] = ()
    """The names of x = 0, 1, …"""
    ticks: dict[float, str] = field(default_factory=dict)
    """The names of some places along x, where plain numbers would not do."""
    facts: dict[str, float] = field(default_factory=dict)
    """Numbers for the caption to say what the panel shows.

    `omitted`, on a figure's first panel, counts the panels left out; `omitted_levels`, the categories left out.
    """

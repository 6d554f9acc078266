"""What to draw, as picklable values. Sizes are in points. Each panel is drawn independently."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.report.metrics import HALF
from reportgen.stats.plots.plot import Plot

TYPE_SIZE = 7.5
# Blue and vermilion stay apart under every kind of colour blindness (Okabe and Ito), and differ in grey.
INK, MUTED, GRID = "#1d2630", "#5b6672", "#e2e6ea"
BLUE, PALE, VERMILION = "#1f5c8b", "#bcd3e6", "#c8500a"


@dataclass(frozen=True)
class Chart:
    """A plot on two axes."""

    plot: Plot
    x_label: str
    y_label: str
    width: float = HALF
    height: float = 136
    y_range: tuple[float, float] | None = None
    """The y axis's limits, where panels must share a scale."""
    whole_x: bool = False
    """The x axis counts, so its ticks are whole numbers."""


@dataclass(frozen=True)
class Interval:
    row: int
    series: int
    low: float
    middle: float
    high: float


@dataclass(frozen=True)
class Forest:
    """Estimates with their intervals, a named row each."""

    rows: Sequence[str]
    series: Sequence[str]
    """Up to four names, shown in a legend where `legend` is set."""
    intervals: Sequence[Interval]
    x_label: str
    width: float
    height: float
    margin: float
    """The room for the rows' names."""
    legend: bool = False


@dataclass(frozen=True)
class Heatmap:
    """Values from −1 to 1. A row may be shorter than `columns`; NaN is an undefined value."""

    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[float]]
    cell: tuple[float, float]
    """A cell's width and height."""
    margins: tuple[float, float]
    """The room for names on the left and below."""
    width: float
    slanted: bool
    annotated: bool

    @property
    def height(self) -> float:
        return len(self.rows) * self.cell[1] + self.margins[1] + 2


Panel = Chart | Forest | Heatmap

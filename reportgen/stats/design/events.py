"""The timing of an event study: who is treated when, and which rows have something to be compared with."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.data.table import Column, Dates, Numbers, Table, distinct_values
from reportgen.errors import DataError
from reportgen.expressions.syntax import Name, Node, show
from reportgen.stats.arrays import Mask, Positions
from reportgen.stats.design.variables import Variable
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array

REFERENCE = -1
MAX_CELLS = 3_000
MAX_VALUES = 250_000_000
"""The limit on rows times cells, as every cell's column is held at once."""


@dataclass(frozen=True, eq=False, kw_only=True)
class EventTime(Variable):
    """The periods since the start, as a factor. Controls are at its reference level, the period before the start."""

    cells: Variable
    """A finer factor, with a level for each cohort in each period."""
    cohorts: int
    control_units: int
    start: Node
    """Each unit's first treated time."""

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return ()

    @cached_property
    def moving_columns(self) -> tuple[str, ...]:
        return ()

    @property
    def is_factor_of_column(self) -> bool:
        return False


class Timing:
    def __init__(self, node: Node, start: Column, table: Table, used: Mask) -> None:
        name, timeline = show(node), table.timeline
        assert timeline is not None and timeline.units is not None
        self.periods, self.units = timeline.periods, timeline.units
        if not isinstance(start, Dates if timeline.calendar.has_dates else Numbers):
            raise DataError(
                f'event() takes each unit\'s first treated time, written as data.time is, but "{name}" is '
                f'"{start.text(int(start.missing.argmin()))}". Leave it missing for a unit that is never treated.'
            )
        starts = timeline.calendar.periods(start.values)
        never = np.isnan(starts)
        if isinstance(start, Numbers):
            never |= (start.values == 0) & (starts < 0)
        self.starts: Array = np.where(never, np.inf, starts)
        """For each row, the period in which its unit is first treated: infinity for never."""
        rows = np.flatnonzero(used)
        changes = (self.units[rows[1:]] == self.units[rows[:-1]]) & (self.starts[rows[1:]] != self.starts[rows[:-1]])
        if changes.any():
            first, second = table.rows[rows[changes.argmax() :][:2]]
            raise DataError(
                f'"{name}" differs within a unit, as in rows {first} and {second} of {table.origin.name}. '
                "Give a unit's first treated time in all its rows, or leave it missing in all."
            )
        self.node, self.name = node, name

    def _cohorts(self, rows: Positions) -> tuple[Groups, Array, Mask]:
        """Each row's cohort and periods since the start, and whether it is a control: its cohort is never treated."""
        cohorts, since = Groups.numbering(self.starts[rows]), self.periods[rows] - self.starts[rows]
        return cohorts, since, ~cohorts.any(since >= 0)

    def uncompared(self, rows: Positions) -> tuple[str, Mask]:
        """A reason to drop some of these rows, as a field of `Dropped`, and their mask. Call until it marks none."""
        cohorts, since, is_control = self._cohorts(rows)
        if is_control.all():
            raise DataError(
                f'by "{self.name}", no unit is treated in the rows that can be compared. An event study needs units '
                "that are seen just before their start and after it, beside others that are not treated yet."
            )
        if (no_baseline := ~is_control & ~cohorts.any(since == REFERENCE)).any():
            return "no_baseline", no_baseline
        if is_control.any():
            return "no_control", ~Groups.numbering(self.periods[rows]).any(is_control)
        if cohorts.count == 1:
            raise DataError(
                f'by "{self.name}", every unit that is seen before its start has the same one, so there is no '
                "untreated unit to compare with. Add units that start later, or never."
            )
        # Sun and Abraham's remedy where all are treated in the end: until then, the last cohort is the control.
        return "no_control", self.periods[rows] >= self.starts[rows].max()

    def variable(self, rows: Positions) -> EventTime:
        cohorts, since, is_control = self._cohorts(rows)
        has_effect = ~is_control & (since != REFERENCE)
        periods = Groups.numbering(since[has_effect])
        cells = periods.crossed(cohorts.take(has_effect))
        if cells.count > MAX_CELLS or cells.count * len(rows) > MAX_VALUES:
            raise DataError(
                f"event() makes {cells.count:,} effects, one for each cohort in each period, on {len(rows):,} rows. "
                f"The limits are {MAX_CELLS:,} effects, and {MAX_VALUES:,} for effects times rows. "
                "Use longer periods, or keep fewer with a filter."
            )
        codes = np.zeros((2, len(self.periods)), np.int32)
        codes[:, rows[has_effect]] = periods.codes + 1, cells.codes + 1
        levels = tuple(str(int(period)) for period in (REFERENCE, *distinct_values(since[has_effect])[0]))
        return EventTime(
            Name("event"),
            codes[0],
            levels,
            cells=Variable(Name(f"event({self.name})"), codes[1], tuple(map(str, range(cells.count + 1)))),
            start=self.node,
            cohorts=cohorts.take(has_effect).count,
            control_units=Groups.numbering(self.units[rows[is_control]]).count,
        )

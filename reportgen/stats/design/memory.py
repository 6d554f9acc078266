"""The memory that fitting a design takes beside its data, and a quick refusal where that is not free."""

from reportgen.catalog import ResponseKind
from reportgen.data.sources.memory import check_room
from reportgen.errors import counted
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design

_EVERY_FIT, _LIKELIHOOD, _INSTRUMENTS, _ABSORBED = 3, 5, 6, 5
"""How many vectors as long as the data, such as the residuals, each kind of fit was measured to hold."""
_MATRICES = 10
"""How many k × k matrices a fit holds."""


def check_memory(design: Design, response: ResponseKind, refitted: bool, where: str) -> None:
    """Refuse a design that memory cannot hold. `refitted`: page one fits it again without its most influential row."""
    width = design.width + sum(term.width for term in design.instruments)
    # An event study is fitted with a column for each cohort in each period.
    width += sum(time.cells.width - time.width for time in design.variables if isinstance(time, EventTime))
    vectors = _EVERY_FIT
    if response in ("binary", "count"):
        vectors += _LIKELIHOOD
    if design.instruments:
        vectors += _INSTRUMENTS
    if design.absorbed:
        # Only here are the columns held whole, once the effects are taken out of them.
        vectors += (_ABSORBED + width) * (2 if refitted else 1)
    subject = f"{where}: {counted(width, 'column')} on {design.n:,} rows"
    check_room(subject, 8 * (vectors * design.n + _MATRICES * width**2), "terms or levels")

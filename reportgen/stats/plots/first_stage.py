"""The figure of instruments: how far they move each endogenous column."""

from collections.abc import Sequence

import numpy as np

from reportgen.stats.estimators.instruments.anderson_rubin import instrument_moments
from reportgen.stats.plots.binning import MAX_PANELS, Axis, noting_omitted, straight_line
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot


def first_stage(panels: Panels) -> Sequence[Plot]:
    """The column against its instrument, both net of the other terms, so the slope is the instrument's coefficient.

    Several instruments are added up with their coefficients, and the slope is 1.
    """
    stages, count = panels.fit.first_stages, sum(term.width for term in panels.design.instruments)
    drawn = []
    for name, stage in zip(panels.names[-len(stages) :], stages[:MAX_PANELS], strict=False):
        direction = np.append(np.zeros(stage.kernel.rank - count), instrument_moments(stage, count))
        (moved,) = stage.kernel.combinations(direction[None])
        slope = float(stage.coefficients[-1]) if count == 1 else 1.0
        x, y = Axis(moved / slope), Axis(moved + stage.residuals, upright=True)
        line = straight_line(x, 0.0, slope)
        drawn.append(panels.scatter(x, y, by=moved, subject=name, line=line, facts={"slope": slope}))
    return noting_omitted(drawn, len(stages) - len(drawn))

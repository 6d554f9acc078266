"""The figure of instruments: how far they move each endogenous column."""

from collections.abc import Sequence

import numpy as np

from reportgen.stats.estimators.instruments.anderson_rubin import instrument_moments
from reportgen.stats.plots.binning import MAX_PANELS, Axis, noting_omitted, straight_line
from reportgen.stats.plots.diagnostic import Panels
from reportgen.stats.plots.plot import Plot


def first_stage(panels: Panels) -> Sequence[Plot]:
    """Each first stage's added-variable plot, whose slope is the instrument's coefficient.

    Several instruments are added up with their coefficients, and the slope is 1.
    """
    stages, plots = panels.fit.first_stages, []
    instruments = sum(term.width for term in panels.design.instruments)
    for name, stage in zip(panels.names[-len(stages) :], stages[:MAX_PANELS], strict=False):
        direction = np.append(np.zeros(stage.kernel.rank - instruments), instrument_moments(stage, instruments))
        (explained,) = stage.kernel.combinations(direction[None])
        slope = float(stage.coefficients[-1]) if instruments == 1 else 1.0
        x, y = Axis(explained / slope), Axis(explained + stage.residuals, vertical=True)
        line = straight_line(x, 0.0, slope)
        plots.append(panels.scatter(x, y, by=explained, subject=name, line=line, facts={"slope": slope}))
    return noting_omitted(plots, len(stages) - len(plots))

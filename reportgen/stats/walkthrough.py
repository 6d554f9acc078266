"""The textbook's matrices. They are for reading: the fit itself never forms X'X."""

import numpy as np

from reportgen.stats.arrays import quiet, ratio
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.results import Matrices

MAX_WALKTHROUGH_ROWS = 5_000
_END_ROWS = 10


@quiet
def matrices(cov: Covariance) -> Matrices:
    fit, design = cov.fitted.kernel, cov.fitted.kernel.design
    # Summed from the rows, so that whole numbers stay whole, as they would by hand.
    products = np.zeros((design.width + 1, design.width + 1))
    for rows in design.blocks():
        block = design.block(rows)
        products += (block if design.weights is None else block * design.weights[rows]) @ block.T
    xty, inverse = products[fit.kept, -1], fit.bread_root @ fit.bread_root.T
    as_written = inverse @ xty
    difference, size = np.abs(as_written - fit.coefficients).max(), np.abs(fit.coefficients).max()
    held = np.arange(fit.n) if fit.n <= MAX_WALKTHROUGH_ROWS else np.r_[:_END_ROWS, fit.n - _END_ROWS : fit.n]
    block = design.weighted(design.block(held), held)
    return Matrices(
        terms=cov.fitted.names,
        rows=tuple(held.tolist()),
        x=block[:-1].T,
        y=block[-1],
        singular_xtx=products[:-1, :-1] if fit.rank < design.width else None,
        xtx=products[np.ix_(fit.kept, fit.kept)],
        xtx_inverse=inverse,
        xty=xty,
        coefficients=as_written,
        solver_difference=ratio(difference, size) if size else float(difference),
        fitted=block[-1] - fit.residuals[held],
        residuals=fit.residuals[held],
        covariance=cov.matrix(),
        mean=float(np.average(design.y, weights=design.weights)),
        tss=fit.tss,
        ess=fit.ess,
    )

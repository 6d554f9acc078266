"""The steps round least squares: the within transformation, the first stage, the maximum and the sandwich."""

from dataclasses import replace

import numpy as np

from reportgen.stats.arrays import Positions, quiet
from reportgen.stats.covariance.kinds import robust_residuals
from reportgen.stats.covariance.sandwich import Covariance, outer_sum
from reportgen.stats.design.matrix import Design
from reportgen.stats.estimators.least_squares import LeastSquares
from reportgen.stats.fitted import Fitted
from reportgen.stats.groups import Groups
from reportgen.stats.results import Array, Matrices
from reportgen.stats.walkthrough.matrices import cross_products, matrices, shown_rows
from reportgen.stats.walkthrough.results import Demeaned, FirstStep, Maximum, Sandwich, Steps, WithinStep


@quiet
def steps(cov: Covariance, has_matrices: bool) -> Steps:
    """What the model adds to plain least squares. `has_matrices` says that the results already hold its regression."""
    fitted, shown = cov.fitted, shown_rows(cov.fitted.n)
    maximum = None if fitted.linear_predictor is None else _maximum(fitted, fitted.linear_predictor[shown], shown)
    is_averaged = fitted.kernel.design.terms != fitted.design.terms
    return Steps(
        regression=None if has_matrices else _regression(cov),
        weights=None if fitted.design.weights is None else fitted.design.weights[shown],
        within=_within(fitted, shown, maximum.working_response if maximum else fitted.design.y[shown]),
        first_stage=_first_stage(fitted, shown) if fitted.first_stages else None,
        maximum=maximum,
        averages=np.round(fitted.bread_root @ fitted.kernel.condensed_x, 10) if is_averaged else None,
        sandwich=None if cov.meat is None else _sandwich(cov, cov.meat, shown),
    )


def _regression(cov: Covariance) -> Matrices:
    regression = matrices(cov)
    return replace(regression, x=regression.x[:, cov.fitted.kernel.kept], singular_xtx=None)


def _maximum(fitted: Fitted, eta: Array, shown: Positions) -> Maximum:
    assert fitted.kernel.design.weights is not None
    y, weights = fitted.design.y[shown], fitted.kernel.design.weights[shown]
    working_residuals = fitted.residuals[shown] / np.sqrt(weights)
    return Maximum(y, fitted.link.mean(eta), weights, working_residuals * weights, eta + working_residuals)


def _structural_design(fitted: Fitted) -> Design:
    """The kernel's design, with the endogenous columns themselves in place of their predictions."""
    design = fitted.kernel.design
    stages = enumerate(fitted.first_stages, design.width - len(fitted.first_stages))
    return design.replacing({position: stage.design.y for position, stage in stages}, design.weights)


def _within(fitted: Fitted, shown: Positions, response: Array) -> WithinStep | None:
    kernel = fitted.kernel
    if (effects := kernel.design.absorbed) is None:
        return None

    def demeaned(design: Design, fit: LeastSquares) -> Demeaned:
        data = replace(design, replaced={}).block(shown)[fit.kept].T
        return Demeaned(data, data - design.block(shown)[fit.kept].T)

    first = fitted.first_stages[0].kernel if fitted.first_stages else None
    return WithinStep(
        levels=np.column_stack([groups.codes[shown] + 1.0 for groups in effects.sets.values()]),
        y=Demeaned(response, response - kernel.design.y[shown]),
        x=demeaned(_structural_design(fitted), kernel),
        z=demeaned(first.design, first) if first else None,
    )


def _first_stage(fitted: Fitted, shown: Positions) -> FirstStep:
    stages, design = fitted.first_stages, _structural_design(fitted)
    first = stages[0].kernel
    ztz = cross_products(first.design)[np.ix_(first.kept, first.kept)]
    # An exogenous column is among those of Z, and so predicts itself.
    exogenous = np.eye(first.rank, fitted.kernel.rank - len(stages))
    return FirstStep(
        terms=stages[0].names,
        x=design.weighted(design.block(shown), shown)[fitted.kernel.kept].T,
        z=design.weighted(first.design.block(shown), shown)[first.kept].T,
        ztz=ztz,
        ztz_inverse=first.bread_root @ first.bread_root.T,
        ztx=np.column_stack([ztz @ exogenous, *(cross_products(stage.design)[first.kept, -1] for stage in stages)]),
        coefficients=np.column_stack([exogenous, *(stage.coefficients for stage in stages)]),
    )


def _sandwich(cov: Covariance, meat: Array, shown: Positions) -> Sandwich:
    """The scores and the meat, taken from the kernel's orthonormal coordinates to those of X."""
    fitted, design = cov.fitted, cov.fitted.kernel.design
    to_x, ways = fitted.kernel.condensed_x.T, list(fitted.design.clusters)
    residuals = robust_residuals(fitted, cov.choice)
    x = design.weighted(design.block(shown), shown)[fitted.kernel.kept]
    sums = meats = None
    if len(ways) == 1:
        sums = (to_x @ np.hstack(list(fitted.summed_scores(ways[0])))[:, shown_rows(len(ways[0].levels))]).T
    elif ways:
        pairs = Groups.of(ways[0]).crossed(Groups.of(ways[1])).categories()
        meats = tuple(to_x @ outer_sum(fitted.summed_scores(clusters)) @ to_x.T for clusters in (*ways, pairs))
    return Sandwich(
        scores=(x * residuals[shown]).T,
        leverage=None if residuals is fitted.residuals else fitted.leverage[shown],
        clusters=np.column_stack([clusters.codes[shown] + 1.0 for clusters in ways]) if ways else None,
        sums=sums,
        ways=meats,
        clipped=cov.unclipped is not None and cov.unclipped is not meat,
        meat=to_x @ meat @ to_x.T / cov.factor,
        parameters=fitted.parameters(ways),
        groups=cov.errors.clusters or cov.times,
        factor=cov.factor,
    )

"""What the mean prediction over a model's rows would be if some columns were changed, in the response's own units."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.prepare.filters import check_levels
from reportgen.data.prepare.what_if import inputs_of, parse_change, with_changes
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.syntax import ExpressionError, names_in
from reportgen.stats.arrays import quiet
from reportgen.stats.covariance.sandwich import Covariance
from reportgen.stats.design.events import EventTime
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.recoded import Recoded
from reportgen.stats.inference.delta import delta_method
from reportgen.stats.results import Scenario
from reportgen.stats.smearing import smearing


@dataclass(frozen=True)
class Changed:
    changes: dict[str, str]
    """As the config writes them, under the table's spelling of each column."""
    columns: Recoded
    """The model's rows, once changed."""


@quiet
def changed_rows(design: Design, stated: Mapping[str, str], where: str) -> Changed:
    """The model's rows under a scenario's changes. A summary in one, such as mean(price), is over those rows."""
    table = design.table
    try:
        changes = {table.resolve(name): text for name, text in stated.items()}
        _check_structure(design, changes, where)
        nodes = {name: parse_change(table, name, text) for name, text in changes.items()}
        # A lag sees the rows that the model left out.
        seeing_all = replace(
            table, derivation=replace(table.derivation, unfiltered=table.derivation.unfiltered or table)
        )
        columns = Recoded(design, with_changes(seeing_all.take(design.locate()), nodes))
    except (DataError, ExpressionError) as error:
        raise ConfigError(f"{where}: {error}") from None
    for node in nodes.values():
        check_levels(node, table, where)
    return Changed(changes, columns)


def _check_structure(design: Design, changes: Mapping[str, str], where: str) -> None:
    """The changes reach the predictors only, so one that would move anything else is refused."""
    table = design.table
    fixed = {f'the absorbed effects of "{name}"': names_in(*nodes) for name, nodes in design.absorbed_by.items()}
    for event in (variable for variable in design.variables if isinstance(variable, EventTime)):
        fixed["the periods of event()"] = names_in(event.start)
    for subject, columns in fixed.items():
        if moved := [name for name in inputs_of(table, columns) if name in changes]:
            raise ConfigError(
                f'{where}: "{moved[0]}" decides {subject}, which a scenario holds fixed. Change another column, or '
                "use a model that has this one as a predictor."
            )


@quiet
def scenario(cov: Covariance, rows: Changed, confidence: float) -> Scenario:
    """The change in the mean prediction. Each row keeps its absorbed effects and its weight.

    The delta method takes the smearing factor as known. Where some rows have no prediction the scenario has none, since
    a mean over the others would be of a different sample.
    """
    fitted, design, aliasing, columns = cov.fitted, cov.fitted.design, cov.fitted.aliasing, rows.columns
    scale = smearing(fitted) or fitted.link
    coefficients = aliasing.padded(fitted.coefficients)
    eta = fitted.predicted if fitted.linear_predictor is None else fitted.linear_predictor
    # Absorbed effects move against a coefficient, so it moves η only by its demeaned column.
    demeaned = replace(design, absorbed=fitted.kernel.design.absorbed).demeaned()
    baseline, change, by_row = 0.0, 0.0, np.empty(design.n)
    # The gradient has two parts: through the changed columns, and through the η that each row starts from.
    direct, indirect = np.zeros((2, design.width))
    for block in columns.blocks():
        moves, shares = columns.block(block) - design.block(block)[:-1], design.shares(block)
        before, after = eta[block], eta[block] + coefficients @ moves
        is_known = not columns.unknown and aliasing.estimable(moves.T).all()
        baseline += float(scale.mean(before) @ shares)
        change += float((scale.mean(after) - scale.mean(before)) @ shares) if is_known else np.nan
        direct += moves @ (scale.slope(after) * shares)
        by_row[block] = (scale.slope(after) - scale.slope(before)) * shares
        indirect += demeaned.block(block)[:-1] @ by_row[block]
    # Each row's change is identified, and so is their mean.
    gradient = aliasing.restored(direct + indirect)
    # The change has an error as long as the coefficients that it moves have one, whatever the dummies beside them have.
    moved = direct[None, aliasing.kept]
    errors = cov if cov.undefined(moved, fitted.directions(moved))[0] else replace(cov, decisive_shifts=None)
    (test,) = delta_method(errors, np.hstack([change, gradient, by_row])[None], confidence)
    return Scenario(
        changes=rows.changes,
        baseline=baseline,
        estimate=baseline + test.estimate,
        change=test.estimate,
        std_error=test.std_error,
        p_value=test.p_value,
        conf_low=test.conf_low,
        conf_high=test.conf_high,
        undefined={variable.name: int(unknown.sum()) for variable, unknown in columns.unknown.items()},
        outside={name: float(is_outside.mean()) for name, is_outside in columns.outside.items()},
        unused=tuple(name for name in rows.changes if name not in inputs_of(design.table, design.inputs)),
    )

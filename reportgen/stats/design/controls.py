"""Which categories stand for units or periods. Their dummies are controls: no finding, and no collinearity to mend."""

import re

from reportgen.data.table import Dates
from reportgen.expressions.syntax import fold
from reportgen.stats.design.matrix import Design
from reportgen.stats.design.variables import Variable
from reportgen.stats.groups import Groups

MOST_LEVELS = 12
"""A category with more levels than this is taken to identify units."""
_UNITS = (
    "id unit store shop firm company plant state county country city school worker person individual household subject "
    "unidad tienda empresa planta estado pais país ciudad municipio escuela persona hogar "
    "unidade loja firma cidade município escola pessoa domicilio domicílio"
)
_PERIODS = (
    "t time period wave year quarter month week day date "
    "tiempo periodo período año ano trimestre mes semana dia día fecha tempo mês data"
)
_YEAR = re.compile(r"(1[89]|20)\d\d")


def control_columns(design: Design) -> tuple[str, ...]:
    factors = (variable for variable in design.variables if variable.is_factor_of_column)
    return tuple(factor.columns[0] for factor in factors if _is_unit_or_period(design, factor))


def _is_unit_or_period(design: Design, factor: Variable) -> bool:
    """Two levels are a comparison, such as before and after, unless the config calls them its units or periods."""
    name, derivation = factor.columns[0], design.table.derivation
    if fold(name) in (fold(derivation.panel or ""), fold(derivation.time or "")):
        return len(factor.levels) > 2 or fold(name) == fold(derivation.panel or "")
    if len(factor.levels) <= 2:
        return False
    return (
        len(factor.levels) > MOST_LEVELS
        or re.split(r"[\W_]+", fold(name))[-1] in f"{_UNITS} {_PERIODS}".split()
        or name.startswith(("year(", "quarter(", "month(", "weekday("))
        or isinstance(design.table[name], Dates)
        or all(map(_YEAR.fullmatch, factor.levels))
        or _is_cluster(design, factor)
    )


def _is_cluster(design: Design, factor: Variable) -> bool:
    ways = (Groups.of(clusters) for clusters in design.clusters if len(clusters.levels) == len(factor.levels))
    return any(way.keeps_constant(factor.values[design.locate()]) for way in ways)

"""What a reader of a model's own tables must know about its rows, its undefined terms and its errors."""

from collections.abc import Iterator

from reportgen.report.context import Context
from reportgen.report.findings.verdicts import FEW_CLUSTERS
from reportgen.report.numerals import MINUS
from reportgen.results import ModelResults

_MOST_DEPENDENCIES = 5
_SET_ASIDE = ("zero_weight", "for_other_models", "lone", "all_zero", "separated", "no_baseline", "no_control")


def dropped(context: Context, model: ModelResults) -> str:
    """Which rows the model left out, and why; empty where it left out none."""
    words, left_out = context.words, model.dropped
    if not left_out.rows:
        return ""
    by_count: dict[int, list[str]] = {}
    for column, count in sorted(left_out.missing.items(), key=lambda pair: -pair[1]):
        by_count.setdefault(count, []).append(context.label(column))
    reasons = [
        words("dropped.each" if len(columns) > 1 else "dropped.missing", count=count, column=words.join(columns, 6))
        for count, columns in by_count.items()
    ]
    if left_out.lagged:
        # Each lag lacks most of the same rows, so they are counted once.
        reasons = [words("dropped.lagged", count=left_out.lagged)]
        if others := left_out.incomplete + left_out.undefined + sum(left_out.unmatched):
            reasons.append(words("dropped.other_values", count=others))
    reasons += [words(f"dropped.{key}", count=count) for key in _SET_ASIDE if (count := getattr(left_out, key))]
    total = context.results.data.rows - left_out.filtered
    return words("dropped.rows", count=left_out.rows, total=total, reasons="; ".join(reasons))


def is_constant(model: ModelResults, name: str) -> bool:
    """Whether an aliased column has one value in every row, as an interaction's empty cell has."""
    return not any(model.columns[other].parts for other in model.aliased[name])


def dependencies(context: Context, model: ModelResults) -> Iterator[str]:
    """For each term that cannot be estimated, the equation that makes it redundant."""
    for name, multiples in list(model.aliased.items())[:_MOST_DEPENDENCIES]:
        term = context.coefficient(model, name)
        if name in (model.separated or ()):
            yield context.words("caveats.separated", term=term)
            continue
        if sets := (model.absorbed_terms or {}).get(name):
            yield context.words("caveats.absorbed", term=term, sets=context.words.join(map(context.absorbed, sets)))
            continue
        if is_constant(model, name):
            yield context.words("caveats.constant" if multiples else "caveats.zero", term=term)
            continue
        pieces = []
        for other, multiple in list(multiples.items())[:8]:
            size = context.numerals.short(abs(multiple), 5)
            label = context.coefficient(model, other)
            piece = size if not model.columns[other].parts else label if size == "1" else f"{size}·{label}"
            pieces.append(f"{MINUS if multiple < 0 else '+'} {piece}")
        right = " ".join([*pieces, "…"] if len(multiples) > len(pieces) else pieces).removeprefix("+ ")
        right = right.replace(f"{MINUS} ", MINUS, 1) if right.startswith(MINUS) else right
        yield context.words("caveats.aliased", term=term, equation=f"{term} = {right}")
    if len(model.aliased) > _MOST_DEPENDENCIES:
        yield context.words("caveats.more_aliased", count=len(model.aliased) - _MOST_DEPENDENCIES)


def caveats(context: Context, model: ModelResults) -> Iterator[str]:
    words, errors = context.words, model.errors
    yield from dependencies(context, model)
    if model.fit.exact:
        yield words("caveats.exact" if model.fit.df_residual else "caveats.saturated")
    if errors.clusters is not None and errors.clusters < FEW_CLUSTERS and not errors.draws:
        yield words("caveats.few_clusters", count=errors.clusters, least=FEW_CLUSTERS)
    if errors.leverage_one:
        rows = words.join(row.label for row in errors.leverage_one)
        yield words("caveats.leverage_one", rows=rows, count=len(errors.leverage_one))
    if errors.one_cluster:
        terms = words.join((context.coefficient(model, name) for name in errors.one_cluster), 4)
        key = "caveats.one_cluster" if errors.clusters else "caveats.one_period"
        yield words(key, terms=terms, count=len(errors.one_cluster))

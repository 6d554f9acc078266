"""The correlation matrix: a shaded table, or for many variables its strongest pairs and a heatmap."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.report.blocks import Block, Cell, Figure, Paragraph, Table
from reportgen.report.context import Context, line
from reportgen.report.figures.panels import TYPE_SIZE, Heatmap
from reportgen.report.metrics import TEXT_WIDTH, width

MOST_IN_MATRIX = 30
_PAIRS_LISTED = 20
Matrix = dict[str, dict[str, float]]


def correlation(context: Context) -> Iterator[Block]:
    words, matrix = context.words, context.results.correlation or {}
    if len(matrix) < 2:
        return
    pairs = [(a, b, matrix[a][b]) for a, b in itertools.combinations(matrix, 2)]
    ranked = sorted((pair for pair in pairs if math.isfinite(pair[2])), key=lambda pair: -abs(pair[2]))
    if ranked:
        a, b, r = ranked[0]
        key = "correlation.strongest" if len(ranked) > 1 else "correlation.only"
        yield Paragraph(words(key, a=context.label(a), b=context.label(b), r=context.numerals.share(r)), style="leads")
    constant = [name for name in context.results.constant if name in matrix]
    notes = [words("correlation.note"), words.naming("correlation.constant", map(context.label, constant))]
    if any(math.isnan(r) and a not in constant and b not in constant for a, b, r in pairs):
        notes.append(words("correlation.undefined"))
    if len(matrix) <= MOST_IN_MATRIX:
        yield _matrix(context, matrix, notes)
    else:
        lines = [line(context.label(a), context.label(b), context.share(r)) for a, b, r in ranked[:_PAIRS_LISTED]]
        header = [words("descriptives.variable"), words("correlation.partner"), "r"]
        yield Table("correlation", words("correlation.pairs"), header, lines, [*notes, words("correlation.too_many")])
        yield from heatmap(context)


def heatmap(context: Context) -> Iterator[Figure]:
    words, matrix = context.words, context.results.correlation or {}
    if len(matrix) < 2:
        return
    notes = [words("correlation.reading")]
    if any(math.isnan(matrix[a][b]) for a, b in itertools.combinations(matrix, 2)):
        notes.append(words("correlation.grey"))
    yield Figure(words("correlation.heatmap"), [_triangle(context, matrix)], notes, name="correlation")


def _matrix(context: Context, matrix: Matrix, notes: list[str]) -> Table:
    names = list(matrix)
    labels = [context.label(name) for name in names]
    # Long names head the columns by number, as journals do.
    numbered = sum(map(len, labels)) > 70 and max(map(len, labels)) > 6
    lines = []
    for index, (name, label) in enumerate(zip(names, labels, strict=True)):
        diagonal = math.nan if name in context.results.constant else 1.0
        cells = [_shaded(context, matrix[name][other]) for other in names[:index]] + [context.share(diagonal)]
        stub = f"({index + 1}) {label}" if numbered else label
        lines.append(line(stub, *cells, *[""] * (len(names) - index - 1)))
    header = [f"({number})" for number in range(1, len(names) + 1)] if numbered else labels
    return Table("correlation", context.words("correlation.table"), ["", *header], lines, notes)


def _shaded(context: Context, r: float) -> Cell:
    return replace(context.share(r), shade=r if math.isfinite(r) else 0.0)


def _triangle(context: Context, matrix: Matrix) -> Heatmap:
    """A heatmap of the cells under the diagonal."""
    names = list(matrix)
    labels = [context.label(name) for name in names]
    size, annotated = len(names) - 1, len(names) <= MOST_IN_MATRIX
    longest = TYPE_SIZE * max(map(width, labels))
    left = min(longest + 8, 120 if size < 16 else 60)
    cell_width = min((TEXT_WIDTH - left - 2) / size, max(64, min(longest + 8, 110)))
    slanted = longest > cell_width - 4
    bottom = min(0.71 * longest + 12, left) if slanted else 15
    cell_height = min(cell_width, 22 if size < 7 else 17) if annotated else 280 / size
    values = [[matrix[names[row]][other] for other in names[:row]] for row in range(1, len(names))]
    cell, total_width = (cell_width, cell_height), left + size * cell_width + 2
    return Heatmap(labels[1:], labels[:-1], values, cell, (left, bottom), total_width, slanted, annotated)

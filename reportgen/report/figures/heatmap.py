"""Draw correlations as shaded cells."""

import math

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from reportgen.report.figures.canvas import Canvas
from reportgen.report.figures.lettering import Text
from reportgen.report.figures.panels import BLUE, GRID, INK, MUTED, TYPE_SIZE, VERMILION, Heatmap
from reportgen.report.metrics import shorten

_SCALE = LinearSegmentedColormap.from_list("signed", [VERMILION, "#f6f5f3", BLUE], N=255).with_extremes(bad=GRID)


def draw_heatmap(canvas: Canvas, heatmap: Heatmap) -> None:
    rows, columns = len(heatmap.rows), len(heatmap.columns)
    (left, bottom), (cell_width, cell_height) = heatmap.margins, heatmap.cell
    right, top = left + columns * cell_width, bottom + rows * cell_height
    axes = canvas.axes((left, bottom, right, top), (0, columns), (0, rows))
    cells = [(x, rows - 1 - y, value) for y, values in enumerate(heatmap.values) for x, value in enumerate(values)]
    if heatmap.annotated:
        for x, y, value in cells:
            axes.polygon([x, x + 1, x + 1, x], [y, y, y + 1, y + 1], _SCALE((value + 1) / 2), "white", 1)
            # Two decimals would print a small correlation as zero.
            places = 3 if 0.995 <= abs(value) < 0.9995 and cell_width > 30 else 2
            text = "≈0" if 0 < abs(value) < 0.005 else canvas.numerals.exact(value, places)
            color = MUTED if math.isnan(value) else INK
            if value > 0.62 or value < -0.8:  # The cell is dark.
                color = "white"
            canvas.write(Text(*axes.place(x + 0.5, y + 0.5), text, color=color, size=min(8.0, cell_width / 2.55)))
    else:
        grid = np.full((rows, columns), np.nan)
        for x, y, value in cells:
            grid[y, x] = (value + 1) / 2
        axes.image(grid, _SCALE.with_extremes(bad="white"), (0, columns, 0, rows))
    for y in range(0, rows, math.ceil(8 / cell_height)):
        name = shorten(heatmap.rows[y], (left - 5) / TYPE_SIZE)
        canvas.write(Text(left - 4, axes.place(0, rows - y - 0.5)[1], name, "right"))
    for x in range(0, columns, math.ceil(11 / cell_width)):
        middle = axes.place(x + 0.5, 0)[0]
        if heatmap.slanted:
            name = shorten(heatmap.columns[x], (bottom - 8) / 0.71 / TYPE_SIZE)
            canvas.write(Text(middle + 3, bottom - 7, name, "right", rotation=45))
        else:
            canvas.write(Text(middle, bottom - 8, heatmap.columns[x]))

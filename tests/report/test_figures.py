"""What figures draw, read from their pixels against the places of their own tick labels."""

import io
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageColor
from reading import DAY, flat, needs, pdf_text, pdf_words

from reportgen.report.blocks import Document, Figure, Section
from reportgen.report.figures.panels import BLUE, INK, PALE, VERMILION, Chart, Forest, Heatmap, Interval
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render
from reportgen.stats.plots.plot import Band, Bars, Boxes, Density, Mark, Plot, Points

pytestmark = needs("pdftoppm")
SCALE = 3
X, Y = np.array([10.0, 20, 50]), np.array([100.0, 400, 500])
CORNERS = Points(np.array([10.0, 50]), np.array([100.0, 500]))


class Page:
    """Some panels as a report's PDF shows them."""

    def __init__(self, folder, *panels):
        document = Document("", [Section("s", "", [Figure("", panels)])], Words("en"), DAY, contents=False)
        self.path = folder / "figure.pdf"
        self.path.write_bytes(render(document, Theme(), [".pdf"])[".pdf"])
        self.words = {word: ((left + right) / 2, top + 5.2) for word, _, left, right, top in pdf_words(self.path)}
        png = subprocess.run(["pdftoppm", "-png", "-r", str(72 * SCALE), self.path], capture_output=True).stdout
        self.pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), float)

    def near(self, across, down, offset=0):
        """The pixels under the label `across` and level with the label `down`."""
        x, y = round(SCALE * self.words[across][0]), round(SCALE * (self.words[down][1] + offset))
        return self.pixels[y - 3 : y + 4, x - 3 : x + 4].reshape(-1, 3)

    def shows(self, color, across, down, offset=0):
        return np.abs(self.near(across, down, offset) - ImageColor.getrgb(color)).max(axis=1).min() < 32


@pytest.mark.parametrize(
    ("plot", "color"),
    [
        (Plot(points=Points(X, Y)), BLUE),
        (Plot(stems=Points(X, Y)), BLUE),
        (Plot(band=Band(X, Y - 30, Y, Y + 30)), BLUE),
        (Plot(points=CORNERS, line=Points(X, Y)), INK),
        (Plot(points=CORNERS, trend=Points(X, Y)), VERMILION),
        (Plot(points=CORNERS, marks=(Mark(20, 400, "far"),)), VERMILION),
    ],
    ids=["points", "stems", "band", "line", "trend", "marks"],
)
def test_a_chart_draws_its_data_where_the_axes_say(tmp_path, plot, color):
    page = Page(tmp_path, Chart(plot, "x", "y", height=220))
    assert page.shows(color, "20", "400")
    assert not page.shows(color, "40", "200")


def test_a_histogram_draws_each_bar_to_its_height(tmp_path):
    page = Page(tmp_path, Chart(Plot(bars=Bars(np.array([10.0, 30, 50]), np.array([500, 200]))), "x", "y"))
    assert page.shows(PALE, "20", "400", offset=5)
    assert page.near("40", "400", offset=5).min() == 255


def test_a_density_is_darkest_where_the_rows_are(tmp_path):
    page = Page(tmp_path, Chart(Plot(density=Density(np.array([[0, 0], [900, 0]]), (10, 50, 100, 500))), "x", "y"))
    assert page.shows("#174a73", "20", "400")
    assert page.near("20", "200", offset=5).min() == page.near("40", "400", offset=5).min() == 255


def test_each_box_stands_over_its_level_with_a_line_at_its_median(tmp_path):
    boxes = Boxes(np.array([[100.0, 150, 200, 250, 300], [300, 350, 400, 450, 500]]))
    page = Page(tmp_path, Chart(Plot(boxes=boxes, categories=("low", "high")), "x", "y"))
    assert page.shows(INK, "low", "200")
    assert page.shows(INK, "high", "400")
    assert not page.shows(INK, "low", "400")


def test_a_coefficient_plot_draws_each_interval_in_its_row(tmp_path):
    intervals = [Interval(0, 0, 25, 40, 55), Interval(1, 0, -4, 10, 24)]
    page = Page(tmp_path, Forest(["first", "second"], ["M"], intervals, "x", 480, 100, 60))
    ticks = ("0", "20", "30", "50")
    assert [page.shows(BLUE, tick, "first") for tick in ticks] == [False, False, True, True]
    assert [page.shows(BLUE, tick, "second") for tick in ticks] == [True, True, False, False]
    # The marker is filled only where the interval leaves out zero.
    assert page.shows(BLUE, "40", "first", offset=1.5)
    assert page.near("10", "second")[24].min() > 240


@pytest.mark.parametrize("annotated", [True, False])
def test_a_heatmap_is_blue_for_positive_and_orange_for_negative_in_the_named_cell(tmp_path, annotated):
    heatmap = Heatmap(["b", "c"], ["p", "q"], [[1.0], [-1.0, 0.0]], (60, 40), (30, 20), 200, False, annotated)
    page = Page(tmp_path, heatmap)
    assert page.shows(BLUE, "p", "b", offset=10)
    assert page.shows(VERMILION, "p", "c", offset=10)
    assert page.near("q", "b").min() == 255
    if annotated:
        assert page.words["0.00"] == pytest.approx((page.words["q"][0], page.words["c"][1]), abs=1)


def test_each_panel_takes_its_own_place(tmp_path):
    page = Page(tmp_path, *(Chart(Plot(), name, "y") for name in ("left", "right", "below")))
    assert page.words["left"][0] == pytest.approx(page.words["below"][0], abs=1)
    assert page.words["left"][0] < page.words["right"][0]
    assert page.words["left"][1] < page.words["below"][1]


def test_a_label_in_a_script_that_the_font_lacks_is_drawn_in_one_that_has_it(tmp_path):
    # matplotlib brings DejaVu, which has Armenian.
    page = Page(tmp_path, Chart(Plot(), "Հայերեն (kg)", "y"))
    assert "LastResort" not in subprocess.run(["pdffonts", page.path], capture_output=True, text=True).stdout
    assert "Հայերեն (kg)" in flat(pdf_text(page.path))

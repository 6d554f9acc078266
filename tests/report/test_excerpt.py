"""One table or figure alone, and the column groups and label that a paper's table has."""

import io
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import docx
import numpy as np
import openpyxl
import pikepdf
import pytest
from PIL import Image
from reading import DAY, document, flat, needs, pdf_text, pdf_words

from reportgen.report.blocks import Cell, ColumnGroup, Document, Figure, Line, Section, Table
from reportgen.report.figures.panels import Chart
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.excerpt import render_excerpt
from reportgen.report.writers.html import render_html
from reportgen.report.writers.table_layout import groups_over
from reportgen.stats.plots.plot import Plot, Points

TABLE = Table(
    "models",
    "Demand",
    ["", "A", "B", "C"],
    [Line([Cell("price"), *(Cell(f"{value}", value) for value in (1.5, 2.5, 3.5))])],
    label="Table 5",
    groups=[ColumnGroup("OLS", range(1, 3)), ColumnGroup("=IV&co", range(3, 4))],
    latex_label="tab:demand_1",
)
DOT = Plot(points=Points(np.array([1.0]), np.array([1.0])))
FIGURE = Figure("Caption", [Chart(DOT, name, "y") for name in ("left", "right", "below")], name="scatter")


def excerpt(name, suffix):
    section = Section("excerpt", "", [FIGURE if name == "scatter" else replace(TABLE, label="")])
    return render_excerpt(Document("", [section], Words("en"), DAY, template="excerpt.html.j2"), Theme(), suffix)


@pytest.mark.parametrize("suffix", [".tex", ".md", ".txt", ".html"])
def test_a_table_alone_has_its_caption_and_its_groups(suffix):
    text = excerpt("models", suffix).decode()
    assert all(word in text for word in ("Demand", "price", "OLS"))


@needs("pdflatex")
@needs("pdftotext")
def test_a_paper_can_refer_to_the_table_by_its_label(tmp_path):
    (tmp_path / "table1.tex").write_bytes(excerpt("models", ".tex"))
    paper = r"\documentclass{article}\usepackage{booktabs}\begin{document}See \ref{tab:demand_1}.\input{table1}"
    (tmp_path / "paper.tex").write_text(paper + r"\end{document}")
    for _ in range(2):
        subprocess.run(["pdflatex", "-interaction=nonstopmode", "paper"], cwd=tmp_path, capture_output=True, check=True)
    assert "See 1." in flat(pdf_text(tmp_path / "paper.pdf"))
    assert_groups_stand_over_their_columns(tmp_path / "paper.pdf")


@needs("pdftotext")
def test_groups_stand_over_their_columns_in_a_pdf(tmp_path):
    (tmp_path / "t.pdf").write_bytes(excerpt("models", ".pdf"))
    assert_groups_stand_over_their_columns(tmp_path / "t.pdf")


def assert_groups_stand_over_their_columns(path):
    words = {word: ((left + right) / 2, top) for word, _, left, right, top in pdf_words(path)}
    assert words["A"][0] < words["OLS"][0] < words["B"][0] < words["=IV&amp;co"][0]
    assert words["OLS"][1] < words["A"][1]


def test_groups_span_their_columns_in_word_and_excel():
    rows = docx.Document(io.BytesIO(excerpt("models", ".docx"))).tables[0].rows
    assert [[cell.text for cell in row.cells] for row in rows[:2]] == [["", "OLS", "OLS", "=IV&co"], TABLE.header]
    sheet = openpyxl.load_workbook(io.BytesIO(excerpt("models", ".xlsx"))).active
    assert [str(cells) for cells in sheet.merged_cells.ranges] == ["B2:C2"]
    assert [sheet[at].value for at in ("B2", "D2", "C3", "C4")] == ["OLS", "=IV&co", "B", 2.5]
    assert sheet["D2"].data_type == "s"
    assert sheet.title == "Demand"


def test_groups_are_named_in_markdown_and_text():
    assert "|  | OLS: A | OLS: B | =IV&amp;co: C |" in excerpt("models", ".md").decode()
    assert excerpt("models", ".txt").decode().splitlines()[2:5] == [
        "           OLS      =IV&co",
        "        ─────────   ──────",
        "         A     B      C",
    ]


def test_each_part_of_a_wide_table_has_the_groups_of_its_own_columns():
    assert groups_over(TABLE, [0, 2, 3]) == [("", 1), ("OLS", 1), ("=IV&co", 1)]
    assert groups_over(replace(TABLE, groups=TABLE.groups[:1]), [0, 3]) == []


@needs("pdftotext")
def test_a_figure_is_one_picture_of_its_panels_in_each_format(tmp_path):
    (tmp_path / "f.pdf").write_bytes(excerpt("scatter", ".pdf"))
    words = {word: (left, top) for word, _, left, _, top in pdf_words(tmp_path / "f.pdf")}
    assert words["left"][0] < 240 < words["right"][0]
    assert words["left"][1] < 145 < words["below"][1]
    assert "Type 3" not in subprocess.run(["pdffonts", tmp_path / "f.pdf"], capture_output=True, text=True).stdout
    with pikepdf.open(tmp_path / "f.pdf") as pdf:
        assert [[float(side) for side in page.MediaBox] for page in pdf.pages] == [pytest.approx([0, 0, 479, 289])]
    assert ElementTree.fromstring(excerpt("scatter", ".svg")).get("width") == "479pt"
    pixels = np.asarray(Image.open(io.BytesIO(excerpt("scatter", ".png"))), int)
    assert pixels[..., 3].min() == 255
    blue = pixels[..., 2] - pixels[..., 0] > 80
    quarters = [part.any() for half in np.array_split(blue, 2) for part in np.array_split(half, 2, axis=1)]
    assert quarters == [True, True, True, False]


@pytest.mark.parametrize(("count", "figures"), [(3, 0), (30, 0), (31, 1)])
def test_correlations_are_shown_once(count, figures):
    frame = {f"x{at}": values for at, values in enumerate(np.random.default_rng(0).normal(size=(count, 40)))}
    made = document(frame | {"x1": -frame["x0"]}, "x0 ~ x2", sections=["correlation"], variables="all")
    assert len(made.figures) == figures
    if not figures:
        assert [cell.shade for cell in made.find("correlation").lines[1].cells[:3]] == pytest.approx([0, -1, 0])
        assert ".shade-10 { background: #eba373; }" in render_html(made, Theme())

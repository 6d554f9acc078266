import io
import itertools
import subprocess

import docx
import openpyxl
import pytest
from markdown_it import MarkdownIt
from reading import DAY, document, flat, needs, pdf_text, rows

from reportgen.report.blocks import Cell, Document, Line, Section, Table
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.exports.text import as_text
from reportgen.report.writers.render import render

LABEL = r"=SUM(A1) 50% & $x_1$ #2 {a} ~b^ \input{no} <i>|*y*</i> [z]"
# R: lm(y ~ x) gives 0.7714285714 (0.2099562637), with the interval 0.1884965 to 1.3543606.
DATA = {"y": [2, 4, 5, 4, 5, 7], "x": [1, 2, 3, 4, 5, 6], "g": ["*a", "[b]", "日本", "*a", "[b]", "日本"]}


def exported(suffix, **config):
    made = document(DATA, {"A": "y ~ x", "B": "y ~ x + g"}, labels={"x": LABEL}, source="Our survey", **config)
    return render(made, Theme(), [suffix])[suffix]


@needs("pdflatex")
@needs("pdftotext")
@pytest.mark.parametrize("language", ["en", "pt"])
def test_latex_compiles_alone_and_inside_a_paper(tmp_path, language):
    (tmp_path / "tables.tex").write_bytes(exported(".tex", language=language, diagnostics={"tests": "all"}))
    paper = r"\documentclass{article}\usepackage{booktabs}\begin{document}\input{tables}The end.\end{document}"
    (tmp_path / "paper.tex").write_text(paper)
    for name in ("tables", "paper"):
        run = subprocess.run(["pdflatex", "-interaction=nonstopmode", name], cwd=tmp_path, capture_output=True)
        assert run.returncode == 0, run.stdout[-1500:]
    text = flat(pdf_text(tmp_path / "paper.pdf", "-raw"))
    assert "=SUM(A1) 50% &" in text
    assert "The end." in text
    assert ("0.771" if language == "en" else "0,771") in text


def test_markdown_cells_read_back_as_the_users_text():
    tokens = MarkdownIt().enable("table").parse(exported(".md").decode())
    cells = [token for before, token in itertools.pairwise(tokens) if before.type == "td_open"]
    texts = ["".join(child.content for child in cell.children) for cell in cells]
    assert {LABEL, "0.771*", "(0.210)"} <= set(texts)
    assert not any(child.type in ("html_inline", "link_open") for cell in cells for child in cell.children)


def test_plain_text_aligns_on_the_decimal_mark():
    lines = exported(".txt", sections=["models"]).decode().splitlines()
    estimate, error = (next(line for line in lines if number in line) for number in ("0.771*", "(0.210)"))
    assert estimate.startswith(LABEL)
    assert estimate.index(".771") == error.index(".210")


def test_word_holds_real_tables():
    file = docx.Document(io.BytesIO(exported(".docx", sections=["models"])))
    cells = [[cell.text for cell in row.cells] for row in file.tables[0].rows]
    assert cells[0] == ["", "A", "B"]
    assert cells[3][:2] == [LABEL, "0.771*"]
    assert any("Source: Our survey" in paragraph.text for paragraph in file.paragraphs)


def test_excel_holds_numbers_as_numbers_and_no_formula():
    book = openpyxl.load_workbook(io.BytesIO(exported(".xlsx", table={"under": "interval"})))
    label, estimate = book.active["A6"], book.active["B6"]
    assert (label.value, label.data_type) == (LABEL, "s")
    assert [book.active[f"B{row}"].value for row in (6, 7, 8)] == pytest.approx([0.7714285714, 0.1884965, 1.3543606])
    assert '0.000"*"' in estimate.number_format
    assert not any(cell.data_type == "f" for sheet in book for row in sheet.iter_rows() for cell in row)


def exported_with_long_labels(suffix):
    labels = {"x": "Distance to the nearest four-year college, in miles", "w": "Tax revenue per head of the county"}
    data = DATA | {"w": [1, 3, 2, 6, 4, 9], "p": [2, 1, 4, 4, 7, 6]}
    models = {"A": "y ~ p", "B": "y ~ p + x", "C": "y ~ p + w", "IV": "y ~ 1 | p ~ x + w"}
    made = document(data, models, labels=labels, sections=["models"])
    return render(made, Theme(), [suffix])[suffix]


@needs("pdflatex")
def test_a_list_of_instruments_wraps_and_the_table_fits_a_papers_text(tmp_path):
    (tmp_path / "tables.tex").write_bytes(exported_with_long_labels(".tex"))
    paper = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}\input{tables}\end{document}"
    (tmp_path / "paper.tex").write_text(paper)
    for name in ("tables", "paper"):
        run = subprocess.run(["pdflatex", "-interaction=nonstopmode", name], cwd=tmp_path, capture_output=True)
        assert run.returncode == 0
        assert b"Overfull \\hbox" not in run.stdout


def test_a_list_of_instruments_does_not_split_the_plain_text():
    lines = exported_with_long_labels(".txt").decode().splitlines()
    assert ["A", "B", "C", "IV"] in [line.split() for line in lines]


def test_latex_has_a_sign_for_everything_that_the_tables_say():
    model = {"formula": "log(y) ~ x", "scenarios": {"More": {"x": "x + 1"}}, "hypotheses": ["x = 0"], "effects": True}
    made = document(DATA, {"M": model})
    source = render(made, Theme(), [".tex"])[".tex"].decode()
    assert r"$\rightarrow$" in source
    assert "[U+" not in source
    assert made.title == "Regression analysis of y"
    assert rows(made, "hypotheses")[0][-1] == "Rejected"


def test_word_sets_the_statistics_apart_from_the_coefficients():
    table = docx.Document(io.BytesIO(exported(".docx", sections=["models"]))).tables[0]
    spaced = [row.cells[0].text for row in table.rows if row.cells[0].paragraphs[0].paragraph_format.space_before]
    assert spaced == ["Observations (N)"]


def test_a_cell_that_spans_starts_under_its_own_column_in_each_part_of_wide_text():
    lines = [Line([Cell("a"), *(Cell("12345.6", 12345.6) for _ in range(4))])]
    lines.append(Line([Cell("b"), Cell("1.0", 1.0), Cell("2.0", 2.0), Cell("not run")]))
    text = as_text(Table("tests", "Tests", ["", "A", "B", "C", "D"], lines), ".", page=21)
    assert [line for line in text.splitlines() if line.startswith("b")] == ["b       1.0       2.0", "b   not run"]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (Cell("1985.5", 1985.5), "0.0"),
        (Cell("1,985.5", 1985.5), "#,##0.0"),
        (Cell("<0.01†", 0.0), '"<0.01†"'),
        (Cell(">99.9%", 0.99999), '">99.9%"'),
    ],
)
def test_excel_shows_a_year_and_a_bound_as_the_report_does(cell, shown):
    # In ECMA-376's number formats, #,##0 adds a thousands mark and quoted text stands as it is.
    table = Table("models", "T", ["", "A"], [Line([Cell("x"), cell])])
    made = Document("", [Section("models", "", [table])], Words("en"), DAY)
    written = openpyxl.load_workbook(io.BytesIO(render(made, Theme(), [".xlsx"])[".xlsx"])).active["B3"]
    assert (written.value, written.number_format) == (cell.value, shown)


@needs("pdflatex")
@needs("pdftotext")
def test_latex_does_not_join_hyphens_into_a_dash(tmp_path):
    made = document(DATA, "y ~ x", labels={"x": "a--b---c"}, sections=["models"])
    (tmp_path / "tables.tex").write_bytes(render(made, Theme(), [".tex"])[".tex"])
    subprocess.run(["pdflatex", "-interaction=nonstopmode", "tables"], cwd=tmp_path, capture_output=True, check=True)
    assert "a--b---c" in pdf_text(tmp_path / "tables.pdf")

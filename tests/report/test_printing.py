"""Where a PDF puts things, and how it is tagged."""

import http.server
import os
import re
import subprocess
import sys
import threading

import numpy as np
import pikepdf
import pytest
from reading import DAY, needs, pdf_text, pdf_words

from reportgen.report.blocks import (
    Cell,
    Document,
    Equations,
    Evidence,
    Figure,
    Heading,
    Line,
    Paragraph,
    Section,
    Table,
)
from reportgen.report.figures.panels import Chart
from reportgen.report.metrics import width
from reportgen.report.notation import matrix
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers import pdf as engine
from reportgen.report.writers.render import render
from reportgen.stats.plots.plot import Plot

pytestmark = needs("pdftotext")
NUMBERS = ["−5,780.8***", "(305.81)", "0.759", "342", "12.5*"]
TABLE = Table("models", "Estimates", ["Term", "Full"], [Line([Cell("row"), Cell(text, 1.0)]) for text in NUMBERS])


@pytest.fixture
def printed(tmp_path):
    def printed(*blocks, **theme):
        document = Document("Title", [Section("s", "Section", blocks)], Words("en"), DAY)
        (tmp_path / "r.pdf").write_bytes(render(document, Theme(**theme), [".pdf"])[".pdf"])
        return tmp_path / "r.pdf"

    return printed


def tags(element, kind):
    found = [element] if element.get("/S") == f"/{kind}" else []
    children = element.get("/K", [])
    for child in children if isinstance(children, list | pikepdf.Array) else [children]:
        if isinstance(child, pikepdf.Dictionary):
            found += tags(child, kind)
    return found


def test_a_column_of_numbers_lines_up_on_the_decimal_mark(printed):
    lefts = {word: left for word, _, left, _, _ in pdf_words(printed(TABLE))}
    marks = [lefts[text] + 8.5 * width(text.partition(".")[0]) for text in NUMBERS]
    assert max(marks) - min(marks) < 0.7


def test_a_matrix_keeps_its_rows_and_columns_in_order_and_its_decimals_in_line(printed):
    values = np.array([[11.5, -12.25, 13], [2100.5, 2.25, 23]])
    words = pdf_words(printed(Equations([[matrix(values, Words("en").numerals)]])))
    entries = sorted((round(top), left, word, right) for word, _, left, right, top in words)
    entries = [entry for entry in entries if entry[2] in ("11.5", "−12.25", "13", "2100.5", "2.25", "23")]
    assert [word for _, _, word, _ in entries] == ["11.5", "−12.25", "13", "2100.5", "2.25", "23"]
    rights = [right for *_, right in entries]
    assert rights[:3] == pytest.approx(rights[3:], abs=0.7)


def test_a_table_is_tagged_cell_by_cell_with_its_headers(printed):
    with pikepdf.open(printed(TABLE)) as pdf:
        assert pdf.Root.MarkInfo.Marked
        assert pdf.Root.Lang == "en"
        (table,) = tags(pdf.Root.StructTreeRoot, "Table")
        header, *rows = tags(table, "TR")
        assert [[str(cell.S) for cell in row.K] for row in rows] == [["/TH", "/TD"]] * len(NUMBERS)
        assert list(rows[2].K[1].A.Headers) == [rows[2].K[0].ID, header.K[1].ID]


def test_every_figure_has_a_description_and_its_drawing_lies_inside_its_tag(printed):
    histogram = Table("descriptives", "", ["a", "b"], [Line([Cell("x"), Cell(bars=(1, 0, 3))])])
    figure = Figure("Residuals", [Chart(Plot(), "Age", "Wage"), Chart(Plot(), "Size", "Wage")])
    with pikepdf.open(printed(histogram, figure)) as pdf:
        figures = tags(pdf.Root.StructTreeRoot, "Figure")
        assert [str(one.Alt) for one in figures] == ["Histogram", "Residuals · Wage · Age", "Residuals · Wage · Size"]
        drawn, page = {}, pdf.pages[0]
        for operands, operator in pikepdf.parse_content_stream(page, "BDC Do"):
            if str(operator) == "BDC":
                mark = operands[1].MCID
            else:
                drawn[mark] = page.Resources.XObject[operands[0]].Subtype
        assert drawn == {one.K[0]: "/Form" for one in figures[1:]}


def test_printing_leaves_no_temporary_files(tmp_path):
    config = {"data": {"values": {"y": [2, 4, 5, 4], "x": [1, 2, 3, 4]}}, "models": {"M": "y ~ x"}}
    (scratch := tmp_path / "scratch").mkdir()
    code = f"import gc, reportgen; gc.disable(); reportgen.build({config}, output='r.pdf'); gc.freeze()"
    settings = os.environ | {"TMPDIR": str(scratch)}
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr, list(scratch.iterdir())) == (0, "", [])


def table(name, rows):
    return Table(name, name, ["", "b"], [Line([Cell(f"{name}{row}"), Cell("1", 1)]) for row in range(rows)])


def figure(name, height):
    return Figure(name, [Chart(Plot(), "x", "y", 480, height)])


def pages_of(path):
    return {word: page for word, page, *_ in pdf_words(path)}


def fullness(path):
    """For each page but the last, the share of its text area down to its lowest word."""
    words = [(page, top) for _, page, _, _, top in pdf_words(path) if top < 784]
    return [(max(top for page, top in words if page == at) - 50) / 722 for at in range(words[-1][0])]


@pytest.mark.parametrize("rows", [20, 40, 47, 51])
def test_a_table_that_fits_on_a_page_stays_whole_and_with_its_heading(printed, rows):
    pages = pages_of(printed(figure("F", 450), Heading("Heading"), table("t", rows)))
    assert pages["Heading"] == pages["t0"] == pages[f"t{rows - 1}"] == 1


def test_a_table_whose_wrapped_rows_outgrow_a_page_leaves_no_heading_behind(printed):
    lines = [Line([Cell(f"t{row} " + "long name " * 25), Cell("1", 1)]) for row in range(35)]
    pages = pages_of(printed(figure("F", 200), Heading("Heading"), Table("t", "Caption", ["", "b"], lines)))
    assert pages["Heading"] == pages["Caption"] == pages["t0"] == 0 < pages["t34"]


def test_a_longer_table_starts_at_once_and_repeats_its_header(printed):
    words = pdf_words(printed(figure("F", 300), table("t", 90)))
    assert {word: page for word, page, *_ in words}["t0"] == 0
    assert [page for word, page, *_ in words if word == "b"] == [0, 1, 2]


def test_a_figure_moves_up_into_the_space_that_a_table_leaves(printed):
    pages = pages_of(printed(figure("A", 600), figure("B", 300), Heading("H"), table("t", 35), figure("C", 250)))
    assert [pages[word] for word in ("B", "H", "C", "t0")] == [1, 1, 1, 2]


@pytest.mark.parametrize("style", ["", "td { color: red }"], ids=["built in", "styled"])
def test_earlier_pages_share_the_space_that_a_table_leaves(printed, style):
    path = printed(figure("A", 600), *(table(name, 6) for name in "cdefghij"), table("t", 40), style=style)
    assert len(fullness(path)) == 3
    assert min(fullness(path)) > 0.66


def test_pages_after_a_long_table_still_share_space(printed):
    short = (table(name, 6) for name in "cdefghi")
    path = printed(table("a", 105), *short, table("t", 40))
    assert min(fullness(path)) > 0.66


def test_the_contents_read_down_and_a_finding_links_to_its_table(tmp_path):
    brief = Section("summary", "Brief", [Paragraph("So.", evidence=Evidence("t"))])
    sections = [brief, *(Section(name, name * 3, [table(name, 30)]) for name in "pqrst")]
    (tmp_path / "r.pdf").write_bytes(render(Document("T", sections, Words("en"), DAY), Theme(), [".pdf"])[".pdf"])
    words = [word for word in pdf_words(tmp_path / "r.pdf") if word[1] == 0]
    listed = {word: (round(left), top) for word, _, left, _, top in sorted(words, key=lambda word: -word[4])}
    names = [name * 3 for name in "pqrst"]
    assert sorted(names, key=listed.get) == names
    with pikepdf.open(tmp_path / "r.pdf") as pdf:
        target = pikepdf.NameTree(pdf.Root.Names.Dests)[str(pdf.pages[0].Annots[0].Dest)]
        assert pikepdf.Page(target[0]).index == pages_of(tmp_path / "r.pdf")["t0"]


@pytest.fixture
def no_pango(monkeypatch):
    monkeypatch.setattr(engine, "prepare", lambda: False)


@needs("chromium")
def test_a_browser_prints_the_same_page_with_its_figures_and_tags(printed, request):
    blocks = TABLE, Figure("Residuals", [Chart(Plot(), "Age", "Wage")])
    style = "figcaption { margin-left: 100pt }"
    expected = {word: (left, top) for word, _, left, _, top in pdf_words(printed(*blocks, style=style))}
    request.getfixturevalue("no_pango")
    path = printed(*blocks, style=style)
    found = {word: (left, top) for word, _, left, _, top in pdf_words(path)}
    for word in ("Estimates", "Age", *NUMBERS):
        assert found[word] == pytest.approx(expected[word], abs=6)
    with pikepdf.open(path) as pdf:
        assert "Skia" in str(pdf.docinfo.Producer)
        assert "Residuals · Wage · Age" in [one.get("/Alt") for one in tags(pdf.Root.StructTreeRoot, "Figure")]
        assert len(tags(pdf.Root.StructTreeRoot, "TD")) == len(NUMBERS)
    assert path.read_bytes() == printed(*blocks, style=style).read_bytes()


@needs("chromium")
def test_a_browser_fetches_nothing_whatever_the_template_names(printed, no_pango, tmp_path):
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (other := tmp_path / "other.html").write_text("elsewhere")
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        template = (
            f'<meta http-equiv="refresh" content="0;url={other.as_uri()}"><p>ours</p>'
            f'<img src="http://127.0.0.1:{server.server_port}/logo.png"><iframe src="{other.as_uri()}"></iframe>'
        )
        words = pages_of(printed(entry="t", templates=(("t", template),)))
        server.shutdown()
    assert (asked, "ours" in words, "elsewhere" in words) == ([], True, False)


@pytest.fixture
def layouts(monkeypatch):
    """WeasyPrint's documents, one for each time that it lays pages out."""
    assert engine.prepare()
    import weasyprint

    made, lay_out = [], weasyprint.HTML.render

    def counted(*arguments, **options):
        made.append(lay_out(*arguments, **options))
        return made[-1]

    monkeypatch.setattr(weasyprint.HTML, "render", counted)
    return made


@pytest.mark.parametrize("style", ["", "td { line-height: 2 }"], ids=["built in", "styled"])
def test_the_contents_give_each_sections_page(style, tmp_path):
    rows = {"p": 25, "q": 120, "r": 3, "s": 30}
    sections = [Section(name, name * 3, [table(name, count)]) for name, count in rows.items()]
    document = Document("T", sections, Words("en"), DAY)
    (tmp_path / "r.pdf").write_bytes(render(document, Theme(style=style), [".pdf"])[".pdf"])
    pages, text = pages_of(tmp_path / "r.pdf"), pdf_text(tmp_path / "r.pdf", "-layout")
    assert [int(re.search(rf"{name * 3} +(\d+)", text)[1]) for name in rows] == [pages[f"{name}0"] + 1 for name in rows]
    assert style or min(fullness(tmp_path / "r.pdf")) > 0.66


def test_pages_that_are_full_enough_are_laid_out_once(printed, layouts):
    assert min(fullness(printed(*(table(name, 6) for name in "abcdefghijkl")))) > 0.66
    assert len(layouts) == 1


@pytest.mark.parametrize("seed", range(4))
def test_evening_out_adds_no_page_and_keeps_every_row_in_order(seed, printed, layouts):
    sizes = dict(zip("pqrstu", np.random.default_rng(seed).choice([3, 8, 25, 38, 70], 6), strict=True))
    words = sorted(pdf_words(printed(*(table(*one) for one in sizes.items()))), key=lambda word: (word[1], word[4]))
    rows = [word for word, *_ in words if re.fullmatch(r"[p-u]\d+", word)]
    assert rows == [f"{name}{row}" for name, count in sizes.items() for row in range(count)]
    assert len(layouts[-1].pages) == len(layouts[0].pages)


@pytest.mark.parametrize(("last", "page"), [(table("t", 6), 1), (figure("t", 90), 0)], ids=["table", "figure"])
def test_the_provenance_takes_a_table_to_its_page_but_no_figure(last, page, tmp_path):
    closing = Section("provenance", "Provenance", [Paragraph("Made so.")] * 5)
    sections = [Section("s", "Section", [figure("A", 200), figure("B", 200), last]), closing]
    (tmp_path / "r.pdf").write_bytes(render(Document("T", sections, Words("en"), DAY), Theme(), [".pdf"])[".pdf"])
    pages = pages_of(tmp_path / "r.pdf")
    assert [pages[word] for word in ("B", "t", "Provenance")] == [0, page, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="only there does Python search with gcc and ld")
def test_loading_weasyprint_runs_no_program_and_leaves_the_search_for_libraries_as_it_was():
    program = """
import ctypes.util, sys
from reportgen.report.writers import pdf
search, started = ctypes.util.find_library, []
sys.addaudithook(lambda event, details: event == "subprocess.Popen" and started.append(details))
assert pdf.prepare() and not started and ctypes.util.find_library is search
"""
    subprocess.run([sys.executable, "-c", program], check=True)

"""The HTML in Chromium: on a phone, copied, printed and followed."""

import base64
import re
import shutil

import numpy as np
import pytest
from reading import DAY, ROOT, flat, needs, pdf_text, pdf_words

from reportgen import build
from reportgen.report.blocks import (
    Cell,
    Document,
    Equations,
    Evidence,
    Fact,
    Facts,
    Figure,
    Line,
    Markdown,
    Paragraph,
    Section,
    Table,
)
from reportgen.report.figures.panels import Forest, Interval
from reportgen.report.notation import matrix
from reportgen.report.theme import Theme
from reportgen.report.words import Words
from reportgen.report.writers.render import render

pytestmark = needs("chromium")
PHONE = {"width": 360, "height": 700}
MODELS = Table(
    "models",
    "Estimates",
    ["", "Simple\nwage", "Full\nlog(wage)"],
    [
        Line([Cell("Intercept"), Cell("−5,780.8***", -5780.83), Cell("1.20×10⁻⁷", 1.2e-7)]),
        Line([Cell(), Cell("(305.8)", 305.81), Cell("[−1,000.5, 2.10]", -1000.5, 2.1)], "under"),
        Line([Cell("Sex")], "group"),
        Line([Cell("=male"), Cell(), Cell("0.759†", 0.7591)], indented=True),
    ],
    label="Table 1",
)
WIDE = Table("wide", "", ["", *"abcdefgh"], [Line([Cell("Row name"), *[Cell("1,234.567", 1234.567)] * 8])])
FOREST = Figure("Effects", [Forest(["工资"], ["M"], [Interval(0, 0, 1, 2, 3)], "x", 480, 60, 50)], name="effects")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def show(browser, tmp_path):
    def show(*blocks, language="en", document=None, **settings):
        sections = [Section(name, name.title(), [Paragraph("text " * 400)]) for name in "bcde"]
        made = Document("Title", [Section("summary", "A", blocks), *sections], Words(language), DAY, **document or {})
        (tmp_path / "r.html").write_bytes(render(made, Theme(), [".html"])[".html"])
        page = browser.new_page(**{"locale": "en-US"} | settings)
        page.goto((tmp_path / "r.html").as_uri())
        return page

    return show


def paste(page, start, end=None):
    """Copy from one element to another with the keyboard. Returns what is pasted as text, and as HTML, in cells."""
    page.evaluate(
        """([start, end]) => {
            const last = [...document.querySelectorAll(end)].pop();
            getSelection().setBaseAndExtent(document.querySelector(start), 0, last, last.childNodes.length);
            addEventListener("paste", ({clipboardData}) => {
                window.pasted = ["text/plain", "text/html"].map(type => clipboardData.getData(type));
            });
            document.body.append(document.createElement("textarea"));
        }""",
        [start, end or start],
    )
    page.keyboard.press("Control+C")
    page.focus("textarea")
    page.keyboard.press("Control+V")
    text, html = page.evaluate("pasted")
    rows = [re.findall("<td[^>]*>(.*?)</td>", row) for row in re.findall("<tr.*?</tr>", html)]
    return [line.split("\t") for line in text.splitlines()], rows


@pytest.mark.parametrize("selected", [("table.ruled",), ("thead th + th", "tbody td")], ids=["whole", "dragged"])
def test_a_copied_table_gives_each_number_its_own_cell_as_a_number(show, selected):
    text, html = paste(show(MODELS), *selected)
    assert text == html
    assert text == [
        ["", "Simple wage", "Full log(wage)"],
        ["Intercept", "-5780.8", "1.20E-7"],
        ["", "305.8", "-1000.5"],
        ["", "", "2.10"],
        ["Sex", "", ""],
        ["'=male", "", "0.759"],
    ]


def test_a_table_copied_with_its_caption_keeps_its_cells(show):
    text, _ = paste(show(MODELS), "figure")
    assert text[0] == ["Table 1. Estimates"]
    assert ["Intercept", "-5780.8", "1.20E-7"] in text


def test_one_number_is_copied_alone_and_prose_as_it_is(show):
    assert paste(show(MODELS), "tr:first-child td:nth-child(2)")[0] == [["-5780.8"]]
    assert paste(show(Paragraph("−1.5*"), MODELS), "#summary p")[0] == [["−1.5*"]]


@pytest.mark.parametrize(("locale", "mark"), [("es-ES", ","), ("en-US", ".")])
@pytest.mark.parametrize("selected", [".matrix table", ".equations"])
def test_a_copied_matrix_has_the_decimal_mark_of_the_readers_computer(show, locale, mark, selected):
    equations = Equations([[matrix([[1.5, -2000.25], [3, 4e-9]], Words("es").numerals)]])
    text, html = paste(show(equations, language="es", locale=locale), selected)
    assert text == html == [[f"1{mark}5", f"-2000{mark}25"], ["3", "4E-9"]]


def test_findings_link_to_their_evidence_and_sections_to_the_contents(show):
    facts = Facts([Fact("a", "text", evidence=Evidence("effects")), Fact("b", "text", evidence=Evidence("gone"))])
    claims = [Paragraph("text", evidence=Evidence(name)) for name in ("models", "e")]
    page = show(*claims, facts, MODELS, FOREST, document={"tab_title": "North", "index": "index.html"})
    targets = []
    for link in page.locator(".evidence").all():
        link.click()
        targets.append((link.inner_text(), page.locator(":target").locator("figcaption, h2").inner_text()))
    assert targets == [("Table\u00a01", "Table 1. Estimates"), ("E", "4\u2002E"), ("Effects", "Effects")]
    page.click("#e .back")
    assert page.locator(":target nav").bounding_box()["y"] < 100
    assert page.locator("section > .back").count() == 4
    assert (page.title(), page.get_attribute("header a", "href")) == ("North", "index.html")


def test_on_a_phone_what_is_cut_says_so_and_row_names_stay_in_view(show):
    wide = Equations([[matrix(np.full((2, 8), 1.234567), Words("en").numerals)]])
    small = Equations([[matrix([[1]], Words("en").numerals)]])
    page = show(WIDE, FOREST, wide, small, viewport=PHONE)
    page.wait_for_selector("[data-cut]")
    hints = "box => getComputedStyle(box, '::before').content.includes('Scroll sideways')"
    assert [box.evaluate(hints) for box in page.locator(".part, .panels, .equations").all()] == [True] * 3 + [False]
    page.locator(".part").first.evaluate("box => box.scrollLeft = 9999")
    assert page.locator("tbody th").first.bounding_box()["x"] == pytest.approx(16, abs=1)
    assert page.locator("tbody td").first.bounding_box()["x"] < 0


def test_long_markdown_does_not_widen_a_phones_page(show):
    word = "x" * 200
    cells = "<td>column</td>" * 30
    html = f"<h1>{word}</h1><ul><li>{word}</li></ul><pre><code>{word}</code></pre><table><tr>{cells}</tr></table>"
    assert show(Markdown(html), viewport=PHONE).evaluate("document.documentElement.scrollWidth") == 360


def test_a_figure_leaves_a_script_that_the_font_lacks_to_the_browser(show):
    svg = base64.b64decode(show(FOREST).get_attribute("img", "src").partition(",")[2]).decode()
    assert re.findall("<text[^>]*>([^<]*)", svg) == ["工资"]


def test_the_html_fetches_nothing_and_fits_a_phone(browser, tmp_path):
    build(ROOT / "configs" / "regresion-por-matrices.yaml", output=tmp_path / "r.html")
    page, asked, logged = browser.new_page(viewport=PHONE), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: logged.append(message.text))
    page.goto((tmp_path / "r.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    images = page.evaluate("[...document.images].map(image => [image.alt.length, image.naturalWidth])")
    assert len(images) > 10
    assert all(alt and width for alt, width in images)
    assert [url for url in asked if not url.startswith("data:")] == [(tmp_path / "r.html").as_uri()]
    assert logged == []


@needs("pdftotext")
@pytest.mark.parametrize("viewport", [PHONE, {"width": 1200, "height": 800}], ids=["phone", "desktop"])
def test_printing_loses_no_digit(browser, tmp_path, viewport):
    build(ROOT / "configs" / "penguins.yaml", output=tmp_path / "r.html")
    page = browser.new_page(viewport=viewport)
    page.goto((tmp_path / "r.html").as_uri())
    numbers = page.locator("td.n").all_inner_texts()
    page.pdf(path=tmp_path / "r.pdf", prefer_css_page_size=True)
    words = pdf_words(tmp_path / "r.pdf")
    printed = set(pdf_text(tmp_path / "r.pdf", "-raw").split())
    assert len(numbers) > 200
    assert [number for number in numbers if number not in printed] == []
    assert max(right for _, _, _, right, _ in words) < 595 - 56
    assert "Scroll" not in flat(pdf_text(tmp_path / "r.pdf"))

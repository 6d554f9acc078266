"""The worksheet's page, in Chromium, as a student uses it."""

import shutil
import subprocess

import pytest
from classroom.pupils import BASIC, NUMBERS, asked, assign, by_statsmodels, config, data_of, grade, scores, table
from reading import needs

pytestmark = needs("chromium")
ESSAY = 'Más pobreza, "más" crímenes;\nsin embargo, despacio, y no siempre\n=no es causal.'
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    settings = config([*BASIC, "breusch_pagan", "interpretation"], language="es")
    assert assign(folder, settings, "id,name\n007,Ada\n008,Bo\n") == 0
    return folder


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def computer(browser, folder):
    """Makes a computer of its own, as a function that opens a tab on a student's worksheet."""
    contexts, faults = [], []

    def make(**options):
        contexts.append(context := browser.new_context(offline=True, **options))

        def tab(student="007", home=folder):
            page = context.new_page()
            page.on("console", lambda message: faults.append(message.text))
            page.on("pageerror", faults.append)
            page.goto((home / "hw/students" / student / "worksheet.html").as_uri())
            return page

        return tab

    yield make
    for context in contexts:
        context.close()
    assert faults == []


def box(page, name):
    return page.locator(f'[name="{name}"]')


def save(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def load(page, path):
    page.set_input_files("#file", path)
    page.wait_for_selector(f'#message:has-text("{path.name}")')


def test_answers_outlast_a_reload_and_the_saved_file_earns_full_marks_under_any_name(computer, folder, tmp_path):
    tab = computer()
    page, rows = tab(), asked(folder, "007", by_statsmodels(*data_of(folder, "007")))
    page.select_option("select", {"yes": "Sí", "no": "No"}[rows.pop("breusch_pagan_reject")])
    for name, value in rows.items():
        box(page, name).fill(f"{value:.5g}".replace(".", ",") if value else ESSAY)
    page.reload()
    assert page.inner_text("#progress") == "Respondidas: 32 de 32."
    saved = save(page, tmp_path)
    assert saved.name == "answers-007.csv"
    assert saved.read_bytes().startswith(b"\xef\xbb\xbf")
    assert "Guardado como answers-007.csv" in page.inner_text("#message")
    assert box(tab("008"), "sigma2").input_value() == ""
    saved.rename(tmp_path / "mi tarea.csv")
    assert grade(folder, tmp_path) == 0
    assert scores(folder) == {"007": 31, "008": None}
    assert table(folder / "hw/teacher/marks.csv")[0]["answer"] == ESSAY


def test_a_second_tab_neither_saves_stale_answers_nor_destroys_written_text(computer, tmp_path):
    tab = computer()
    first, second = tab(), tab()
    box(first, "interpretation").fill("Escrito en la primera.")
    box(first, "sigma2").fill("5")
    second.wait_for_selector('#progress:has-text("2 de 32")')
    box(second, "interpretation").press("End")
    second.keyboard.type(" Y más.")
    first.wait_for_selector('.printed:has-text("Y más")', state="attached")
    answers = {row["question"]: row["answer"] for row in table(save(first, tmp_path))}
    assert (answers["sigma2"], answers["interpretation"]) == ("5", "Escrito en la primera. Y más.")


def test_homeworks_that_differ_only_in_their_formula_keep_their_answers_apart(computer, tmp_path):
    tab = computer()
    for name, formula in {"level": "murder ~ poverty", "log": "murder ~ log(poverty)"}.items():
        (home := tmp_path / name).mkdir()
        assert assign(home, config(models={"M": formula}, assignment={"questions": ["sigma2"]}), "id\n007\n") == 0
        page = tab(home=home)
        assert box(page, "sigma2").input_value() == ""
        box(page, "sigma2").fill("5")


def test_a_pasted_matrix_fills_the_grid_and_one_that_does_not_fit_changes_nothing(computer):
    page = computer()()

    def values(topic):
        return [one.input_value() for one in page.locator(f'[name^="{topic}["]').all()]

    box(page, "xtx[2,2]").evaluate(PASTE, "1\t2,5\t3\r\n4\t5\t6\r\n7\t8\t9\r\n")
    box(page, "xtx_inverse[2,2]").evaluate(PASTE, " 1.5  -2\n 3   4e-05\n")
    box(page, "xty[1]").evaluate(PASTE, "7\t8\t9")
    box(page, "coefficients[1]").evaluate(PASTE, "1\n2\n3\n4")
    assert "mide 4 por 1" in page.inner_text("#message")
    page.reload()
    assert values("xtx") == ["1", "2,5", *"3456789"]
    assert values("xtx_inverse") == ["", "", "", "", "1.5", "-2", "", "3", "4e-05"]
    assert (values("xty"), values("coefficients")) == (["7", "8", "9"], ["", "", ""])


def test_saved_answers_move_to_another_computer_and_replace_nothing_unasked(computer, tmp_path):
    home, library = computer()(), computer()
    typed = {"xtx[1,2]": "-1,5", "interpretation": "-" + ESSAY}
    for name, text in typed.items():
        box(home, name).fill(text)
    saved = save(home, tmp_path)
    load(page := library(), saved)
    page.reload()
    assert {name: box(page, name).input_value() for name in typed} == typed

    load(other := library("008"), saved)
    assert "otro estudiante" in other.inner_text("#message")
    assert box(other, "xtx[1,2]").input_value() == ""

    # As a Spanish Excel saves it.
    saved.write_text(
        "question;answer\r\nxtx[1,2];2,5\r\ninterpretation;Así\r\nbreusch_pagan_reject;si\r\nid;7\r\n",
        encoding="cp1252",
    )
    with page.expect_event("dialog") as question:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.set_input_files("#file", saved)
    assert "reemplazarían: 2" in question.value.message
    assert box(page, "xtx[1,2]").input_value() == "-1,5"
    page.once("dialog", lambda dialog: dialog.accept())
    load(page, saved)
    assert [box(page, name).input_value() for name in typed] == ["2,5", "Así"]
    assert page.input_value("select") == "si"


def test_the_page_takes_for_a_number_just_what_the_marker_does(computer):
    field = box(computer()(), "sigma2")
    refused = {}
    for text in NUMBERS:
        field.fill(text)
        refused[text] = field.get_attribute("aria-invalid") == "true"
    assert refused == {text: value is None for text, value in NUMBERS.items()}


def test_clearing_asks_first_and_leaves_nothing_in_the_browser(computer):
    page = computer()()
    box(page, "sigma2").fill("5")
    page.click("#clear")
    assert box(page, "sigma2").input_value() == "5"
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#clear")
    assert (box(page, "sigma2").input_value(), page.evaluate("localStorage.length")) == ("", 0)


def test_boxes_are_labelled_in_the_class_language_and_a_phone_gets_a_number_pad_with_a_sign(computer):
    page = computer(viewport={"width": 375, "height": 700}, is_mobile=True, has_touch=True)()
    labels = [one.get_attribute("aria-label") for one in page.locator(".box").all()]
    assert len(set(labels)) == 32
    field = page.get_by_label("1. La matriz X′X, fila 2, columna 3")
    assert (field.get_attribute("name"), field.get_attribute("inputmode")) == ("xtx[2,3]", "decimal")
    field.fill("2,5")
    page.tap("#sign")
    assert field.input_value() == "-2,5"
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@needs("pdftotext")
def test_a_long_written_answer_is_saved_and_printed_whole_and_one_past_the_limit_says_so(computer, folder, tmp_path):
    page, essay = computer()(), "Una frase más, que ocupa buena parte de la línea.\n" * 120 + "Conclusión."
    box(page, "interpretation").fill(essay)
    page.pdf(path=tmp_path / "printed.pdf")
    printed = subprocess.check_output(["pdftotext", tmp_path / "printed.pdf", "-"], text=True)
    assert (printed.count("Una frase más,"), printed.count("Conclusión.")) == (120, 1)
    assert table(save(page, tmp_path))[-2]["answer"] == essay
    box(page, "interpretation").fill("Más. " * 7000)
    assert "demasiado larga" in page.inner_text("#message")
    save(page, tmp_path / "in")
    assert grade(folder, tmp_path / "in", "--afresh") == 0
    assert [row["problem"] for row in table(folder / "hw/teacher/review.csv")] == ["shortened"]

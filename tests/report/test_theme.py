"""Users' own templates, styles and text."""

import base64
import pickle
import re

import pytest
from reading import ROOT, flat, needs, pdf_text, pdf_words

from reportgen import build
from reportgen.config.load import load_spec
from reportgen.errors import ConfigError
from reportgen.report.theme import load_theme

CONFIG = "data: {values: {y: [2, 4, 5, 4, 5, 7], x: [1, 2, 3, 4, 5, 6]}}\nmodels: {M: y ~ x}\nsections: [summary]\n"
EXTENDS = '{% extends "report.html.j2" %}'


@pytest.fixture
def run(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    (tmp_path / "private.svg").write_text("<svg/>")

    def run(settings, suffix=".html", **files):
        for name, text in files.items():
            (folder / name.replace("_", ".")).write_text(text)
        (folder / "c.yaml").write_text(CONFIG + settings)
        build(folder / "c.yaml", output=folder / f"out{suffix}")
        return (folder / f"out{suffix}").read_bytes().decode(errors="replace")

    return run


@needs("pdftotext")
def test_the_example_template_adds_its_blocks_logo_and_paper(tmp_path):
    build(ROOT / "examples/branded/bulletin.yaml", output=[tmp_path / "r.pdf", tmp_path / "r.html"])
    text = flat(pdf_text(tmp_path / "r.pdf"))
    assert "goes with 20.0 g more body mass. Findings" in text
    assert "Source: Palmer Station LTER" in text
    assert 'width="612.0' in pdf_text(tmp_path / "r.pdf", "-bbox")
    assert max(right for _, _, _, right, _ in pdf_words(tmp_path / "r.pdf")) < 612 - 64
    logo = base64.b64encode((ROOT / "examples/branded/logo.svg").read_bytes()).decode()
    assert logo in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_theme_carries_its_files_with_it():
    spec = load_spec(ROOT / "examples/branded/bulletin.yaml")
    theme = pickle.loads(pickle.dumps(load_theme(spec, spec.template)))
    assert "data:image/svg+xml;base64" in dict(theme.templates)[theme.entry]
    assert "<em>species</em>" in theme.text["models"]


def test_a_template_may_share_the_built_in_name_and_include_others(run):
    template = EXTENDS + '{% block footer %}{% include "foot.j2" %}{% endblock %}'
    html = run("template: report.html.j2", report_html_j2=template, foot_j2="n is {{ results.models.M.fit.n }}")
    assert "n is 6" in html
    assert "Findings" in html


def test_markdown_is_rendered_but_html_and_jinja_in_it_stay_text(run):
    html = run('text: {summary: "**bold** <script>x</script> {{ 7*7 }}"}')
    assert "<strong>bold</strong> &lt;script&gt;x&lt;/script&gt; {{ 7*7 }}" in html


@pytest.mark.parametrize("address", ["https://example.invalid/logo.png", "../private.svg", "file:///private.svg"])
def test_nothing_outside_the_folders_is_fetched(run, address):
    message = "is not in the folder of the config or the template"
    with pytest.raises(ConfigError, match=message):
        run("template: t.j2", t_j2=EXTENDS + f'{{% block logo %}}<img src="{address}">{{% endblock %}}')
    with pytest.raises(ConfigError, match=message):
        run("style: s.css", s_css=f"h1 {{ background: url({address}) }}")
    with pytest.raises(ConfigError, match=message):
        run("template: t.j2", t_j2=f'<link rel=attachment href="{address}">')


def test_an_address_built_at_run_time_is_refused_in_the_pdf(run, tmp_path):
    template = f"""<img src="{{{{ '{(tmp_path / "private.svg").as_uri()}' }}}}">"""
    with pytest.raises(ConfigError, match="a report fetches nothing"):
        run("template: t.j2", ".pdf", t_j2=template)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("\n{% if %}", r"t\.j2:2: this is not valid Jinja"),
        ("\n\n{{ results.modles.M }}", r"t\.j2:3: the template failed: .*modles"),
        ("{{ results.clear() }}", r"t\.j2:1: the template failed: .*unsafe"),
        ('{% include "../private.svg" %}', 'there is no template "../private.svg"'),
        ('<img src="gone.png">', r"cannot read .*gone\.png"),
    ],
)
def test_a_faulty_template_is_a_located_error(run, template, message):
    with pytest.raises(ConfigError, match=message):
        run("template: t.j2", t_j2=template)


LOGO = "data:image/svg+xml;base64," + base64.b64encode(b"<svg/>").decode()


@pytest.mark.parametrize(
    "css",
    [
        "h1 { background: URL( 'my (1).svg' ) }",
        r"@media screen { h1 { background: url(my\ \(1\).svg) } }",
        'h1 { background: url("my%20(1).svg?v=2") } /* url(gone.png) */ h1::after { content: "url(gone.png)" }',
    ],
)
def test_a_style_sheet_is_read_as_a_browser_reads_it(run, css):
    assert LOGO in run("style: s.css", s_css=css, **{"my (1)_svg": "<svg/>"})


def test_an_imported_sheet_brings_its_own_files(run):
    html = run("style: s.css", s_css='@import "t.css";', t_css="h1 { background: url(l.svg) }", l_svg="<svg/>")
    assert base64.b64encode(f'h1 {{ background: url("{LOGO}") }}'.encode()).decode() in html


@needs("pdftotext")
def test_an_imported_sheet_applies(run, tmp_path):
    run("style: s.css", ".pdf", s_css='@import "t.css";', t_css='h1::after { content: " imported" }')
    assert "imported" in pdf_text(tmp_path / "project" / "out.pdf")


def test_a_template_keeps_its_jinja_round_the_files_that_it_names(run):
    template = EXTENDS + (
        "{% block head %}<style>{% if 1 < 2 %}h1 { background: url(l.svg) }{% endif %}</style>{% endblock %}"
        "{% block logo %}{# <img src=gone.png> #}<!-- <img src=gone.png> -->It's"
        "<img src='l.svg' {% if not pdf %}class=\"wide\"{% endif %} alt=\"{{ 'a' ~ 1 }}\">"
        '<p style="background: url(l.svg)">{% endblock %}'
    )
    html = run("template: t.j2", t_j2=template, l_svg="<svg/>")
    assert html.count(LOGO) == 3
    assert re.search(f'<img src="{re.escape(LOGO)}" +class="wide" +alt="a1">', html)

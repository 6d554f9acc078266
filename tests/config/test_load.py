from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reportgen.config.load import load_spec
from reportgen.config.output import Output
from reportgen.errors import ConfigError

SMALLEST = "data: d.csv\nmodels:\n  M: y ~ x\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(content, **options):
        Path("c.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_spec("c.yaml", **options)

    return load


def test_every_fault_is_listed_at_once_with_its_line(load):
    with pytest.raises(ConfigError) as caught:
        load(SMALLEST + "  M: y ~ z\n  N: {formula: y ~ x, se: HC9}\ntitel: T\nconfidence: 95\noutput: out.doc\n")
    lines = str(caught.value).splitlines()
    assert [line.split(": ")[0] for line in lines] == [f"c.yaml:{number}" for number in range(4, 9)]
    assert "given twice, first on line 3" in lines[0]
    assert lines[2] == 'c.yaml:6: unknown key "titel". Did you mean "title"?'


def test_a_scalar_is_what_its_key_expects(load):
    spec = load("data: d.csv\nvariables: [no, on, 010]\nmodels: {2020: no ~ on}\ntable: {stars: 1e-3}\n")
    assert (spec.variables, list(spec.models), spec.table.stars) == (("no", "on", "010"), ["2020"], (0.001,))


@pytest.mark.parametrize("path", [r"in\d.csv", "“in/d.csv”"])
def test_a_path_typed_on_windows_or_in_a_word_processor_is_understood(load, path):
    assert load(SMALLEST.replace("d.csv", path)).data.path == Path("in/d.csv")


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (SMALLEST.replace("data: ", "data:"), "c.yaml:1: .*space after the colon"),
        (SMALLEST + "filter: x > 1", "c.yaml:4: .*Indent it under data"),
        (SMALLEST + "se: HC3", "Indent it under a model"),
        (SMALLEST.replace("models", "model"), 'Did you mean "models"'),
        (SMALLEST.replace("d.csv", r'"in\new.csv"'), "single quotes"),
        (SMALLEST.replace("d.csv", "host=db password=secret"), r"^(?!.*secret).*data.url"),
    ],
)
def test_a_novices_slip_gets_its_own_advice(load, content, advice):
    with pytest.raises(ConfigError, match=advice):
        load(content)


def test_anchors_and_merges_share_settings(load):
    spec = load("data: d.csv\nmodels:\n  A: &a {formula: y ~ x, se: HC3}\n  B: {<<: *a, formula: y ~ z}\n")
    assert (spec.models["B"].se, spec.models["B"].formula.text) == ("HC3", "y ~ z")


@pytest.mark.parametrize(
    ("focus", "having", "lacking"),
    [("a:b", "b * a", "a + b"), ("a", "log(a)", "b | a"), ("a", "a + b", "a + b - a")],
)
def test_the_last_model_with_a_term_for_the_focus_is_diagnosed(load, focus, having, lacking):
    assert load(f"data: d.csv\nfocus: {focus}\nmodels: {{A: y ~ {having}, B: y ~ {lacking}}}").diagnosed == ("A",)


def test_paths_are_relative_to_the_config_and_the_command_line_replaces_them(tmp_path):
    (config := tmp_path / "c.yaml").write_text(SMALLEST + "output: r.pdf")
    spec = load_spec(config)
    assert (spec.data.path, spec.output) == (tmp_path / "d.csv", (Output(tmp_path / "r.pdf"),))
    spec = load_spec(config, data=Path("e.csv"), output=[Output(Path("s.html"))])
    assert (spec.data.path, spec.output) == (Path("e.csv"), (Output(Path("s.html")),))


def test_a_dict_is_read_like_yaml():
    spec = load_spec({"data": {"path": Path("d.csv"), "separator": "tab"}, "models": {"M": "y ~ x"}, "confidence": 0.9})
    assert (spec.data.separator, spec.confidence) == ("\t", 0.9)
    with pytest.raises(ConfigError, match='config: unknown key "modles"'):
        load_spec({"modles": {}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_config_may_be_saved_by_any_editor(load, encoding):
    content = "title: Educação\r\ndata:\xa0d.csv\r\nmodels:\r\n\xa0\xa0M: y ~ x\r\n"
    assert load(content.encode(encoding)).title == "Educação"


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("data: d.csv\nmodels:\n  M: [y ~ x\n", "c.yaml:3: this is not valid YAML"),
        ("models:\n\tM: y ~ x\n", "c.yaml:2: .*not tabs"),
        ("models:\n  M: `a b` ~ x\n", "c.yaml:2: .*Put quotes"),
        ("data:\n  filter: !is.na(x)\n", "c.yaml:2: .*Put quotes"),
        ("title: !!python/object/apply:os.getcwd []", "as a tag"),
        (SMALLEST + "---\n" + SMALLEST, "c.yaml:5: a second YAML document"),
        (SMALLEST + "diagnostics: {models: [N]}", 'c.yaml:4: .*no model "N"'),
        ("data: {path: d.csv, separator: ';;', encoding: hex}", "(?s)one character.*not an encoding"),
        ("data: {values: {y: [1, 2], x: [1]}}", "y has 2, x has 1"),
        ("data: {url: 'sqlite://'}", "url and query go together"),
        ("", '"models" is missing'),
        pytest.param("a: " + "[" * 40 + "]" * 40, "nests more than 30", id="nesting"),
        pytest.param(ALIASES, "aliases", id="aliases"),
        pytest.param(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]", "aliases", id="aliased text"),
        pytest.param("#" * 5_000_001, "5 MB at most", id="size"),
        pytest.param("".join(f"k{n}: 1\n" for n in range(80)), "and 32 more", id="faults"),
    ],
)
def test_a_bad_config_is_refused_with_its_place_and_the_remedy(load, content, message):
    with pytest.raises(ConfigError, match=message):
        load(content)


@pytest.mark.parametrize("content", ["data: {}", "data: {{url {}}}", "data:\n  header_line: {}"])
def test_a_misplaced_url_does_not_show_its_password(load, content):
    with pytest.raises(ConfigError) as caught:
        load(content.format("postgresql://me:hunter2@host/db") + "\nmodels: {M: y ~ x}")
    assert "hunter2" not in str(caught.value)


WORDS = st.sampled_from(
    [
        *("data", "models", "M", "formula", "se", "cluster", "table", "stars", "values", "path", "filter", "history"),
        *("y ~ x", "hypotheses", "output", "all", "diagnostics", "text", "1", "-1", "1e999", "null", "", "<<", "é"),
    ]
)
MARKS = st.sampled_from([": ", "\n", "\n  ", "\n    ", "- ", "[", "]", "{", "}", ", ", "&a ", "*a", "'", "? ", "\0"])
TREES = st.recursive(WORDS | st.none(), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner))


@settings(max_examples=200, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["", SMALLEST]), st.lists(WORDS | MARKS, max_size=20))
def test_any_text_gives_a_spec_or_an_error_that_names_the_file(load, start, pieces):
    try:
        assert load(start + "".join(pieces)).models
    except ConfigError as error:
        assert str(error).startswith("c.yaml")


@settings(deadline=None)
@given(st.dictionaries(WORDS, TREES, max_size=3))
def test_any_dict_gives_a_spec_or_a_config_error(config):
    try:
        assert load_spec({"data": "d.csv", "models": {"M": "y ~ x"}} | config).models
    except ConfigError as error:
        assert str(error).startswith("config")

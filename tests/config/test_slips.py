"""The mistakes that newcomers make in a config each get the words that mend them."""

import pytest

from reportgen.config.load import load_spec
from reportgen.errors import ConfigError

DATA, MODEL = "data: a.csv\n", "models:\n  A: y ~ x\n"
LONG = DATA + "models:\n  A:\n    formula: y ~ x\n"
SLIPS = [
    (DATA + MODEL + "    se: HC1\n", 'To give "A" more keys, move its value to the next line, indented, as formula:'),
    (DATA + "  filter: x > 1\n" + MODEL, "indented, as path:"),
    (DATA + MODEL + "  se: HC1\n", '"se" is a key of a model, and not its name'),
    (DATA + "models: y ~ x\n", "as name: y ~ x"),
    (DATA + "models: [y ~ x, y ~ z]\n", "as name: y ~ x"),
    (LONG + "    se: robust\n", 'Did you mean "HC1"?'),
    (LONG + "    se: cluster(firm)\n", "Or write {cluster: …}"),
    (LONG + "    family: binomial\n", 'Did you mean "logit"?'),
    ("data: {file: a.csv}\n" + MODEL, 'Did you mean "path"?'),
    ("data: {path: a.csv, join: b.csv}\n" + MODEL, 'data.join: "key" is missing'),
    (DATA + MODEL + "history: true\n", "Or write {keep: …}"),
    (DATA + MODEL + "labels: {x: Age, in years}\n", "put quotes round a value that holds a comma"),
]


@pytest.mark.parametrize(("text", "advice"), SLIPS)
def test_a_usual_slip_is_told_how_to_mend_it(text, advice, tmp_path):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(ConfigError) as raised:
        load_spec(tmp_path / "c.yaml")
    assert advice in str(raised.value)


def test_a_model_may_still_be_named_like_a_key(tmp_path):
    (tmp_path / "c.yaml").write_text(DATA + "models:\n  weights: y ~ x\n  effects: {formula: y ~ x}\n")
    assert list(load_spec(tmp_path / "c.yaml").models) == ["weights", "effects"]

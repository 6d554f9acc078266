import pytest

from reportgen.config.load import load_spec
from reportgen.errors import ConfigError

MODELS = {"Plain": "y ~ x", "Own": {"formula": "y ~ x", "se": "HC3"}, "Clear": {"formula": "y ~ x", "se": None}}
PANEL = {"path": "d.csv", "panel": "store", "time": "year"}


def kinds(**top):
    return [model.errors.kind for model in load_spec({"data": "d.csv", "models": MODELS, **top}).models.values()]


def test_a_models_own_value_replaces_a_default_and_null_clears_it():
    assert kinds(defaults={"se": "HC1"}) == ["HC1", "HC3", "classical"]


def test_a_panel_is_clustered_by_unit_unless_something_says_otherwise():
    assert kinds(data=PANEL) == ["cluster", "HC3", "cluster"]
    assert kinds(data=PANEL, defaults={"se": "classical"}) == ["classical", "HC3", "cluster"]
    assert kinds(data=PANEL, by="store") == ["classical", "HC3", "classical"]


@pytest.mark.parametrize("defaults", [{"effects": "perhaps"}, {"formula": "y ~ x"}, {"filter": "x >"}])
def test_a_fault_in_the_defaults_is_told_once(defaults):
    with pytest.raises(ConfigError, match=r"\Aconfig: defaults[^\n]*\Z"):
        kinds(defaults=defaults)


def test_a_default_that_a_model_rules_out_is_located_where_it_is_written(tmp_path):
    text = "data: d.csv\ndefaults:\n  select: both_aic\nmodels:\n  M: y ~ x | g\n"
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(ConfigError, match=r"c.yaml:3: models.M.select: select does not apply"):
        load_spec(tmp_path / "c.yaml")

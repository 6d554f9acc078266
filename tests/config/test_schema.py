import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from reportgen.config.load import load_spec
from reportgen.config.schema import schema_text
from reportgen.errors import ConfigError

VALIDATOR = Draft7Validator(json.loads(schema_text()))
SMALLEST = {"data": "d.csv", "models": {"M": "y ~ x"}}


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "config.schema.json"
    advice = "run: python -m reportgen.config.schema > docs/config.schema.json"
    assert published.read_text(encoding="utf-8") == schema_text(), advice
    Draft7Validator.check_schema(VALIDATOR.schema)


@pytest.mark.parametrize(
    "keys",
    [
        {"output": "r.pdf", "variables": "all", "history": 30, "title": 2026},
        {"output": ["r.pdf"], "variables": ["x"], "history": {"keep": 3}, "text": {"summary": "Ours."}},
        {"data": {"values": {"y": [1, None], "x": ["a", True]}, "missing": -99}},
        {"models": {"M": {"formula": "y ~ x", "se": {"cluster": "g"}, "hypotheses": ["x = 0", ["x = 1"]]}}},
        {"models": {"M": {"formula": "y ~ x", "se": "HC3", "predict": {"x": 1}, "select": "both_aic"}}},
    ],
)
def test_the_schema_accepts_the_short_and_long_forms_that_the_reader_does(keys):
    VALIDATOR.validate(SMALLEST | keys)
    assert load_spec(SMALLEST | keys).models["M"].formula.text == "y ~ x"


@pytest.mark.parametrize(
    "keys", [{"titel": "T"}, {"confidence": 1}, {"language": "xx"}, {"models": {"M": {}}}, {"text": {"intro": "a"}}]
)
def test_the_schema_refuses_what_the_reader_does(keys):
    assert not VALIDATOR.is_valid(SMALLEST | keys)
    with pytest.raises(ConfigError):
        load_spec(SMALLEST | keys)

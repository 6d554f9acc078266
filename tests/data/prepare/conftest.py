import pandas as pd
import pytest

from reportgen import build
from reportgen.config.load import load_spec
from reportgen.data.read import read_table


@pytest.fixture
def study(tmp_path):
    """A config from frames or CSV text. A join's `path` is one too. `top` holds the keys beside `data`."""

    def saved(content, name):
        text = content if isinstance(content, str) else pd.DataFrame(content).to_csv(index=False)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    def study(content, model="y ~ 1", top=None, join=(), **data):
        joins = [one | {"path": saved(one["path"], f"joined{at}.csv")} for at, one in enumerate(join, 1)]
        data |= {"path": saved(content, "data.csv"), "join": joins}
        return {"data": data, "models": {"M": model}, **(top or {})}

    return study


@pytest.fixture
def prepared(study):
    return lambda *arguments, **keys: read_table(load_spec(study(*arguments, **keys)))


@pytest.fixture
def results(study):
    return lambda *arguments, **keys: build(study(*arguments, **keys), output=[]).to_dict()

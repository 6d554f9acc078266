import pytest

from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.data.sources.text import blocks, delimited
from reportgen.data.tidy import header, layout


@pytest.fixture
def read(tmp_path):
    """Read text, bytes or a path. `top` holds the config's other keys, and the keywords go under `data`."""

    def read(content, formula="y ~ x", name="data.csv", top=None, **data):
        path = content
        if isinstance(content, str | bytes):
            path = tmp_path / name
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(load_spec({"data": {"path": path, **data}, "models": {"M": formula}, **(top or {})}))

    return read


@pytest.fixture
def small_blocks(monkeypatch):
    """Once called, a file of a thousand rows is read as a large one is."""

    def shrink():
        monkeypatch.setattr(blocks, "BLOCK_BYTES", 4001)
        monkeypatch.setattr(blocks, "SAMPLE_BYTES", 301)
        monkeypatch.setattr(delimited, "BULK_BYTES", 500)
        monkeypatch.setattr(delimited, "EDGE_ROWS", 10)
        monkeypatch.setattr(header, "EDGE_ROWS", 10)
        monkeypatch.setattr(layout, "EDGE_ROWS", 10)

    return shrink


@pytest.fixture
def shown():
    """A table as lists of texts, with "" for a missing value."""
    return lambda table: {
        name: [column.text(position) for position in range(len(table))] for name, column in table.columns.items()
    }

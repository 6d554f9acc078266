"""The manual stays true: its links lead somewhere, it names every key and option, and its examples run."""

import datetime
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import yaml
from markdown_it import MarkdownIt

import reportgen
from reportgen.cli.main import run
from reportgen.config.schema import schema_text

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [*MANUAL, ROOT / "README.md", ROOT / "examples" / "README.md"]
SCHEMA = json.loads(schema_text())
TODAY = datetime.date(2026, 3, 1)


def tokens(page):
    for token in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield token
        yield from token.children or ()


def anchors(page):
    """As GitHub makes them from the headings."""
    found = list(tokens(page))
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def names_in_code(pages):
    spans = (token.content for page in pages for token in tokens(page) if token.type == "code_inline")
    return {name for span in spans for name in re.findall(r"(?:--)?\w[\w-]*", span)}


def keys_and_choices(node):
    if isinstance(node, list):
        for item in node:
            yield from keys_and_choices(item)
    elif isinstance(node, dict):
        yield from node.get("properties", ())
        yield from (choice for choice in node.get("enum", ()) if str(choice).isidentifier())
        yield from keys_and_choices([*node.get("properties", {}).values()])
        yield from keys_and_choices([value for key, value in node.items() if key != "properties"])


def examples():
    """A block without `models` adds its keys to the last whole config on its page."""
    for page in MANUAL:
        whole = {}
        for token in tokens(page):
            if token.type == "fence" and token.info == "yaml" and (keys := yaml.safe_load(token.content)):
                text = token.content
                if "models" in keys:
                    whole = keys
                else:
                    text += yaml.safe_dump({key: whole[key] for key in whole if key not in keys}, sort_keys=False)
                yield pytest.param(text, id=f"{page.name}:{token.map[0] + 1}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = []
    for token in tokens(page):
        address = token.attrGet("href") or token.attrGet("src")
        if address and "://" not in address:
            path, _, anchor = address.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchors(target).count(anchor) != 1):
                broken.append(address)
    assert broken == []


def test_the_manual_names_every_key_and_choice():
    assert set(keys_and_choices(SCHEMA)) - names_in_code(MANUAL) == set()


def test_the_reference_lists_each_top_level_key_once():
    section = (ROOT / "docs" / "config.md").read_text(encoding="utf-8").split("## Keys")[1].split("\n## ")[0]
    listed = [name for row in re.findall(r"(?m)^\| (`.*?) \|", section) for name in re.findall(r"\w+", row)]
    assert sorted(listed) == sorted(SCHEMA["properties"])


@pytest.mark.parametrize("command", ["", "init", "check", "schedule", "status", "assign", "grade"])
def test_the_manual_names_every_option(command, capsys):
    with pytest.raises(SystemExit):
        run([*command.split(), "--help"])
    options = set(re.findall(r"--[a-z][\w-]*", capsys.readouterr().out))
    assert options - names_in_code(MANUAL) == set()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The examples, and the made-up database that the manual's queries read."""
    folder = shutil.copytree(ROOT / "examples", tmp_path_factory.mktemp("manual") / "examples")
    random = np.random.default_rng(0)
    sales = [
        (str(TODAY - datetime.timedelta(row % 30)), "North", *random.uniform(1, 9, 2), row % 2) for row in range(1200)
    ]
    with closing(sqlite3.connect(folder / "shop.db")) as database, database:
        database.execute("create table sales (day, region, units, price, promotion)")
        database.executemany("insert into sales values (?, ?, ?, ?, ?)", sales)
    return folder


@pytest.mark.parametrize("text", list(examples()))
def test_every_example_runs_in_the_examples_folder(text, folder, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///shop.db")
    config = folder / "example.yaml"
    config.write_text(text, encoding="utf-8")
    built = reportgen.build(config, as_of=TODAY)
    for results in built.values() if isinstance(built, dict) else [built]:
        assert all(model.fit.n for model in results.models.values())
    if "assignment" in yaml.safe_load(text):
        issued = folder / f"issued-{len(list(folder.iterdir()))}"
        (folder / "one.csv").write_text("id,name\n1,Ada\n")
        assert run(["assign", str(config), "--roster", str(folder / "one.csv"), "-o", str(issued), "--jobs", "1"]) == 0

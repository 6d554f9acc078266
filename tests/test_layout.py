"""The order of imports that docs/development.md describes."""

import ast

from reading import ROOT

LAYERS = (
    "catalog errors files stored workers",
    "expressions",
    "config",
    "data",
    "stats",
    "results specification",
    "descriptives",
    "analysis",
    "report",
    "pipeline starter",
    "nightly classroom",
    "cli __main__ __init__",
)
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names.split()}


def imports():
    for file in (ROOT / "reportgen").rglob("*.py"):
        owner = file.relative_to(ROOT / "reportgen").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("reportgen."):
                yield owner, node.module.split(".")[1]


def test_imports_run_one_way():
    assert {(owner, used) for owner, used in imports() if RANK[used] > RANK[owner]} == set()


def test_nightly_and_classroom_know_nothing_of_each_other():
    assert not {("nightly", "classroom"), ("classroom", "nightly")} & set(imports())

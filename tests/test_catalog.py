import subprocess
import sys

import pytest

from reportgen import catalog


@pytest.mark.parametrize("entries", [catalog.ESTIMATORS, catalog.ERRORS, catalog.TESTS, catalog.FIGURES])
def test_every_entry_leads_to_a_function(entries):
    assert all(callable(entry.function(name)) for name, entry in entries.items() if entry.code)


@pytest.mark.parametrize(
    ("field", "entries"), [("errors", catalog.ERRORS), ("tests", catalog.TESTS), ("figures", catalog.FIGURES)]
)
def test_estimators_name_every_entry_and_nothing_else(field, entries):
    named = {name for estimator in catalog.ESTIMATORS.values() for name in getattr(estimator, field)}
    assert named == {name for name, entry in entries.items() if entry.code}


def test_the_catalog_imports_nothing_heavy():
    script = "import sys, reportgen.catalog; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

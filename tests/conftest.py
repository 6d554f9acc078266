import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import yaml

from reportgen.cli.main import run


@dataclass
class Ran:
    code: int
    out: str
    err: str


class Site:
    """A working folder with a feed and configs, and the command line run in it."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys, self.processes = folder, capsys, []
        self.feed()

    def feed(self, slope=2.0, rows=40, groups=("North", "South"), day="2026-03-01", name="feed.csv"):
        """The n-th group's slope is `slope` + n. The noise is the same every time."""
        lines = ["y,x,z,g,day"]
        for number, group in enumerate(groups):
            for x, z, noise in np.random.default_rng(0).normal(size=(rows, 3)):
                lines.append(f'{5 + (slope + number) * x + z + noise / 20},{x},{z},"{group}",{day}')
        (self.folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")

    def config(self, name="r.yaml", **keys):
        usual = {"data": "feed.csv", "models": {"M": "y ~ x + z"}, "sections": ["summary", "models"]}
        (self.folder / name).write_text(yaml.safe_dump(usual | {"output": "out/r.json"} | keys, sort_keys=False))

    def command(self, *words):
        code = run([str(word) for word in words])
        return Ran(code, *self.capsys.readouterr())

    def run(self, *words, day=1):
        return self.command(*(words or ["r.yaml"]), "--as-of", f"2026-03-{day:02}", "--jobs", "1")

    def start(self, *words, before="pass", **environment):
        """The command in a process of its own, after the Python statement `before`."""
        program = f"{before}\nfrom reportgen.cli.main import main\nmain()"
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.processes.append(
            subprocess.Popen([sys.executable, "-c", program, *words], env=os.environ | environment, **pipes)
        )
        return self.processes[-1]

    def spawn(self, *words, **options):
        process = self.start(*words, **options)
        out, err = process.communicate(timeout=180)
        return Ran(process.returncode, out, err)

    def json(self, name="out/r.json"):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def slope(self, name="out/r.json"):
        return round(self.json(name)["models"]["M"]["coefficients"]["x"]["estimate"], 1)

    def files(self, folder="out"):
        return sorted(path.name for path in (self.folder / folder).glob("*"))

    @staticmethod
    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.fixture
def site(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    yield (made := Site(Path(tmp_path), capsys))
    for process in made.processes:
        process.kill()
        process.communicate()

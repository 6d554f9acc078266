"""Time `reportgen assign` and `reportgen grade` on a simulated class: python benchmarks/classroom.py [STUDENTS]."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONFIG = Path(__file__).parent.parent / "configs" / "homework.yaml"


def timed(*arguments: object) -> None:
    start, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-m", "reportgen", *map(str, arguments), "--quiet"], check=True)
    after = os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{arguments[0]}: {time.perf_counter() - start:.1f} s ({processor:.1f} s of processor time)")


def hand_in(key: Path, submissions: Path) -> None:
    """The key to four figures, with one number in ten wrong, and a written answer."""
    chance = random.Random(key.name)
    with key.open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    for row in rows:
        if not row[1].isalpha():
            row[1] = f"{float(row[1]) * (1.3 if chance.random() < 0.1 else 1):.4g}"
    with (submissions / key.name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows, ("interpretation", "Poorer states tend to have more murders.")])


def main(students: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        roster, folder, submissions = (Path(scratch, name) for name in ("roster.csv", "homework", "submissions"))
        roster.write_text("id,name\n" + "".join(f"{number:04},Student {number}\n" for number in range(students)))
        print(f"{students} students")
        timed("assign", CONFIG, "--roster", roster, "-o", folder)
        submissions.mkdir()
        for key in (folder / "teacher" / "keys").iterdir():
            hand_in(key, submissions)
        timed("grade", folder, submissions)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)

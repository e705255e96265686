"""Puts one fault at a time into right programs, and grades what `check` says of each. See docs/locating.md."""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SOLUTIONS = Path(__file__).parent.parent / "tests/solutions"
# Each with the text of its move limit. Three moves keep the runs short.
PROGRAMS = {
    "right-four-functions.c": "depth == 5",
    "right-index-lists.py": "== 5",
    "right-product.py": "repeat=5",
    "right-readline.js": "step < 5",
}
SLIPS = {
    " < ": " <= ",
    " >= ": " > ",
    " == ": " != ",
    " === ": " !== ",
    " + 1": "",
    " - 1": "",
    "= 0;": "= 1;",
    "continue": "break",
    "[i][j]": "[j][i]",
    "[j][i]": "[i][j]",
}
STORES = re.compile(r"^(\s+)[\w.]+(\[.*\])* (\*|\+|-)?= [^{]*$")
LONGEST_REGION = 15


def faults(lines: list[str], nothing: str) -> Iterator[tuple[int, str]]:
    """Each way to spoil one line: its index, and its new text."""
    for at, line in enumerate(lines):
        if not re.search(r"^\s*(#|//|/\*)|input|scanf|print|console|require|readline", line):
            yield from ((at, line.replace(old, new, 1)) for old, new in SLIPS.items() if old in line)
            if found := STORES.match(line):
                yield at, found[1] + nothing


def grade(report: dict[str, Any], line: int) -> str:
    """A report misleads if it blames only other lines, with no crash there and no edit that makes the program pass."""
    findings = [report["location"], *report["also"]] if report["location"] else []
    for finding in findings:
        blamed = finding["lines"] + finding["region"]
        is_proven = finding["confidence"] == "caught" or bool(finding["edits"] and report["edits_pass"])
        if blamed and line not in blamed and not is_proven:
            return "misled"
    is_found = any(line in it["lines"] or (line in it["region"] and len(it["region"]) <= LONGEST_REGION) for it in findings[:1])
    return "found" if is_found else "silent"


def grades(program: str, name: str, rng: random.Random, folder: Path) -> Iterator[str]:
    limit = PROGRAMS[name]
    lines = (SOLUTIONS / name).read_text(encoding="utf-8").replace(limit, limit.replace("5", "3")).split("\n")
    choices = list(faults(lines, "pass" if name.endswith(".py") else ";"))
    for at, text in rng.sample(choices, len(choices)):
        (folder / name).write_text("\n".join([*lines[:at], text, *lines[at + 1 :]]), encoding="utf-8")
        run = subprocess.run([program, "check", "--json", "-k", "3", folder / name], capture_output=True, check=False)
        report = json.loads(run.stdout)
        if report["verdict"] == "WA":
            outcome = grade(report, at + 1)
            print(f"{outcome:7} {name}:{at + 1}  {text.strip()}", flush=True)
            yield outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="target/release/maxtile")
    parser.add_argument("--count", type=int, default=4, help="the faults for each program")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for name in PROGRAMS:
            outcomes = grades(options.program, name, random.Random(f"{options.seed} {name}"), Path(folder))
            counts.update(outcome for _, outcome in zip(range(options.count), outcomes, strict=False))
    total = counts.total()
    print(f"Of {total} faults, {counts['found']} were found and {counts['misled']} misled.")
    # The default seed finds 11 of 16.
    sys.exit(total == 0 or 8 * counts["found"] < 5 * total or 20 * counts["misled"] > total)


if __name__ == "__main__":
    main()

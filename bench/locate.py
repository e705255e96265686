"""Measures how well `check` finds the faults of labelled programs. docs/locating.md explains the figures."""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def points_at(finding: Json, fault: Json) -> bool:
    """Its first line is a labelled line or next to one, or its region holds one and has at most 15 lines."""
    is_named = any(abs(first - line) <= 1 for first in finding["lines"][:1] for line in fault["lines"])
    return is_named or (len(finding["region"]) <= 15 and not set(finding["region"]).isdisjoint(fault["lines"]))


def is_of_kind(finding: Json, fault: Json) -> bool:
    return bool(fault.get("kind", finding["kind"]) == finding["kind"])


def false_claims(report: Json, said: list[Json], faults: list[Json]) -> list[str]:
    """A fault in a part that has none, a faulty part called right, or an innocent line named without a doubt."""
    claims = [f"{it['kind']} called wrong" for it in said if not any(is_of_kind(it, fault) for fault in faults)]
    claims += [f"{it['kind']} called right" for it in faults if report.get("parts", {}).get(it.get("kind")) == "right"]
    is_mended = report.get("edits_pass", False)
    sure = [it for it in said if it.get("confidence") == "mended" and not is_mended]
    return claims + [f"line {it['lines'][0]}" for it in sure if not any(points_at(it, fault) for fault in faults)]


def measure(program: str, folder: Path, label: Json, logs: Path | None) -> dict[str, float]:
    command = [program, "check", "--json", "-k", str(label["moves"]), str(folder / label["file"])]
    began = time.monotonic()
    run = subprocess.run(command + ["--debug"] * bool(logs), capture_output=True, check=False)
    seconds = time.monotonic() - began
    if logs:
        (logs / f"{folder.name}-{Path(label['file']).name}.log").write_bytes(run.stderr + run.stdout)
    report, faults = json.loads(run.stdout), label.get("faults", [label])
    said = [report["location"], *report.get("also", [])] if report["location"] else []
    missed = [fault for fault in faults if not any(is_of_kind(it, fault) and points_at(it, fault) for it in said)]
    false = false_claims(report, said, faults)
    line = f"{label['file']} {report['verdict']} {seconds:.1f} s:"
    line += "".join(f" {it['kind']} {it['lines'][:4]} {it.get('confidence')};" for it in said)
    line += "".join(f" MISSED {it.get('kind', '')} {it['lines'][:8]}" for it in missed)
    print(line, *(f"FALSE {claim}" for claim in false), flush=True)
    return {
        "faults": len(faults),
        "found": len(faults) - len(missed),
        "first": any(points_at(it, fault) for it in said[:1] for fault in faults),
        "false": len(false),
        "mended": report.get("edits_pass", False),
        "seconds": seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="?", type=Path, default=Path(__file__).parent / "corpus/labels.jsonl")
    parser.add_argument("--program", default="target/release/maxtile")
    parser.add_argument("--only", nargs="+", default=[""], help="parts of the file names to measure")
    parser.add_argument("--logs", type=Path, help="a folder for each program's --debug output")
    options = parser.parse_args()
    labels = [json.loads(line) for line in options.labels.read_text(encoding="utf-8").splitlines()]
    chosen = [label for label in labels if any(part in label["file"] for part in options.only)]
    rows = [measure(options.program, options.labels.parent, label, options.logs) for label in chosen]
    total = {key: sum(row[key] for row in rows) for key in rows[0]}
    print(
        f"{total['found']} of {total['faults']} faults found; the first line true in {total['first']} of {len(rows)}; "
        f"{total['false']} false claims; {total['mended']} wholly mended; "
        f"median {statistics.median(row['seconds'] for row in rows):.1f} s"
    )


if __name__ == "__main__":
    main()

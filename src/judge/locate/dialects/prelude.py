"""Runs a copy of a solution with some edits made, and records where it goes and the boards that it holds."""

from __future__ import annotations

import functools
import json
import os
import sys
from collections import deque
from typing import Any, Callable

STEPS, SIDE, MODES, SWITCHES = os.environ["MAXTILE_WATCH"].split()
BUDGET, N = int(STEPS), int(SIDE)
SEQUENCES = (list, tuple, deque)
LAYERS = 12
LOOK_STEPS = 10

steps = 0
looks = 0
record: list[str] = []
last_look = [-1] * len(MODES)
shown: dict[str, list[Any]] = {}


def tile_of(cell: Any) -> Any:
    """The first item or field of a cell that holds more than its tile."""
    return next(iter(cell if type(cell) in SEQUENCES else getattr(cell, "__dict__", {0: cell}).values()), None)


def show(name: str, cells: list[Any]) -> None:
    if type(cells[0]) is not int or type(cells[len(cells) // 2 - 1]) is not int:
        cells = list(map(tile_of, cells))
    if shown.get(name) == cells:
        record.append(name)
    elif all(type(cell) is int for cell in cells):
        shown[name] = cells
        record.append(name + "=" + ",".join(map(str, cells)))


def look_at(name: str, value: Any, depth: int = 0) -> None:
    if type(value) not in SEQUENCES:
        if depth == 0 and type(value).__module__ == "__main__":
            for field, inner in getattr(value, "__dict__", {}).items():
                look_at(name + "." + field, inner, 1)
    elif not value:
        return
    elif type(value[0]) not in SEQUENCES:
        if len(value) == N * N:
            show(name, list(value))
    elif value[0] and type(value[0][0]) in SEQUENCES and len(value[0][0]) >= N:
        if depth < 2 and len(value) <= LAYERS:
            for layer, inner in enumerate(value):
                look_at(f"{name}#{layer}", inner, 2)
    elif N <= len(value) <= 128:
        cells = [0] * (N + 1) ** 2
        for start, row in zip(range(0, len(cells), N + 1), value):
            if type(row) not in SEQUENCES:
                return
            row = list(row)[: N + 1]
            cells[start : start + len(row)] = row
        show(name, cells)


def at(site: int) -> None:
    global steps, looks
    steps += 1
    if steps > BUDGET:
        raise SystemExit
    mode = MODES[site]
    if mode == "0" or (mode == "1" and last_look[site] == looks):
        return
    last_look[site] = looks
    record.append(str(site))
    if mode == "3":
        looks += 1
        steps += LOOK_STEPS
        frame = sys._getframe(1)
        for name, value in {**frame.f_globals, **frame.f_locals}.items():
            if type(value) is not int and not name.startswith(("__", "_mt")):
                look_at(name, value)


def framed(site: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def wrap(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            record.append(f">{site}")
            result = function(*arguments, **keywords)
            record.append("<")
            if MODES[site] == "3":
                look_at("return", result)
            return result

        return watched if MODES[site] in "23" else function

    return wrap


def run(copy: str) -> None:
    """`copy` is JSON: the text, and for each edit the bytes to replace and their replacement."""
    text, edits = json.loads(copy)
    code = text.encode()
    chosen = [edit for index, edit in edits.items() if SWITCHES[int(index)] == "1"]
    for start, end, replacement in sorted(chosen, reverse=True):
        code = code[:start] + replacement.encode() + code[end:]
    try:
        exec(code.decode(), {"__name__": "__main__", "_mt": at, "_mt_framed": framed})  # noqa: S102
    finally:
        sys.stderr.write(f"\n~mt {' '.join(record)} ${steps}\n")

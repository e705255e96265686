"""Runs a copy of a solution with some edits made, and records where it goes and the boards that it holds."""

from __future__ import annotations

import functools
import json
import os
import sys
from collections import deque
from typing import Any, Callable

SETTING = os.environ["MAXTILE_WATCH"].split()
FIRST, LAST, N = map(int, SETTING[:3])
MODES, SWITCHES = SETTING[3:]
SEQUENCES = (list, tuple, deque)
LAYERS = 12
ITEMS = 24

steps = 0
looks = 0
record: list[str] = []
last_look = [-1] * len(MODES)
shown: dict[str, list[Any]] = {}
# Copies of the grids of numbers that were last shown. Comparing with one is much quicker than reading the cells.
grids: dict[str, list[Any]] = {}


def tile_of(cell: Any) -> Any:
    """The first item or field of a cell that holds more than its tile."""
    return next(iter(cell if type(cell) in SEQUENCES else getattr(cell, "__dict__", {0: cell}).values()), 0) or 0


def show(name: str, cells: list[Any]) -> None:
    if set(map(type, cells)) != {int}:
        if type(cells[0]) is bool:
            return
        cells = list(map(tile_of, cells))
    if shown.get(name) == cells:
        record.append(name)
    elif set(map(type, cells)) == {int}:
        shown[name] = cells
        record.append(name + "=" + ",".join(map(str, cells)))


def look_at(name: str, value: Any, depth: int = 0) -> None:
    if type(value) not in SEQUENCES:
        if depth == 0 and type(value).__module__ == "__main__":
            for field, inner in getattr(value, "__dict__", {}).items():
                look_at(name + "." + field, inner, 1)
    elif not value:
        return
    elif grids.get(name) == value:
        record.append(name)
    elif type(value[0]) not in SEQUENCES:
        if len(value) == N * N:
            grids.pop(name, None)
            show(name, list(value))
    elif value[0] and type(value[0][0]) in SEQUENCES and len(value[0][0]) >= N > 2:
        if depth < 2 and len(value) <= LAYERS:
            for layer, inner in enumerate(value):
                look_at(f"{name}#{layer}", inner, 2)
    elif N <= len(value) <= 128 and len(value[0]) >= N:
        cells = [0] * (N + 1) ** 2
        for start, row in zip(range(0, len(cells), N + 1), value):
            if type(row) not in SEQUENCES:
                return
            row = list(row)[: N + 1]
            cells[start : start + len(row)] = row
        grids.pop(name, None)
        show(name, cells)
        if shown.get(name) == cells and type(value) is list and type(value[0]) is list:
            grids[name] = [row[:] for row in value]


def variables() -> dict[str, Any]:
    frame = sys._getframe(2)
    return {**frame.f_globals, **frame.f_locals}


def show_values(names: str, visible: dict[str, Any]) -> None:
    for name in dict.fromkeys(names.split()):
        value = visible.get(name)
        if isinstance(value, int):
            record.append(f"{name}!{value:d}")
        elif isinstance(value, SEQUENCES) and len(value) <= ITEMS and all(type(item) is int for item in value):
            record.append(name + ":" + ",".join(map(str, value)))


def at(site: int, names: str) -> None:
    global steps, looks
    steps += 1
    if steps > LAST:
        raise SystemExit
    mode = MODES[site]
    if mode == "0" or steps < FIRST or (mode == "1" and last_look[site] == looks):
        return
    last_look[site] = looks
    if mode < "3":
        record.append(str(site))
        return
    looks += 1
    record.append(f"{site}@{steps}")
    visible = variables()
    for name, value in visible.items():
        if type(value) is not int and not callable(value) and not name.startswith(("__", "_mt")):
            look_at(name, value)
    if mode == "4":
        show_values(names, visible)
    if looks > LAST // 3:
        steps = LAST


def done(site: int, names: str) -> None:
    if MODES[site] == "4" and steps >= FIRST:
        record.append(f";{site}")
        show_values(names, variables())


def key(value: Any) -> Any:
    if looks:
        record.append(f"#{hash(repr(value))}")
    return value


def framed(site: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def wrap(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            if steps >= FIRST:
                record.append(f">{site}")
            result = function(*arguments, **keywords)
            if steps >= FIRST:
                record.append("<")
                if MODES[site] >= "3":
                    look_at("return", result)
            return result

        return watched if MODES[site] >= "2" else function

    return wrap


def run(copy: str) -> None:
    """`copy` is JSON: the text, and for each edit the bytes to replace and their replacement."""
    text, edits = json.loads(copy)
    code = text.encode()
    chosen = [edit for index, edit in edits.items() if SWITCHES[int(index)] == "1"]
    for start, end, replacement in sorted(chosen, reverse=True):
        code = code[:start] + replacement.encode() + code[end:]
    probes = {"_mt": at, "_mt_details": "4" in MODES, "_mt_done": done, "_mt_key": key, "_mt_framed": framed}
    try:
        exec(code.decode(), {"__name__": "__main__", **probes})  # noqa: S102
    finally:
        sys.stderr.write(f"\n~mt {' '.join(record)} ${steps}{'+' * (steps > LAST)}\n")

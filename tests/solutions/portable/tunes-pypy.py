"""A model-written solution that is right, and tunes PyPy."""

from __future__ import annotations

import sys
from functools import cache

import pypyjit

pypyjit.set_param("max_unroll_recursion=-1")

Line = tuple[int, ...]


@cache
def push(line: Line) -> Line:
    waiting = [tile for tile in reversed(line) if tile]
    pushed = []
    while waiting:
        tile = waiting.pop()
        pushed.append(tile + waiting.pop() if waiting and waiting[-1] == tile else tile)
    return (*pushed, *[0] * (len(line) - len(pushed)))


@cache
def search(board: tuple[Line, ...], moves: int) -> int:
    if moves == 0:
        return max(map(max, board))
    columns = tuple(zip(*board))
    turns = [board, columns, [row[::-1] for row in board], [column[::-1] for column in columns]]
    return max(search(tuple(map(push, turned)), moves - 1) for turned in turns)


print(search(tuple(tuple(map(int, row.split())) for row in sys.stdin.readlines()[1:]), 5))

# A model-written solution with one mistake.
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def push(row: list[int]) -> list[int]:
    line: list[int] = []
    for tile in row:
        if tile == 0:
            continue
        if line and line[-1] == tile:
            line[-1] *= 2
        else:
            line.append(tile)
    return line + [0] * (n - len(line))


def search(board: list[list[int]], depth: int) -> int:
    if depth == 5:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1])]
        moved = [push(row) for row in board]
        best = max(best, search(moved, depth + 1))
    return best


print(search(start, 0))

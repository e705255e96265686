"""The known program by which the sandbox's speed is measured: a plain search, as learners write it."""

SIDE = 20
MOVES = 4


def slide(row: list[int]) -> list[int]:
    moved: list[int] = []
    waiting = 0
    for tile in row:
        if tile == 0:
            continue
        if tile == waiting:
            moved[-1] *= 2
            waiting = 0
        else:
            moved.append(tile)
            waiting = tile
    return moved + [0] * (SIDE - len(moved))


def search(board: list[list[int]], left: int) -> int:
    best = max(map(max, board))
    for _ in range(4 if left else 0):
        board = [[board[SIDE - 1 - column][row] for column in range(SIDE)] for row in range(SIDE)]
        best = max(best, search([slide(row) for row in board], left - 1))
    return best


for shift in range(4):
    cells = [2 << (cell * cell * 7919 + shift) % 1009 % 6 for cell in range(SIDE * SIDE)]
    print(search([cells[row * SIDE : (row + 1) * SIDE] for row in range(SIDE)], MOVES))

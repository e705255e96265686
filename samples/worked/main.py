# en: 2048 without new tiles: the largest tile that MOVES moves can make.
# ko: 새 타일이 생기지 않는 2048: MOVES번 이동해서 만들 수 있는 가장 큰 타일을 구합니다.
from __future__ import annotations

from functools import lru_cache

MOVES = 5


# en: Slides one row to the left. The same rows come up again and again, so their results are kept.
# ko: 한 행을 왼쪽으로 밉니다. 같은 행이 자주 다시 나오므로 결과를 저장해 둡니다.
@lru_cache(maxsize=100_000)
def slide(row: tuple[int, ...]) -> tuple[int, ...]:
    tiles: list[int] = []
    # en: The last tile put down, or 0 once it has merged: none merges twice.
    # ko: 마지막에 놓은 타일입니다. 두 번 합쳐지지 않도록, 합친 뒤에는 0으로 둡니다.
    waiting = 0
    for tile in filter(None, row):
        if tile == waiting:
            tiles[-1] *= 2
            waiting = 0
        else:
            tiles.append(tile)
            waiting = tile
    return (*tiles, *[0] * (len(row) - len(tiles)))


# en: Can `target` be made in `left` moves?
# ko: left번 안에 target 타일을 만들 수 있는지 확인합니다.
def can_make(board: list[tuple[int, ...]], target: int, left: int) -> bool:
    # en: A tile at most doubles in a move, so after this one, smaller tiles cannot become part of the target.
    # ko: 타일은 한 번에 많아야 두 배가 되므로, 이번 이동 뒤에 이보다 작은 타일은 재료가 되지 못합니다.
    least = target >> (left - 1)
    # en: A turned or mirrored board has the same answer, so it is never turned back.
    # ko: 보드를 돌리거나 뒤집어도 답은 같으므로 되돌려 놓지 않습니다.
    for lines in (board, list(zip(*board))):
        for step in (1, -1):
            rows = [line[::step] for line in lines]
            moved = list(map(slide, rows))
            usable = [tile for row in moved for tile in row if tile >= least]
            if target in usable:
                return True
            # en: The opposite move makes the same tiles, so it has too few as well.
            # ko: 반대 방향으로 밀어도 생기는 타일은 같으므로 그쪽도 재료가 모자랍니다.
            if sum(usable) < target:
                break
            if moved != rows and can_make(moved, target, left - 1):
                return True
    return False


def main() -> None:
    size = int(input())
    board = [tuple(map(int, input().split())) for _ in range(size)]
    best = max(map(max, board))
    # en: Ask for the next tile up until the answer is no.
    # ko: 한 단계 큰 타일을 만들 수 있는지, 안 될 때까지 물어봅니다.
    while MOVES > 0 and best > 0 and can_make(board, 2 * best, MOVES):
        best *= 2
    print(best)


main()

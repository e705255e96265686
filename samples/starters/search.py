from __future__ import annotations

MOVES = 5

# en: Paste your slide() and move_board() from the play stage here.
# ko: play 단계에서 만든 slide(), move_board() 함수를 여기에 붙여 넣으세요.


def solve(board: list[list[int]], left: int) -> int:
    # en: Return the largest tile that this board can reach in at most `left` moves.
    # ko: 이 보드에서 최대 left번 이동해 만들 수 있는 가장 큰 타일을 돌려주세요.
    return 0


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
print(solve(board, MOVES))

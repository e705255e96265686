from __future__ import annotations


def slide(row: list[int]) -> list[int]:
    # en: Return the row after a move to the left. It keeps its length.
    # ko: 왼쪽으로 민 행을 돌려주세요. 길이는 그대로입니다.
    return row


n = int(input())
row = list(map(int, input().split()))
print(*slide(row))

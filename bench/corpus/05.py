N = int(input())
B = [list(map(int, input().split())) for _ in range(N)]


def rotate(b):
    new = [[0] * N for _ in range(N)]
    for r in range(N):
        for c in range(N):
            new[c][N - 1 - r] = b[r][c]
    return new


def convert(row):
    lst = [x for x in row if x != 0]
    for i in range(1, len(lst)):
        if lst[i - 1] == lst[i]:
            lst[i - 1] *= 2
            lst[i] = 0
    lst = [x for x in lst if x != 0]
    return lst + [0] * (N - len(lst))


def dfs(board, count):
    ret = max(max(board))
    if count == 0:
        return ret
    for _ in range(4):
        nxt = [convert(row) for row in board]
        if nxt != board:
            ret = max(ret, dfs(nxt, count - 1))
        board = rotate(board)
    return ret


print(dfs(B, 5))

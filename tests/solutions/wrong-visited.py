import copy
from collections import deque

N = int(input())
graph = [list(map(int, input().split())) for _ in range(N)]
result = 0
visited = set()


def cells(d, i):
    if d == 0:
        return [(i, j) for j in range(N)]
    elif d == 1:
        return [(i, j) for j in range(N - 1, -1, -1)]
    elif d == 2:
        return [(j, i) for j in range(N)]
    return [(j, i) for j in range(N - 1, -1, -1)]


def move(arr, d):
    for i in range(N):
        line = cells(d, i)
        q = deque()
        for y, x in line:
            if arr[y][x]:
                q.append(arr[y][x])
                arr[y][x] = 0
        for y, x in line:
            if not q:
                break
            arr[y][x] = q.popleft()
            if q and q[0] == arr[y][x]:
                arr[y][x] += q.popleft()
    return arr


def dfs(arr, cnt):
    global result
    key = tuple(map(tuple, arr))
    if key in visited:
        return
    visited.add(key)
    result = max(result, max(map(max, arr)))
    if cnt == 5:
        return
    for d in range(4):
        nxt = move(copy.deepcopy(arr), d)
        dfs(nxt, cnt + 1)


dfs(graph, 0)
print(result)

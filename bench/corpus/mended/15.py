from itertools import product

n = int(input())
data = [list(map(int, input().split())) for _ in range(n)]

def press(line):
    out = []
    hold = 0
    i = 0
    while i < n:
        if line[i] == 0:
            i += 1
            continue
        if hold == 0:
            hold = line[i]
        elif hold == line[i]:
            out.append(hold * 2)
            hold = 0
        else:
            out.append(hold)
            hold = line[i]
        i += 1
    if hold:
        out.append(hold)
    while len(out) < n:
        out.append(0)
    return out

result = 0
# 모든 경우의 수
for case in product('LRUD', repeat=5):
    arr = [d[:] for d in data]
    for c in case:
        if c == 'L':
            arr = [press(r) for r in arr]
        elif c == 'R':
            arr = [press(r[::-1])[::-1] for r in arr]
        elif c == 'U':
            arr = [press(r) for r in zip(*arr)]
            arr = list(map(list, zip(*arr)))
        elif c == 'D':
            arr = [press(r[::-1])[::-1] for r in zip(*arr)]
            arr = list(map(list, zip(*arr)))
    for r in arr:
        if max(r) > result:
            result = max(r)
print(result)

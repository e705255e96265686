import sys
input = sys.stdin.readline

def squeeze(t):
    st = []
    can = False
    for v in t:
        if not v:
            continue
        if can and st[-1] == v:
            st[-1] += v
            can = False
        else:
            st.append(v)
            can = True
    return tuple(st + [0] * (n - len(st)))

def L(b):
    return tuple(squeeze(r) for r in b)

def R(b):
    return tuple(squeeze(r[::-1])[::-1] for r in b)

def U(b):
    cols = [squeeze(c) for c in zip(*b)]
    return tuple(zip(*cols))

def D(b):
    cols = [squeeze(c[::-1])[::-1] for c in zip(*b)]
    return tuple(zip(*cols))

n = int(input())
start = tuple(tuple(map(int, input().split())) for _ in range(n))
visited = {start}
cur = [start]
for step in range(1, 11):
    nxt = []
    for b in cur:
        for nb in (L(b), R(b), U(b), D(b)):
            if nb not in visited:  # 중복 제거
                visited.add(nb)
                nxt.append(nb)
    cur = nxt

ans = 0
for b in visited:
    for r in b:
        ans = max(ans, max(r))
print(ans)

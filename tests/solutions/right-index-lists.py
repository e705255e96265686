n = int(input())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))
cand = []

def go(cnt, a):
    if cnt == 5:
        cand.append(max(map(max, a)))
        return

    # 왼쪽
    b1 = [[0]*n for i in range(n)]
    for i in range(n):
        t = []
        for j in range(n):
            if a[i][j] != 0:
                t.append(a[i][j])
        j = 0
        while j < len(t)-1:
            if t[j] == t[j+1]:
                t[j] = t[j]*2
                del t[j+1]
            j += 1
        for j in range(len(t)):
            b1[i][j] = t[j]
    go(cnt+1, b1)

    # 오른쪽
    b2 = [[0]*n for i in range(n)]
    for i in range(n):
        t = []
        for j in reversed(range(n)):
            if a[i][j] != 0:
                t.append(a[i][j])
        j = 0
        while j < len(t)-1:
            if t[j] == t[j+1]:
                t[j] = t[j]*2
                del t[j+1]
            j += 1
        for j in range(len(t)):
            b2[i][-1-j] = t[j]
    go(cnt+1, b2)

    # 위
    b3 = [[0]*n for i in range(n)]
    for i in range(n):
        t = []
        for j in range(n):
            if a[j][i] != 0:
                t.append(a[j][i])
        j = 0
        while j < len(t)-1:
            if t[j] == t[j+1]:
                t[j] = t[j]*2
                del t[j+1]
            j += 1
        for j in range(len(t)):
            b3[j][i] = t[j]
    go(cnt+1, b3)

    # 아래
    b4 = [[0]*n for i in range(n)]
    for i in range(n):
        t = []
        for j in reversed(range(n)):
            if a[j][i] != 0:
                t.append(a[j][i])
        j = 0
        while j < len(t)-1:
            if t[j] == t[j+1]:
                t[j] = t[j]*2
                del t[j+1]
            j += 1
        for j in range(len(t)):
            b4[-1-j][i] = t[j]
    go(cnt+1, b4)

go(0, a)
print(max(cand))

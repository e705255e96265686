import sys, copy
from collections import deque

N = int(sys.stdin.readline())
maps = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]

def up(m):
	check = [[False]*N for _ in range(N)]
	for a in range(1, N):
		for b in range(N):
			x, y = a, b
			if m[x][y] == 0:
				continue
			while x > 0 and m[x-1][y] == 0:
				m[x-1][y] = m[x][y]
				m[x][y] = 0
				x -= 1
			if x > 0 and m[x-1][y] == m[x][y] and not check[x-1][y]:
				m[x-1][y] *= 2
				m[x][y] = 0
				check[x-1][y] = True

def down(m):
	check = [[False]*N for _ in range(N)]
	for a in range(N-2, -1, -1):
		for b in range(N):
			x, y = a, b
			if m[x][y] == 0:
				continue
			while x < N-1 and m[x+1][y] == 0:
				m[x+1][y] = m[x][y]
				m[x][y] = 0
				x += 1
			if x < N-1 and m[x+1][y] == m[x][y] and not check[x+1][y]:
				m[x+1][y] *= 2
				m[x][y] = 0
				check[x+1][y] = True

def left(m):
	check = [[False]*N for _ in range(N)]
	for a in range(1, N):
		for b in range(N):
			x, y = b, a
			if m[x][y] == 0:
				continue
			while y > 0 and m[x][y-1] == 0:
				m[x][y-1] = m[x][y]
				m[x][y] = 0
				y -= 1
			if y > 0 and m[x][y-1] == m[x][y] and not check[x][y-1]:
				m[x][y-1] *= 2
				m[x][y] = 0
				check[x][y-1] = True

def right(m):
	check = [[False]*N for _ in range(N)]
	for a in range(N-2, -1, -1):
		for b in range(N):
			x, y = b, a
			if m[x][y] == 0:
				continue
			while y < N-1 and m[x][y+1] == 0:
				m[x][y+1] = m[x][y]
				m[x][y] = 0
				y += 1
			if y < N-1 and m[x][y+1] == m[x][y] and not check[x][y+1]:
				m[x][y+1] *= 2
				m[x][y] = 0
				check[x][y+1] = True

def bfs():
	res = 0
	q = deque([(maps, 0)])
	while q:
		now, t = q.popleft()
		for line in now:
			res = max(res, max(line))
		if t >= 5:
			continue
		for f in (up, down, left, right):
			tmp = copy.deepcopy(now)
			f(tmp)
			q.append((tmp, t+1))
	return res

print(bfs())

class Game:
    def __init__(self, n, grid):
        self.n = n
        self.grid = grid

    def clone(self):
        n = self.n
        g = [[0] * n for _ in range(n)]
        for i in range(n):
            for j in range(n):
                g[i][j] = self.grid[i][j]
        return Game(n, g)

    def cells(self, d, k):
        n = self.n
        if d == 0:
            return [(i, k) for i in range(n)]
        if d == 1:
            return [(k, n - 1 - i) for i in range(n)]
        if d == 2:
            return [(n - 1 - i, k) for i in range(n)]
        return [(k, i) for i in range(n)]

    def tilt(self, d):
        g = self.grid
        for k in range(self.n):
            pos = self.cells(d, k)
            for a in range(self.n):
                y, x = pos[a]
                for ny, nx in pos[a + 1:]:
                    if g[ny][nx] == 0:
                        continue
                    if g[y][x] == 0:
                        g[y][x], g[ny][nx] = g[ny][nx], 0
                    elif g[y][x] == g[ny][nx]:
                        g[y][x] *= 2
                        g[ny][nx] = 0
                        break
                    else:
                        break

    def score(self):
        return max(max(r) for r in self.grid)


def search(game, depth, before):
    best = game.score()
    if depth < 5:
        for d in range(4):
            child = game.clone()
            child.tilt(d)
            best = max(best, search(child, depth + 1, d))
    return best


if __name__ == "__main__":
    size = int(input())
    first = [[int(x) for x in input().split()] for _ in range(size)]
    print(search(Game(size, first), 0, -1))

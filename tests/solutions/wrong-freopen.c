#include <stdio.h>
#define SZ 20

typedef struct { int v[SZ][SZ]; } Game;
int N, answer = 0;

Game rotate(Game g) {
    Game r = g;
    int y, x;
    for (y = 0; y < N; y++)
        for (x = 0; x < N; x++)
            r.v[y][x] = g.v[N - 1 - x][y];
    return r;
}

Game up(Game g) {
    int y, x;
    for (x = 0; x < N; x++) {
        int t[32] = {0}, len = 0, k = 0;
        for (y = 0; y < N; y++)
            if (g.v[y][x]) t[len++] = g.v[y][x];
        for (y = 0; y < len - 1; y++) {
            if (t[y] == t[y + 1]) {
                t[y] *= 2;
                t[y + 1] = 0;
            }
        }
        for (y = 0; y < len; y++)
            if (t[y]) g.v[k++][x] = t[y];
        while (k < N) g.v[k++][x] = 0;
    }
    return g;
}

void solve(Game g, int left) {
    int i, j;
    if (left == 0) {
        for (i = 0; i < N; i++)
            for (j = 0; j < N; j++)
                if (answer < g.v[i][j]) answer = g.v[i][j];
        return;
    }
    for (i = 0; i < 4; i++) {
        solve(up(g), left - 1);
        g = rotate(g);
    }
}

int main() {
    Game g = {0};
    int i, j, x;
    (void)freopen("input.txt", "r", stdin);
    scanf("%d", &N);
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++) {
            scanf("%d", &x);
            g.v[i][j] = x;
        }
    solve(g, 5);
    printf("%d", answer);
    return 0;
}

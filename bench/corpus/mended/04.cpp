#include <cstdio>
#include <cstring>
int n, best;
int a[12][20][20];

int getMax(int d) {
    int m = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (a[d][i][j] > m) m = a[d][i][j];
    return m;
}

void go(int d, int dir) {
    memset(a[d + 1], 0, sizeof(a[d + 1]));
    switch (dir) {
    case 0:
        for (int i = 0; i < n; i++) {
            int p = 0, last = -1;
            for (int j = 0; j < n; j++) {
                if (a[d][i][j] == 0) continue;
                if (a[d][i][j] == last) {
                    a[d + 1][i][p - 1] = last * 2;
                    last = -1;
                } else {
                    last = a[d][i][j];
                    a[d + 1][i][p++] = last;
                }
            }
        }
        break;
    case 1:
        for (int i = 0; i < n; i++) {
            int p = n - 1, last = -1;
            for (int j = n - 1; j >= 0; j--) {
                if (a[d][i][j] == 0) continue;
                if (a[d][i][j] == last) {
                    a[d + 1][i][p + 1] = last * 2;
                    last = -1;
                } else {
                    last = a[d][i][j];
                    a[d + 1][i][p--] = last;
                }
            }
        }
        break;
    case 2:
        for (int i = 0; i < n; i++) {
            int p = 0, last = -1;
            for (int j = 0; j < n; j++) {
                if (a[d][j][i] == 0) continue;
                if (a[d][j][i] == last) {
                    a[d + 1][p - 1][i] = last * 2;
                    last = -1;
                } else {
                    last = a[d][j][i];
                    a[d + 1][p++][i] = last;
                }
            }
        }
        break;
    case 3:
        for (int i = 0; i < n; i++) {
            int p = n - 1, last = -1;
            for (int j = n - 1; j >= 0; j--) {
                if (a[d][j][i] == 0) continue;
                if (a[d][j][i] == last) {
                    a[d + 1][p + 1][i] = last * 2;
                    last = -1;
                } else {
                    last = a[d][j][i];
                    a[d + 1][p--][i] = last;
                }
            }
        }
        break;
    }
}

void solve(int d) {
    int m = getMax(d);
    if (m > best) best = m;
    if (d == 10) {
        return;
    }
    // 가지치기
    if ((m << (10 - d)) <= best) return;
    for (int k = 0; k < 4; k++) {
        go(d, k);
        if (memcmp(a[d], a[d + 1], sizeof(a[d])) == 0) continue;
        solve(d + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &a[0][i][j]);
    solve(0);
    printf("%d\n", best);
}

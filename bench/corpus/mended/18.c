#include <stdio.h>
#include <string.h>
#define MAX(a,b) ((a)>(b)?(a):(b))

int n;

void copy(int dst[20][20], int src[20][20]) {
    memcpy(dst, src, sizeof(int) * 400);
}

void shift(int *p, int step) {
    int buf[21] = {0};
    int i, cnt = 0, w = 0;
    for (i = 0; i < n; i++) {
        if (p[i * step]) buf[cnt++] = p[i * step];
        p[i * step] = 0;
    }
    for (i = 0; i < cnt; i++) {
        if (buf[i] == buf[i + 1]) {
            p[w * step] = buf[i] * 2;
            i++;
        }
        else p[w * step] = buf[i];
        w++;
    }
}

int recur(int board[20][20], int left) {
    int i, j, d, r = 0;
    int next[20][20] = {0};
    if (left == 0) {
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++)
                r = MAX(r, board[i][j]);
        return r;
    }
    for (d = 0; d < 4; d++) {
        int t;
        copy(next, board);
        for (i = 0; i < n; i++) {
            if (d == 0) shift(&next[i][0], 1);
            if (d == 1) shift(&next[i][n - 1], -1);
            if (d == 2) shift(&next[0][i], 20);
            if (d == 3) shift(&next[n - 1][i], -20);
        }
        t = recur(next, left - 1);
        r = MAX(r, t);
    }
    return r;
}

int board[20][20];
int main() {
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &board[i][j]);
    printf("%d\n", recur(board, 5));
    return 0;
}

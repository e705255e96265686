#include <stdio.h>
#include <string.h>
int n, best;

void left(int a[20][20]) {
    for (int i = 0; i < n; i++) {
        int p = 0;
        for (int j = 1; j < n; j++) {
            int v = a[i][j];
            if (v == 0) continue;
            a[i][j] = 0;
            if (a[i][p] == 0) a[i][p] = v;
            else if (a[i][p] == v) { a[i][p] *= 2; p++; }
            else { p++; a[i][p] = v; }
        }
    }
}
void right(int a[20][20]) {
    for (int i = 0; i < n; i++) {
        int p = n - 1;
        for (int j = n - 2; j >= 0; j--) {
            int v = a[i][j];
            if (v == 0) continue;
            a[i][j] = 0;
            if (a[i][p] == 0) a[i][p] = v;
            else if (a[i][p] == v) { a[i][p] *= 2; p--; }
            else { p--; a[i][p] = v; }
        }
    }
}
void up(int a[20][20]) {
    for (int i = 0; i < n; i++) {
        int p = 0;
        for (int j = 1; j < n; j++) {
            int v = a[j][i];
            if (v == 0) continue;
            a[j][i] = 0;
            if (a[p][i] == 0) a[p][i] = v;
            else if (a[p][i] == v) { a[p][i] *= 2; p++; }
            else { p++; a[p][i] = v; }
        }
    }
}
void down(int a[20][20]) {
    for (int i = 0; i < n; i++) {
        int p = n - 1;
        for (int j = n - 2; j >= 0; j--) {
            int v = a[j][i];
            if (v == 0) continue;
            a[j][i] = 0;
            if (a[p][i] == 0) a[p][i] = v;
            else if (a[p][i] == v) { a[p][i] *= 2; p--; }
            else { p--; a[p][i] = v; }
        }
    }
}

void go(int a[20][20], int depth) {
    int b[20][20];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (a[i][j] > best) best = a[i][j];
    if (depth == 5) return;
    for (int d = 0; d < 4; d++) {
        memcpy(b, a, sizeof(b));
        switch (d) {
        case 0: left(b); break;
        case 1: left(b); break;
        case 2: up(b); break;
        case 3: down(b); break;
        }
        go(b, depth + 1);
    }
}

int main(void) {
    int map[20][20] = {0};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &map[i][j]);
    go(map, 0);
    printf("%d\n", best);
    return 0;
}

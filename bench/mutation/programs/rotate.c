/* One global board that is turned and slid left, with the doubling bound. Too slow for 10 moves. */
#include <stdio.h>
#include <string.h>

typedef int Tile;
int n, best;
Tile a[20][20];

void rotate(void) {
    Tile t[20][20];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) t[j][n - 1 - i] = a[i][j];
    for (int i = 0; i < n; i++) memcpy(a[i], t[i], n * sizeof(Tile));
}

int slide(void) {
    int changed = 0;
    for (int i = 0; i < n; i++) {
        Tile line[20] = {0};
        int length = 0, open = 0;
        for (int j = 0; j < n; j++) {
            if (!a[i][j]) continue;
            if (open && line[length - 1] == a[i][j]) {
                line[length - 1] *= 2;
                open = 0;
            } else {
                line[length++] = a[i][j];
                open = 1;
            }
        }
        for (int j = 0; j < n; j++) {
            changed |= a[i][j] != line[j];
            a[i][j] = line[j];
        }
    }
    return changed;
}

void search(int left) {
    Tile saved[20][20];
    int top = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (a[i][j] > top) top = a[i][j];
    if (top > best) best = top;
    if (left == 0 || (top << left) <= best) return;
    /* cut */
    for (int d = 0; d < 4; d++) {
        memcpy(saved, a, n * sizeof a[0]);
        if (slide()) search(left - 1);
        memcpy(a, saved, n * sizeof a[0]);
        rotate();
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    search(MOVES);
    printf("%d\n", best);
    return 0;
}

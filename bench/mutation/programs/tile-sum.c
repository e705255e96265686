/* A flat board for each depth, walked by strides, with the bound on the sum of the usable tiles. */
#include <stdio.h>

typedef int Tile;
int n, best;
Tile boards[MOVES + 1][400];

int slide(const Tile *from, Tile *to, int first, int between_lines, int step) {
    int changed = 0;
    for (int line = 0; line < n; line++) {
        int start = first + line * between_lines, put = 0, waiting = 0;
        for (int k = 0; k < n; k++) {
            int tile = from[start + k * step];
            to[start + k * step] = 0;
            if (tile == 0) continue;
            if (tile == waiting) {
                to[start + (put - 1) * step] = tile << 1;
                waiting = 0;
                changed = 1;
            } else {
                changed |= put != k;
                to[start + put++ * step] = waiting = tile;
            }
        }
    }
    return changed;
}

void search(int left) {
    const Tile *board = boards[left];
    int top = 0, usable = 0;
    for (int at = 0; at < n * n; at++)
        if (board[at] > top) top = board[at];
    if (top > best) best = top;
    if (left == 0) return;
    for (int at = 0; at < n * n; at++)
        if ((board[at] << left) > best) usable += board[at];
    if (usable < 2 * best) return;
    /* cut */
    if (slide(board, boards[left - 1], 0, 1, n)) search(left - 1);
    if (slide(board, boards[left - 1], n * (n - 1), 1, -n)) search(left - 1);
    if (slide(board, boards[left - 1], 0, n, 1)) search(left - 1);
    if (slide(board, boards[left - 1], n - 1, n, -1)) search(left - 1);
}

int main(void) {
    scanf("%d", &n);
    for (int at = 0; at < n * n; at++) scanf("%d", &boards[MOVES][at]);
    search(MOVES);
    printf("%d\n", best);
    return 0;
}

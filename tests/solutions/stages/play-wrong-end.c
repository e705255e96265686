#include <stdio.h>

int n, board[20][20];

void play(char move) {
    int across = move == 'L' || move == 'R';
    for (int line = 0; line < n; line++) {
        int tiles[20], count = 0, open = 0;
        for (int at = 0; at < n; at++) {
            int tile = across ? board[line][at] : board[at][line];
            if (tile == 0) continue;
            if (open && tiles[count - 1] == tile) {
                tiles[count - 1] *= 2;
                open = 0;
            } else {
                tiles[count++] = tile;
                open = 1;
            }
        }
        int first = move == 'L' || move == 'U' ? 0 : n - count;
        for (int at = 0; at < n; at++) {
            int tile = at >= first && at < first + count ? tiles[at - first] : 0;
            if (across) board[line][at] = tile;
            else board[at][line] = tile;
        }
    }
}

int main(void) {
    char moves[101];
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    scanf("%100s", moves);
    for (int i = 0; moves[i]; i++) play(moves[i]);
    for (int i = 0; i < n * n; i++) printf("%d%c", board[i / n][i % n], i % n == n - 1 ? '\n' : ' ');
    return 0;
}

// Wrong: there is one backup for all levels, so a deeper call overwrites the board to go back to.
#include <cstdio>
#include <cstring>
#include <queue>

const int MOVES = 5;
int n, answer, board[20][20], backup[20][20];

void tilt(int direction) {
    for (int i = 0; i < n; i++) {
        int* cells[20];
        std::queue<int> tiles;
        for (int j = 0; j < n; j++) {
            int k = direction % 2 ? n - 1 - j : j;
            cells[j] = direction < 2 ? &board[k][i] : &board[i][k];
            if (*cells[j]) tiles.push(*cells[j]);
            *cells[j] = 0;
        }
        for (int j = 0; !tiles.empty(); j++) {
            *cells[j] = tiles.front();
            tiles.pop();
            if (!tiles.empty() && tiles.front() == *cells[j]) {
                *cells[j] *= 2;
                tiles.pop();
            }
            if (*cells[j] > answer) answer = *cells[j];
        }
    }
}

void dfs(int depth) {
    if (depth == MOVES) return;
    memcpy(backup, board, sizeof board);
    for (int direction = 0; direction < 4; direction++) {
        tilt(direction);
        dfs(depth + 1);
        memcpy(board, backup, sizeof board);
    }
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &board[i / n][i % n]) != 1) return 1;
    dfs(0);
    printf("%d\n", answer);
}

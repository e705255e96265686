#include <iostream>
#include <queue>
#include <cstring>
#include <algorithm>
using namespace std;

int n, ans;
int board[21][21];

int &cell(int d, int i, int j) {
    if (d == 0) return board[i][j];
    if (d == 1) return board[i][n - 1 - j];
    if (d == 2) return board[j][i];
    return board[n - 1 - j][i];
}

void shift(int d) {
    for (int i = 0; i < n; i++) {
        queue<int> q;
        for (int j = 0; j < n; j++) {
            if (cell(d, i, j)) q.push(cell(d, i, j));
            cell(d, i, j) = 0;
        }
        int idx = 0;
        while (!q.empty()) {
            int x = q.front();
            q.pop();
            if (!q.empty() && q.front() == x) {
                x *= 2;
                q.pop();
            }
            cell(d, i, idx++) = x;
        }
    }
}

void dfs(int cnt) {
    if (cnt == 10) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) ans = max(ans, board[i][j]);
        return;
    }
    int backup[21][21];
    memcpy(backup, board, sizeof(board));
    for (int d = 0; d < 4; d++) {
        shift(d);
        dfs(cnt + 1);
        memcpy(board, backup, sizeof(board));
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> board[i][j];
    dfs(0);
    cout << ans << '\n';
    return 0;
}

// Wrong: it takes a second move in the same direction to be useless.
#include <iostream>
#include <vector>
using namespace std;

const int MOVES = 5;
const int DY[4] = {-1, 1, 0, 0}, DX[4] = {0, 0, -1, 1};
int n, answer;

void go(const vector<vector<int>>& before, int depth, int last) {
    for (int d = 0; d < 4 && depth < MOVES; d++) {
        if (d == last) continue;
        vector<vector<int>> a = before, merged(n, vector<int>(n));
        for (int k = 0; k < n * n; k++) {
            int index = d % 2 ? n * n - 1 - k : k, y = index / n, x = index % n, tile = a[y][x];
            if (!tile) continue;
            a[y][x] = 0;
            for (int ny = y + DY[d], nx = x + DX[d]; min(ny, nx) >= 0 && max(ny, nx) < n; ny += DY[d], nx += DX[d]) {
                if (a[ny][nx] && (a[ny][nx] != tile || merged[ny][nx])) break;
                y = ny, x = nx;
                if (a[y][x]) break;
            }
            merged[y][x] = a[y][x];
            a[y][x] += tile;
            answer = max(answer, a[y][x]);
        }
        go(a, depth + 1, d);
    }
}

int main() {
    cin >> n;
    vector<vector<int>> a(n, vector<int>(n));
    for (auto& row : a)
        for (auto& tile : row) cin >> tile;
    go(a, 0, -1);
    cout << answer << '\n';
}

// Wrong: a tile that has just merged stays on top of the stack, where the next one can join it.
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int MOVES = 5;
typedef vector<vector<int>> Board;
int n;

Board turned(const Board& a) {
    Board b = a;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) b[j][n - 1 - i] = a[i][j];
    return b;
}

Board pushed_left(Board a) {
    for (vector<int>& row : a) {
        vector<int> stack;
        for (int tile : row) {
            if (tile == 0) continue;
            if (!stack.empty() && stack.back() == tile) stack.back() *= 2;
            else stack.push_back(tile);
        }
        stack.resize(n);
        row = stack;
    }
    return a;
}

int main() {
    cin >> n;
    Board start(n, vector<int>(n));
    for (vector<int>& row : start)
        for (int& tile : row) cin >> tile;
    set<Board> level = {start};
    for (int move = 0; move < MOVES; move++) {
        set<Board> next;
        for (Board a : level)
            for (int side = 0; side < 4; side++, a = turned(a)) next.insert(pushed_left(a));
        level = next;
    }
    int answer = 0;
    for (const Board& a : level)
        for (const vector<int>& row : a) answer = max(answer, *max_element(row.begin(), row.end()));
    cout << answer << endl;
}

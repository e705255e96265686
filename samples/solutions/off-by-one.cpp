// Wrong: the move to the right never looks at column 0.
#include <algorithm>
#include <iostream>
using namespace std;

int n;
struct Board {
    int a[20][20];
};

Board toRight(const Board& from) {
    Board to = {};
    for (int i = 0; i < n; i++) {
        int wall = n - 1;
        for (int j = n - 1; j > 0; j--) {
            int tile = from.a[i][j];
            if (tile == 0) continue;
            if (to.a[i][wall] == 0) to.a[i][wall] = tile;
            else if (to.a[i][wall] == tile) to.a[i][wall--] *= 2;
            else to.a[i][--wall] = tile;
        }
    }
    return to;
}

Board turned(const Board& from) {
    Board to = {};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) to.a[j][n - 1 - i] = from.a[i][j];
    return to;
}

int search(Board board, int depth) {
    int best = 0;
    for (int i = 0; i < n; i++) best = max(best, *max_element(board.a[i], board.a[i] + n));
    for (int side = 0; side < 4 && depth < 5; side++) {
        best = max(best, search(toRight(board), depth + 1));
        board = turned(board);
    }
    return best;
}

int main() {
    Board board = {};
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> board.a[i][j];
    cout << search(board, 0) << '\n';
}

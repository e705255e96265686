#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Row = vector<int>;
using Board = vector<Row>;

const int MOVES = 5;

// en: Paste your slide() and moveBoard() from the play stage here.
// ko: play 단계에서 만든 slide(), moveBoard() 함수를 여기에 붙여 넣으세요.

int solve(const Board &board, int left) {
    // en: Return the largest tile that this board can reach in at most `left` moves.
    // ko: 이 보드에서 최대 left번 이동해 만들 수 있는 가장 큰 타일을 돌려주세요.
    return 0;
}

int main() {
    int n;
    cin >> n;
    Board board(n, Row(n));
    for (Row &row : board) {
        for (int &tile : row) cin >> tile;
    }
    cout << solve(board, MOVES) << '\n';
}

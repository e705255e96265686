#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Row = vector<int>;
using Board = vector<Row>;

// en: Paste your slide() from the row stage here.
// ko: row 단계에서 만든 slide() 함수를 여기에 붙여 넣으세요.

Board moveBoard(const Board &board, char direction) {
    // en: Return a new board: this one after a move. `direction` is L, R, U or D.
    // ko: 한 번 이동한 새 보드를 돌려주세요. direction은 L, R, U, D 중 하나입니다.
    // en: Leave the old board as it is: the search will need it again.
    // ko: 원래 보드는 탐색할 때 다시 쓰므로 바꾸지 마세요.
    return board;
}

int main() {
    int n;
    cin >> n;
    Board board(n, Row(n));
    for (Row &row : board) {
        for (int &tile : row) cin >> tile;
    }
    string moves;
    cin >> moves;
    for (char direction : moves) board = moveBoard(board, direction);
    for (const Row &row : board) {
        for (int tile : row) cout << tile << ' ';
        cout << '\n';
    }
}

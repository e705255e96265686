// en: 2048 without new tiles: the largest tile that MOVES moves can make.
// ko: 새 타일이 생기지 않는 2048: MOVES번 이동해서 만들 수 있는 가장 큰 타일을 구합니다.
#include <algorithm>
#include <array>
#include <iostream>

const int MOVES = 5;

using Board = std::array<std::array<int, 20>, 20>;
int n;

// en: The cell at `place` of a row or column, counted from the wall that the tiles move to.
// ko: 타일이 밀려가는 벽에서부터 셌을 때, line번째 줄의 place번째 칸입니다.
int &cell(Board &board, bool vertical, bool reversed, int line, int place) {
    if (reversed) place = n - 1 - place;
    return vertical ? board[place][line] : board[line][place];
}

Board slide(Board board, bool vertical, bool reversed) {
    Board moved{};
    for (int line = 0; line < n; line++) {
        // en: `waiting` is the last tile put down, or 0 once it has merged: none merges twice.
        // ko: waiting은 마지막에 놓은 타일입니다. 두 번 합쳐지지 않도록, 합친 뒤에는 0으로 둡니다.
        int count = 0, waiting = 0;
        for (int place = 0; place < n; place++) {
            int tile = cell(board, vertical, reversed, line, place);
            if (tile == 0) continue;
            if (tile == waiting) {
                cell(moved, vertical, reversed, line, count - 1) *= 2;
                waiting = 0;
            } else {
                cell(moved, vertical, reversed, line, count++) = tile;
                waiting = tile;
            }
        }
    }
    return moved;
}

// en: Can `target` be made in `left` moves?
// ko: left번 안에 target 타일을 만들 수 있는지 확인합니다.
bool canMake(const Board &board, int target, int left) {
    // en: A tile at most doubles in a move, so after this one, smaller tiles cannot become part of the target.
    // ko: 타일은 한 번에 많아야 두 배가 되므로, 이번 이동 뒤에 이보다 작은 타일은 재료가 되지 못합니다.
    int least = target >> (left - 1);
    for (bool vertical : {false, true}) {
        for (bool reversed : {false, true}) {
            Board moved = slide(board, vertical, reversed);
            int usable = 0;
            for (const auto &row : moved) {
                for (int tile : row) {
                    if (tile == target) return true;
                    if (tile >= least) usable += tile;
                }
            }
            // en: The opposite move makes the same tiles, so it has too few as well.
            // ko: 반대 방향으로 밀어도 생기는 타일은 같으므로 그쪽도 재료가 모자랍니다.
            if (usable < target) break;
            if (moved != board && canMake(moved, target, left - 1)) return true;
        }
    }
    return false;
}

int main() {
    Board board{};
    int best = 0;
    std::cin >> n;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            std::cin >> board[row][column];
            best = std::max(best, board[row][column]);
        }
    }
    // en: Ask for the next tile up until the answer is no.
    // ko: 한 단계 큰 타일을 만들 수 있는지, 안 될 때까지 물어봅니다.
    while (MOVES > 0 && best > 0 && canMake(board, 2 * best, MOVES)) best *= 2;
    std::cout << best << '\n';
}

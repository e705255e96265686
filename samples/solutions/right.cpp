// Right, and fast enough for ten moves.
#include <algorithm>
#include <array>
#include <iostream>

const int MOVES = 5;
using Board = std::array<std::array<int, 20>, 20>;
int n, best;

// The cell of a line that lies `distance` from the wall of `direction`.
template <typename B>
auto& cell(B& board, int direction, int line, int distance) {
    const int along = direction % 2 ? n - 1 - distance : distance;
    return direction < 2 ? board[line][along] : board[along][line];
}

Board slide(const Board& board, int direction) {
    Board next{};
    for (int line = 0; line < n; line++) {
        int length = 0, waiting = 0;
        for (int distance = 0; distance < n; distance++) {
            const int tile = cell(board, direction, line, distance);
            if (tile == 0) continue;
            if (tile == waiting) {
                cell(next, direction, line, length - 1) = 2 * tile;
                waiting = 0;
            } else {
                cell(next, direction, line, length++) = waiting = tile;
            }
        }
    }
    return next;
}

void search(const Board& board, int moves_left) {
    for (int row = 0; row < n; row++) best = std::max(best, *std::max_element(board[row].begin(), board[row].end()));
    // A tile at most doubles in a move, so smaller tiles than this cannot help to beat the best.
    const int smallest = 2 * best >> moves_left;
    int usable = 0;
    for (int row = 0; row < n; row++)
        for (int tile : board[row]) usable += tile >= smallest ? tile : 0;
    if (usable < 2 * best) return;
    for (int direction = 0; direction < 4; direction++) {
        const Board next = slide(board, direction);
        if (next != board) search(next, moves_left - 1);
    }
}

int main() {
    Board board{};
    std::cin >> n;
    for (int i = 0; i < n * n; i++) std::cin >> board[i / n][i % n];
    search(board, MOVES);
    std::cout << best << '\n';
}

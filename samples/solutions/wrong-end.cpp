// Wrong: right and down pair the tiles from the left and the top, as left and up do.
#include <algorithm>
#include <iostream>
#include <vector>

const int MOVES = 5;
int n;

int solve(const std::vector<int>& cells, int moves_left) {
    int best = *std::max_element(cells.begin(), cells.end());
    for (int direction = 0; direction < 4 && moves_left > 0; direction++) {
        const int along = direction < 2 ? 1 : n, across = direction < 2 ? n : 1;
        std::vector<int> next(n * n);
        for (int line = 0; line < n; line++) {
            int tiles[20], count = 0;
            bool may_merge = false;
            for (int i = 0; i < n; i++) {
                const int tile = cells[line * across + i * along];
                if (tile == 0) continue;
                may_merge = !(may_merge && tiles[count - 1] == tile);
                if (may_merge) tiles[count++] = tile;
                else tiles[count - 1] *= 2;
            }
            const int first = direction % 2 ? n - count : 0;
            for (int i = 0; i < count; i++) next[line * across + (first + i) * along] = tiles[i];
        }
        if (next != cells) best = std::max(best, solve(next, moves_left - 1));
    }
    return best;
}

int main() {
    std::cin >> n;
    std::vector<int> cells(n * n);
    for (int& cell : cells) std::cin >> cell;
    std::cout << solve(cells, MOVES) << "\n";
}

// Wrong: it drops a board whose largest tile is behind the best one seen after as many moves.
#include <algorithm>
#include <cstring>
#include <iostream>

const int MOVES = 5;
int n, leader[MOVES + 1];

struct State {
    int a[20][20], largest;

    State moved(int direction) const {
        State s{};
        const bool vertical = direction < 2;
        const int wall = direction & 1 ? n - 1 : 0, step = direction & 1 ? -1 : 1;
        for (int i = 0; i < n; i++)
            for (int j = wall, to = wall; 0 <= j && j < n; j += step) {
                const int tile = vertical ? a[j][i] : a[i][j];
                if (!tile) continue;
                int* place = vertical ? &s.a[to][i] : &s.a[i][to];
                if (*place && *place != tile) to += step, place = vertical ? &s.a[to][i] : &s.a[i][to];
                else if (*place) to += step;
                s.largest = std::max(s.largest, *place += tile);
            }
        return s;
    }
};

void dfs(const State& s, int depth) {
    if (s.largest < leader[depth]) return;
    leader[depth] = s.largest;
    for (int direction = 0; direction < 4 && depth < MOVES; direction++) {
        const State next = s.moved(direction);
        if (std::memcmp(next.a, s.a, sizeof s.a) != 0) dfs(next, depth + 1);
    }
}

int main() {
    State s{};
    std::cin >> n;
    for (int i = 0; i < n * n; i++) {
        std::cin >> s.a[i / n][i % n];
        s.largest = std::max(s.largest, s.a[i / n][i % n]);
    }
    dfs(s, 0);
    std::cout << *std::max_element(leader, leader + MOVES + 1) << '\n';
}

// The source of the precompiled header: all of the library, with the templates that solutions use already instantiated.
#include <bits/stdc++.h>

inline void maxtile_instantiate() {
    std::vector<int> row(1), zeros(1, 0);
    row.push_back(1);
    row.push_back(zeros[0]);
    row = zeros;
    std::vector<std::vector<int>> board(1, row), copy = board;
    board = copy;
    std::queue<int> queue;
    queue.push(1);
    queue.push(row[0]);
    queue.pop();
    std::deque<int> deque;
    deque.pop_back();
    std::cin >> row[0];
    std::cout << row[0] << "\n" << '\n' << std::endl;
}

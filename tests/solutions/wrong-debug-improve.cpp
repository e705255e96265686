#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Board;
int N;

Board turn(const Board &a) {
    Board b = a;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            b[j][N - 1 - i] = a[i][j];
    return b;
}

Board pushLeft(Board a) {
    for (auto &row : a) {
        vector<int> t;
        bool can = false;
        for (int x : row) {
            if (x == 0) continue;
            if (can && t.back() == x) {
                t.back() *= 2;
                can = false;
            } else {
                t.push_back(x);
                can = true;
            }
        }
        t.resize(N);
        row = t;
    }
    return a;
}

int main() {
    cin >> N;
    Board start(N, vector<int>(N));
    for (auto &row : start)
        for (auto &x : row) cin >> x;
    int result = 0;
    for (int code = 0; code < (1 << 10); code++) {
        Board b = start;
        int c = code;
        for (int k = 0; k < 5; k++) {
            for (int r = 0; r < c % 4; r++) b = turn(b);
            b = pushLeft(b);
            c /= 4;
        }
        int old = result;
        for (auto &row : b)
            result = max(result, *max_element(row.begin(), row.end()));
        if (result != old) cout << code << " : " << result << endl;
    }
    cout << result << endl;
}

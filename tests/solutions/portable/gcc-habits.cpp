// Model-written. Right, with what only GCC takes: names that libc++ has, and an initialised VLA.
#include <iostream>
#include <algorithm>
using namespace std;

int n, y1, array[20][20];
int stack[20];
bool visit[20];

void dfs(int depth);

int main() {
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> array[y][x];
    dfs(0);
    cout << y1;
}

void tilt() {
    int turned[n][n] = {0, }, top;
    for (register int y = 0; y < n; y++) {
        top = 0;
        for (int x = 0; x < n; x++) {
            if (!array[y][x]) continue;
            bool merges = top && stack[top - 1] == array[y][x] && !visit[top - 1];
            if (merges) stack[top - 1] *= 2;
            else stack[top++] = array[y][x];
            visit[top - 1] = merges;
        }
        for (int x = 0; x < n; x++) y1 = max(y1, turned[y][x] = x < top ? stack[x] : 0);
    }
    for (int y = 0; y < n; y++) copy(turned[y], turned[y] + n, array[y]);
}

void dfs(int depth) {
    if (depth == 5) return;
    int saved[n][n];
    for (int way = 0; way < 4; way++) {
        for (int y = 0; y < n; y++) copy(array[y], array[y] + n, saved[y]);
        tilt();
        dfs(depth + 1);
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) array[x][n - 1 - y] = saved[y][x];
    }
}

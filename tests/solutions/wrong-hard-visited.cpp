#include <cstdio>
#include <cstring>
#include <algorithm>
#include <set>
#include <vector>
using namespace std;

struct Board { int a[20][20]; int mx; };
int n, ans;
set<vector<int>> visited;

Board slide(const Board &b, int d) {
    Board r = {};
    for (int i = 0; i < n; i++) {
        int t[20], len = 0, last = 0;
        for (int j = 0; j < n; j++) {
            int k = (d & 1) ? n - 1 - j : j;
            int v = d < 2 ? b.a[i][k] : b.a[k][i];
            if (!v) continue;
            if (v == last) t[len - 1] *= 2, last = 0;
            else t[len++] = last = v;
        }
        for (int j = 0; j < len; j++) {
            int k = (d & 1) ? n - 1 - j : j;
            (d < 2 ? r.a[i][k] : r.a[k][i]) = t[j];
            r.mx = max(r.mx, t[j]);
        }
    }
    return r;
}

void dfs(const Board &b, int depth) {
    ans = max(ans, b.mx);
    if (depth == 10) return;
    if ((b.mx << (10 - depth)) <= ans) return;
    vector<int> key;
    for (int i = 0; i < n; i++) key.insert(key.end(), b.a[i], b.a[i] + n);
    if (!visited.insert(key).second) return;
    for (int d = 0; d < 4; d++) {
        Board nx = slide(b, d);
        if (memcmp(nx.a, b.a, sizeof(b.a)) == 0) continue;
        dfs(nx, depth + 1);
    }
}

int main() {
    Board b = {};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &b.a[i][j]);
            b.mx = max(b.mx, b.a[i][j]);
        }
    dfs(b, 0);
    printf("%d\n", ans);
}

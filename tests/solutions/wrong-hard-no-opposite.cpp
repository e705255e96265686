#include <bits/stdc++.h>
using namespace std;

int N, best, total;
int st[12][400];
int need[12];

int step(int *from, int *to, int dir) {
    int top = 0;
    fill(to, to + N * N, 0);
    for (int i = 0; i < N; i++) {
        int first[4] = {i, i * N + N - 1, (N - 1) * N + i, i * N};
        int delta[4] = {N, -1, -N, 1};
        int p = first[dir], s = delta[dir];
        for (int j = 0, q = p; j < N; j++, q += s) {
            int v = from[q];
            if (v == 0) continue;
            if (to[p] == 0) to[p] = v;
            else if (to[p] == v) { v *= 2; to[p] = v; p += s; }
            else { p += s; to[p] = v; }
            top = max(top, v);
        }
    }
    return top;
}

void go(int cnt, int top, int prev) {
    if (top > best) {
        best = top;
        for (int i = 10, v = best; i >= 0; i--, v /= 2) need[i] = v;
    }
    if (cnt == 10 || top <= need[cnt] || best * 2 > total) return;
    for (int dir = 0; dir < 4; dir++) {
        if (prev >= 0 && dir == (prev + 2) % 4) continue;
        int t = step(st[cnt], st[cnt + 1], dir);
        if (equal(st[cnt], st[cnt] + N * N, st[cnt + 1])) continue;
        go(cnt + 1, t, dir);
    }
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N;
    for (int i = 0; i < N * N; i++) {
        cin >> st[0][i];
        total += st[0][i];
    }
    go(0, *max_element(st[0], st[0] + N * N), -1);
    cout << best << "\n";
}

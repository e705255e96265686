#include <iostream>
#include <algorithm>
using namespace std;

int n, ret;

class Board {
public:
	int a[20][20];

	void rotate90() {
		int t[20][20];
		for (int y = 0; y < n; y++)
			for (int x = 0; x < n; x++)
				t[y][x] = a[n - x - 1][y];
		for (int y = 0; y < n; y++)
			for (int x = 0; x < n; x++)
				a[y][x] = t[y][x];
	}
	int biggest() {
		int m = 0;
		for (int y = 0; y < n; y++)
			for (int x = 0; x < n; x++)
				m = max(m, a[y][x]);
		return m;
	}
	bool push() {
		bool changed = false;
		for (int y = 0; y < n; y++) {
			int t[20] = { 0, };
			int c = -1;
			bool flag = true;
			for (int x = 0; x < n; x++) {
				if (a[y][x] == 0) continue;
				if (c >= 0 && flag && a[y][x] == t[c]) {
					t[c] *= 2;
					flag = false;
				}
				else {
					t[++c] = a[y][x];
				}
			}
			for (int x = 0; x < n; x++) {
				if (a[y][x] != t[x]) changed = true;
				a[y][x] = t[x];
			}
		}
		return changed;
	}
};

void go(Board cur, int here) {
	if (here == 10) {
		ret = max(ret, cur.biggest());
		return;
	}
	for (int i = 0; i < 4; i++) {
		Board nxt = cur;
		if (!nxt.push()) continue;
		go(nxt, here + 1);
		cur.rotate90();
	}
}

int main() {
	Board b;
	cin >> n;
	for (int y = 0; y < n; y++)
		for (int x = 0; x < n; x++)
			cin >> b.a[y][x];
	go(b, 0);
	cout << ret << '\n';
	return 0;
}

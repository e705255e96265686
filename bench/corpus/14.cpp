#include <stdio.h>
#include <string.h>

int n;
int in[22][22];
int g[22][22];

void mv(int d) {
	if (d == 1) {
		for (int i = 1; i <= n; i++) {
			// 합치기
			for (int j = 1; j <= n; j++) {
				if (g[i][j] == 0) continue;
				int k = j + 1;
				if (g[i][j] == g[i][k]) {
					g[i][j] *= 2;
					g[i][k] = 0;
				}
			}
			// 밀기
			int w = 1;
			for (int j = 1; j <= n; j++) {
				if (g[i][j] == 0) continue;
				int v = g[i][j];
				g[i][j] = 0;
				g[i][w] = v;
				w++;
			}
		}
	}
	else if (d == 2) {
		for (int i = 1; i <= n; i++) {
			// 합치기
			for (int j = n; j >= 1; j--) {
				if (g[i][j] == 0) continue;
				int k = j - 1;
				if (g[i][j] == g[i][k]) {
					g[i][j] *= 2;
					g[i][k] = 0;
				}
			}
			// 밀기
			int w = n;
			for (int j = n; j >= 1; j--) {
				if (g[i][j] == 0) continue;
				int v = g[i][j];
				g[i][j] = 0;
				g[i][w] = v;
				w--;
			}
		}
	}
	else if (d == 3) {
		for (int i = 1; i <= n; i++) {
			// 합치기
			for (int j = 1; j <= n; j++) {
				if (g[j][i] == 0) continue;
				int k = j + 1;
				if (g[j][i] == g[k][i]) {
					g[j][i] *= 2;
					g[k][i] = 0;
				}
			}
			// 밀기
			int w = 1;
			for (int j = 1; j <= n; j++) {
				if (g[j][i] == 0) continue;
				int v = g[j][i];
				g[j][i] = 0;
				g[w][i] = v;
				w++;
			}
		}
	}
	else {
		for (int i = 1; i <= n; i++) {
			// 합치기
			for (int j = n; j >= 1; j--) {
				if (g[j][i] == 0) continue;
				int k = j - 1;
				if (g[j][i] == g[k][i]) {
					g[j][i] *= 2;
					g[k][i] = 0;
				}
			}
			// 밀기
			int w = n;
			for (int j = n; j >= 1; j--) {
				if (g[j][i] == 0) continue;
				int v = g[j][i];
				g[j][i] = 0;
				g[w][i] = v;
				w--;
			}
		}
	}
}

int main() {
	int ans = 0;
	scanf("%d", &n);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++) scanf("%d", &in[i][j]);

	for (int a = 1; a <= 4; a++) {
		for (int b = 1; b <= 4; b++) {
			for (int c = 1; c <= 4; c++) {
				for (int d = 1; d <= 4; d++) {
					for (int e = 1; e <= 4; e++) {
						memcpy(g, in, sizeof(in));
						mv(a);
						mv(b);
						mv(c);
						mv(d);
						mv(d);
						for (int i = 1; i < n; i++)
							for (int j = 1; j < n; j++)
								if (g[i][j] > ans) ans = g[i][j];
					}
				}
			}
		}
	}
	printf("%d\n", ans);
	return 0;
}

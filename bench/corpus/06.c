#include <stdio.h>

int N;
int origin[22][22], b[22][22];

void init(void)
{
	int i, j;
	for (i = 0; i < N; i++)
		for (j = 0; j < N; j++)
			b[i][j] = origin[i][j];
}

void pull_up(int i)
{
	int j, k;
	for (k = 0; k < N; k++)
		for (j = 0; j < N - 1; j++)
			if (b[j][i] == 0) {
				b[j][i] = b[j + 1][i];
				b[j + 1][i] = 0;
			}
}

void up(void)
{
	int i, j;
	for (i = 0; i < N; i++) {
		pull_up(i);
		for (j = 0; j < N - 1; j++) {
			if (b[j][i] == b[j + 1][i]) {
				b[j][i] += b[j + 1][i];
				b[j + 1][i] = 0;
			}
		}
	}
}

void pull_down(int i)
{
	int j, k;
	for (k = 0; k < N; k++)
		for (j = N - 1; j > 0; j--)
			if (b[j][i] == 0) {
				b[j][i] = b[j - 1][i];
				b[j - 1][i] = 0;
			}
}

void down(void)
{
	int i, j;
	for (i = 0; i < N; i++) {
		pull_down(i);
		for (j = N - 1; j > 0; j--) {
			if (b[j][i] == b[j - 1][i]) {
				b[j][i] += b[j - 1][i];
				b[j - 1][i] = 0;
			}
		}
	}
}

void pull_left(int i)
{
	int j, k;
	for (k = 0; k < N; k++)
		for (j = 0; j < N - 1; j++)
			if (b[i][j] == 0) {
				b[i][j] = b[i][j + 1];
				b[i][j + 1] = 0;
			}
}

void left(void)
{
	int i, j;
	for (i = 0; i < N; i++) {
		pull_left(i);
		for (j = 0; j < N - 1; j++) {
			if (b[i][j] == b[i][j + 1]) {
				b[i][j] += b[i][j + 1];
				b[i][j + 1] = 0;
			}
		}
	}
}

void pull_right(int i)
{
	int j, k;
	for (k = 0; k < N; k++)
		for (j = N - 1; j > 0; j--)
			if (b[i][j] == 0) {
				b[i][j] = b[i][j - 1];
				b[i][j - 1] = 0;
			}
}

void right(void)
{
	int i, j;
	for (i = 0; i < N; i++) {
		pull_right(i);
		for (j = N - 1; j > 0; j--) {
			if (b[i][j] == b[i][j - 1]) {
				b[i][j] += b[i][j - 1];
				b[i][j - 1] = 0;
			}
		}
	}
}

int main(void)
{
	int i, j, t, k, max = 0;
	scanf("%d", &N);
	for (i = 0; i < N; i++)
		for (j = 0; j < N; j++)
			scanf("%d", &origin[i][j]);
	init();
	for (t = 0; t < 1024; t++) { /* 4^5 */
		int code = t;
		for (k = 0; k < 5; k++) {
			switch (code % 4) {
			case 0: up(); break;
			case 1: down(); break;
			case 2: left(); break;
			case 3: right(); break;
			}
			code /= 4;
		}
		for (i = 0; i < N; i++)
			for (j = 0; j < N; j++)
				if (b[i][j] > max) max = b[i][j];
	}
	printf("%d", max);
	return 0;
}

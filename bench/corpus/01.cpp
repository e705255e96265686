#include <iostream>
#include <queue>
using namespace std;

int N, ans;
int map[21][21];
int backup[21][21];

void moveUp() {
	for (int i = 1; i <= N; i++) {
		queue<int> q;
		for (int j = 1; j <= N; j++) {
			if (map[j][i] != 0) q.push(map[j][i]);
			map[j][i] = 0;
		}
		int idx = 1;
		while (!q.empty()) {
			int data = q.front();
			q.pop();
			if (map[idx][i] == 0) map[idx][i] = data;
			else if (map[idx][i] == data) {
				map[idx][i] *= 2;
				idx++;
			}
			else {
				idx++;
				map[idx][i] = data;
			}
		}
	}
}

void moveDown() {
	for (int i = 1; i <= N; i++) {
		queue<int> q;
		for (int j = N; j >= 1; j--) {
			if (map[j][i] != 0) q.push(map[j][i]);
			map[j][i] = 0;
		}
		int idx = N;
		while (!q.empty()) {
			int data = q.front();
			q.pop();
			if (map[idx][i] == 0) map[idx][i] = data;
			else if (map[idx][i] == data) {
				map[idx][i] *= 2;
				idx--;
			}
			else {
				idx--;
				map[idx][i] = data;
			}
		}
	}
}

void moveLeft() {
	for (int i = 1; i <= N; i++) {
		queue<int> q;
		for (int j = 1; j <= N; j++) {
			if (map[i][j] != 0) q.push(map[i][j]);
			map[i][j] = 0;
		}
		int idx = 1;
		while (!q.empty()) {
			int data = q.front();
			q.pop();
			if (map[i][idx] == 0) map[i][idx] = data;
			else if (map[i][idx] == data) {
				map[i][idx] *= 2;
				idx++;
			}
			else {
				idx++;
				map[i][idx] = data;
			}
		}
	}
}

void moveRight() {
	for (int i = 1; i <= N; i++) {
		queue<int> q;
		for (int j = N; j >= 1; j--) {
			if (map[i][j] != 0) q.push(map[i][j]);
			map[i][j] = 0;
		}
		int idx = N;
		while (!q.empty()) {
			int data = q.front();
			q.pop();
			if (map[i][idx] == 0) map[i][idx] = data;
			else if (map[i][idx] == data) {
				map[i][idx] *= 2;
				idx--;
			}
			else {
				idx--;
				map[i][idx] = data;
			}
		}
	}
}

void dfs(int cnt) {
	if (cnt == 5) {
		for (int i = 1; i <= N; i++)
			for (int j = 1; j <= N; j++)
				if (ans < map[i][j]) ans = map[i][j];
		return;
	}
	// 현재 상태 저장
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			backup[i][j] = map[i][j];

	for (int d = 0; d < 4; d++) {
		if (d == 0) moveUp();
		else if (d == 1) moveDown();
		else if (d == 2) moveLeft();
		else moveRight();
		dfs(cnt + 1);
		for (int i = 1; i <= N; i++)
			for (int j = 1; j <= N; j++)
				map[i][j] = backup[i][j];
	}
}

int main() {
	cin >> N;
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			cin >> map[i][j];
	dfs(0);
	cout << ans << endl;
	return 0;
}

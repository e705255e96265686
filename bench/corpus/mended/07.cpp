#include <iostream>
#include <deque>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

struct Node {
	int arr[20][20];
	int cnt;
};
int n;

deque<int> hap(deque<int> dq) {
	deque<int> res;
	while (dq.size() > 0) {
		int x = dq.front(); dq.pop_front();
		if (!dq.empty() && dq.front() == x) {
			dq.pop_front();
			x *= 2;
		}
		res.push_back(x);
	}
	while (res.size() < n) res.push_back(0);
	return res;
}

Node tilt(Node s, int dir) {
	switch (dir) {
	case 0: //위
		for (int i = 0; i < n; i++) {
			deque<int> dq;
			for (int j = 0; j < n; j++)
				if (s.arr[j][i]) dq.push_back(s.arr[j][i]);
			dq = hap(dq);
			for (int j = 0; j < n; j++)
				s.arr[j][i] = dq[j];
		}
		break;
	case 1: //아래
		for (int i = 0; i < n; i++) {
			deque<int> dq;
			for (int j = 0; j < n; j++)
				if (s.arr[j][i]) dq.push_front(s.arr[j][i]);
			dq = hap(dq);
			for (int j = 0; j < n; j++)
				s.arr[j][i] = dq[n - 1 - j];
		}
		break;
	case 2: //왼쪽
		for (int i = 0; i < n; i++) {
			deque<int> dq;
			for (int j = 0; j < n; j++)
				if (s.arr[i][j]) dq.push_back(s.arr[i][j]);
			dq = hap(dq);
			for (int j = 0; j < n; j++)
				s.arr[i][j] = dq[j];
		}
		break;
	case 3: //오른쪽
		for (int i = 0; i < n; i++) {
			deque<int> dq;
			for (int j = 0; j < n; j++)
				if (s.arr[i][j]) dq.push_front(s.arr[i][j]);
			dq = hap(dq);
			for (int j = 0; j < n; j++)
				s.arr[i][j] = dq[n - 1 - j];
		}
		break;
	}
	s.cnt++;
	return s;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	Node st;
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) cin >> st.arr[i][j];
	st.cnt = 0;
	queue<Node> q;
	q.push(st);
	int answer = 0;
	while (!q.empty()) {
		Node cur = q.front();
		q.pop();
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++) answer = max(answer, cur.arr[i][j]);
		if (cur.cnt == 5) continue;
		for (int d = 0; d < 4; d++) q.push(tilt(cur, d));
	}
	cout << answer << "\n";
}

import java.io.*;
import java.util.*;

public class Main {
	static int N, ans;

	static class State {
		int[][] b = new int[N][N];
		int max;

		int get(int dir, int line, int k) {
			if (dir == 0) return b[k][line];
			if (dir == 1) return b[N - 1 - k][line];
			if (dir == 2) return b[line][k];
			return b[line][N - 1 - k];
		}

		void set(int dir, int line, int k, int v) {
			if (dir == 0) b[k][line] = v;
			else if (dir == 1) b[N - 1 - k][line] = v;
			else if (dir == 2) b[line][k] = v;
			else b[line][N - 1 - k] = v;
			if (v > max) max = v;
		}

		State next(int dir) {
			State s = new State();
			for (int line = 0; line < N; line++) {
				int pos = 0, prev = 0;
				for (int k = 0; k < N; k++) {
					int v = get(dir, line, k);
					if (v == 0) continue;
					if (v == prev) {
						s.set(dir, line, pos - 1, v << 1);
						prev = 0;
					} else {
						s.set(dir, line, pos++, v);
						prev = v;
					}
				}
			}
			return s;
		}
	}

	static void dfs(State s, int depth) {
		ans = Math.max(ans, s.max);
		if (depth == 10) return;
		int limit = s.max * (int) Math.pow(2, 10 - depth);
		if (limit <= ans) return;
		for (int dir = 0; dir < 4; dir++) {
			State t = s.next(dir);
			if (Arrays.deepEquals(s.b, t.b)) continue;
			dfs(t, depth + 1);
		}
	}

	public static void main(String[] args) throws Exception {
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		N = (int) st.nval;
		State s = new State();
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				st.nextToken();
				s.set(2, i, j, (int) st.nval);
			}
		}
		dfs(s, 0);
		System.out.print(ans);
	}
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int N, result;
	static int[][] map, temp;
	static int[] order = new int[5];
	static int[] dr = { -1, 0, 1, 0 }; // 상 우 하 좌
	static int[] dc = { 0, 1, 0, -1 };
	static boolean[][] merged;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		map = new int[N][N];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}
		perm(0);
		System.out.println(result);
	}

	// 중복순열
	static void perm(int idx) {
		if (idx == 5) {
			play();
			return;
		}
		for (int d = 0; d < 3; d++) {
			order[idx] = d;
			perm(idx + 1);
		}
	}

	static void play() {
		temp = map.clone();
		for (int t = 0; t < 5; t++) {
			int d = order[t];
			merged = new boolean[N][N];
			if (d == 0 || d == 3) {
				for (int r = 0; r < N; r++)
					for (int c = 0; c < N; c++)
						push(r, c, d);
			} else {
				for (int r = N - 1; r >= 0; r--)
					for (int c = N - 1; c >= 0; c--)
						push(r, c, d);
			}
		}
		for (int r = 0; r < N; r++)
			for (int c = 0; c < N; c++)
				result = Math.max(result, temp[r][c]);
	}

	static void push(int r, int c, int d) {
		if (temp[r][c] == 0) return;
		while (true) {
			int nr = r + dr[d];
			int nc = c + dc[d];
			if (nr < 0 || nc < 0 || nr >= N || nc >= N) break;
			if (temp[nr][nc] == 0) {
				temp[nr][nc] = temp[r][c];
				temp[r][c] = 0;
				r = nr;
				c = nc;
			} else if (temp[nr][nc] == temp[r][c] && !merged[nr][nc]) {
				temp[nr][nc] *= 2;
				temp[r][c] = 0;
				break;
			} else {
				break;
			}
		}
	}
}

import java.io.*;
import java.util.*;

public class Main {

    static int N;
    static int answer = 0;
    static int[][] board;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        board = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            String[] s = br.readLine().split(" ");
            for (int j = 1; j <= N; j++) {
                board[i][j] = Integer.parseInt(s[j - 1]);
            }
        }
        for (int d = 0; d < 4; d++) {
            dfs(d, 1);
        }
        System.out.println(answer);
    }

    private static void dfs(int dir, int cnt) {
        int[][] saved = new int[N + 1][];
        for (int i = 0; i <= N; i++) {
            saved[i] = Arrays.copyOf(board[i], N + 1);
        }

        for (int i = 0; i < dir; i++) turn();
        gravity();
        for (int i = 0; i < (4 - dir) % 4; i++) turn();

        if (cnt < 5) {
            for (int d = 0; d < 4; d++) {
                dfs(d, cnt + 1);
            }
        }
        board = saved; // 원상복구
    }

    private static void turn() {
        int[][] t = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                t[j][N + 1 - i] = board[i][j];
            }
        }
        board = t;
    }

    // 아래로 떨어뜨리기
    private static void gravity() {
        for (int c = 1; c <= N; c++) {
            Stack<Integer> stack = new Stack<>();
            for (int r = 1; r <= N; r++) {
                if (board[r][c] != 0) stack.push(board[r][c]);
                board[r][c] = 0;
            }
            int r = N;
            while (!stack.isEmpty()) {
                Integer top = stack.pop();
                if (!stack.isEmpty() && top.equals(stack.peek())) {
                    top += stack.pop();
                }
                board[r--][c] = top;
                answer = Math.max(answer, top);
            }
        }
    }
}

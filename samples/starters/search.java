import java.util.*;

public class Main {
    static final int MOVES = 5;

    // en: Paste your slide() and moveBoard() from the play stage here.
    // ko: play 단계에서 만든 slide(), moveBoard() 함수를 여기에 붙여 넣으세요.

    static int solve(int[][] board, int left) {
        // en: Return the largest tile that this board can reach in at most `left` moves.
        // ko: 이 보드에서 최대 left번 이동해 만들 수 있는 가장 큰 타일을 돌려주세요.
        return 0;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) board[i][j] = input.nextInt();
        }
        System.out.println(solve(board, MOVES));
    }
}

import java.util.*;

public class Main {
    // en: Paste your slide() from the row stage here.
    // ko: row 단계에서 만든 slide() 함수를 여기에 붙여 넣으세요.

    static int[][] moveBoard(int[][] board, char direction) {
        // en: Return a new board: this one after a move. `direction` is L, R, U or D.
        // ko: 한 번 이동한 새 보드를 돌려주세요. direction은 L, R, U, D 중 하나입니다.
        // en: Leave the old board as it is: the search will need it again.
        // ko: 원래 보드는 탐색할 때 다시 쓰므로 바꾸지 마세요.
        return board;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) board[i][j] = input.nextInt();
        }
        for (char direction : input.next().toCharArray()) board = moveBoard(board, direction);
        for (int[] row : board) {
            for (int tile : row) System.out.print(tile + " ");
            System.out.println();
        }
    }
}

// en: 2048 without new tiles: the largest tile that MOVES moves can make.
// ko: 새 타일이 생기지 않는 2048: MOVES번 이동해서 만들 수 있는 가장 큰 타일을 구합니다.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int MOVES = 5;
    static int n;

    // en: A board is one array, row after row. This is the cell at `place` of a row or column, counted from the wall.
    // ko: 보드는 행을 이어 붙인 배열 하나입니다. 벽에서부터 셌을 때 line번째 줄의 place번째 칸을 구합니다.
    static int cell(int direction, int line, int place) {
        if (direction % 2 == 1) place = n - 1 - place;
        return direction < 2 ? line * n + place : place * n + line;
    }

    static int[] slide(int[] board, int direction) {
        int[] moved = new int[n * n];
        for (int line = 0; line < n; line++) {
            // en: `waiting` is the last tile put down, or 0 once it has merged: none merges twice.
            // ko: waiting은 마지막에 놓은 타일입니다. 두 번 합쳐지지 않도록, 합친 뒤에는 0으로 둡니다.
            int count = 0, waiting = 0;
            for (int place = 0; place < n; place++) {
                int tile = board[cell(direction, line, place)];
                if (tile == 0) continue;
                if (tile == waiting) {
                    moved[cell(direction, line, count - 1)] *= 2;
                    waiting = 0;
                } else {
                    moved[cell(direction, line, count++)] = tile;
                    waiting = tile;
                }
            }
        }
        return moved;
    }

    // en: Can `target` be made in `left` moves?
    // ko: left번 안에 target 타일을 만들 수 있는지 확인합니다.
    static boolean canMake(int[] board, int target, int left) {
        // en: A tile at most doubles in a move, so after this one, smaller tiles cannot become part of the target.
        // ko: 타일은 한 번에 많아야 두 배가 되므로, 이번 이동 뒤에 이보다 작은 타일은 재료가 되지 못합니다.
        int least = target >> (left - 1);
        for (int axis = 0; axis < 2; axis++) {
            for (int side = 0; side < 2; side++) {
                int[] moved = slide(board, 2 * axis + side);
                int usable = 0;
                for (int tile : moved) {
                    if (tile == target) return true;
                    if (tile >= least) usable += tile;
                }
                // en: The opposite move makes the same tiles, so it has too few as well.
                // ko: 반대 방향으로 밀어도 생기는 타일은 같으므로 그쪽도 재료가 모자랍니다.
                if (usable < target) break;
                if (!Arrays.equals(moved, board) && canMake(moved, target, left - 1)) return true;
            }
        }
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        int[] board = new int[n * n];
        int best = 0;
        for (int at = 0; at < board.length; at++) {
            board[at] = input.nextInt();
            best = Math.max(best, board[at]);
        }
        // en: Ask for the next tile up until the answer is no.
        // ko: 한 단계 큰 타일을 만들 수 있는지, 안 될 때까지 물어봅니다.
        while (MOVES > 0 && best > 0 && canMake(board, 2 * best, MOVES)) best *= 2;
        System.out.println(best);
    }
}

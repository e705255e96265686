import java.util.*;

public class Main {
    static int n;
    static int max = Integer.MIN_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] arr = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = sc.nextInt();
        game(arr, 0);
        System.out.println(max);
    }

    public static void game(int[][] arr, int depth) {
        if (depth == 5) {
            for (int[] row : arr)
                for (int x : row)
                    if (x > max) max = x;
            return;
        }
        game(up(arr), depth + 1);
        game(down(arr), depth + 1);
        game(left(arr), depth + 1);
        game(right(arr), depth + 1);
    }

    public static int[][] up(int[][] arr) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            ArrayList<Integer> list = new ArrayList<>();
            for (int j = 0; j < n; j++) {
                if (arr[j][i] > 0) list.add(arr[j][i]);
            }
            for (int k = 0; k < list.size(); k++) {
                int now = list.get(k);
                if (now == list.get(k + 1)) {
                    now *= 2;
                    list.remove(k + 1);
                }
                next[k][i] = now;
            }
        }
        return next;
    }

    public static int[][] down(int[][] arr) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            ArrayList<Integer> list = new ArrayList<>();
            for (int j = n - 1; j >= 0; j--) {
                if (arr[j][i] > 0) list.add(arr[j][i]);
            }
            for (int k = 0; k < list.size(); k++) {
                int now = list.get(k);
                if (now == list.get(k + 1)) {
                    now *= 2;
                    list.remove(k + 1);
                }
                next[n - 1 - k][i] = now;
            }
        }
        return next;
    }

    public static int[][] left(int[][] arr) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            ArrayList<Integer> list = new ArrayList<>();
            for (int j = 0; j < n; j++) {
                if (arr[i][j] > 0) list.add(arr[i][j]);
            }
            for (int k = 0; k < list.size(); k++) {
                int now = list.get(k);
                if (now == list.get(k + 1)) {
                    now *= 2;
                    list.remove(k + 1);
                }
                next[i][k] = now;
            }
        }
        return next;
    }

    public static int[][] right(int[][] arr) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            ArrayList<Integer> list = new ArrayList<>();
            for (int j = n - 1; j >= 0; j--) {
                if (arr[i][j] > 0) list.add(arr[i][j]);
            }
            for (int k = 0; k < list.size(); k++) {
                int now = list.get(k);
                if (now == list.get(k + 1)) {
                    now *= 2;
                    list.remove(k + 1);
                }
                next[i][n - 1 - k] = now;
            }
        }
        return next;
    }
}

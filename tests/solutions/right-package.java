package baekjoon.simulation;

import java.util.*;

public class BOJ12100 {
    static int n, answer;
    static int[][] origin;
    static int[] order = new int[5];

    static int[][] play(int[][] b, int dir) {
        int[][] res = new int[n][n];
        for (int i = 0; i < n; i++) {
            List<Integer> list = new ArrayList<>();
            for (int j = 0; j < n; j++) {
                int k = dir % 2 == 0 ? j : n - 1 - j;
                int v = dir < 2 ? b[i][k] : b[k][i];
                if (v != 0) list.add(v);
            }
            for (int j = 0; j + 1 < list.size(); j++) {
                if (list.get(j).equals(list.get(j + 1))) {
                    list.set(j, list.get(j) * 2);
                    list.remove(j + 1);
                }
            }
            for (int j = 0; j < list.size(); j++) {
                int k = dir % 2 == 0 ? j : n - 1 - j;
                if (dir < 2) res[i][k] = list.get(j);
                else res[k][i] = list.get(j);
            }
        }
        return res;
    }

    static void perm(int idx) {
        if (idx == order.length) {
            int[][] b = origin;
            for (int dir : order) b = play(b, dir);
            for (int[] row : b)
                for (int v : row) answer = Math.max(answer, v);
            return;
        }
        for (int dir = 0; dir < 4; dir++) {
            order[idx] = dir;
            perm(idx + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        origin = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) origin[i][j] = sc.nextInt();
        perm(0);
        System.out.println(answer);
    }
}

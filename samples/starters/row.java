import java.util.*;

public class Main {
    static int[] slide(int[] row) {
        // en: Return the row after a move to the left. It keeps its length.
        // ko: 왼쪽으로 민 행을 돌려주세요. 길이는 그대로입니다.
        return row;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int[] row = new int[n];
        for (int i = 0; i < n; i++) row[i] = input.nextInt();
        for (int tile : slide(row)) System.out.print(tile + " ");
        System.out.println();
    }
}

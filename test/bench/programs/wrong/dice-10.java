import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] arr = new int[n][6];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < 6; j++) {
                arr[i][j] = sc.nextInt();
            }
        }
        int[] rev = {5, 3, 4, 1, 2, 0};

        int answer = 0;
        for (int start = 0; start < n; start++) {
            int num = arr[0][start];
            int total = 0;
            for (int i = 0; i < n; i++) {
                int pos = 0;
                for (int j = 0; j < 6; j++) {
                    if (arr[i][j] == num) pos = j;
                }
                int next = arr[i][rev[pos]];
                int side = 6;
                while (side == num || side == next) side--;
                total += side;
                num = next;
            }
            if (total > answer) answer = total;
        }
        System.out.println(answer);
        sc.close();
    }
}

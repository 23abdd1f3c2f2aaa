import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[] pair = {5, 3, 4, 1, 2, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine());
        int[][] dice = new int[N][6];

        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 6; j++) {
                dice[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int result = 0;
        for (int start = 1; start <= 6; start++) {
            int now = start;
            int sum = 0;
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < 6; j++) {
                    if (dice[i][j] == now) {
                        int max = 0;
                        for (int k = 0; k < 6; k++) {
                            if (k == j || k == pair[j]) continue;
                            max = Math.max(max, dice[i][k]);
                        }
                        sum += max;
                        now = dice[i][pair[j]];
                    }
                }
            }
            result = Math.max(result, sum);
        }
        System.out.println(result);
    }
}

import java.io.*;
import java.util.*;

public class Main {
    static int N, ans;
    static int[][] dice;
    static int[] op = {5, 3, 4, 1, 2, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(in.readLine());
        dice = new int[N][6];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            for (int j = 0; j < 6; j++) dice[i][j] = Integer.parseInt(st.nextToken());
        }

        // {층, 바닥 숫자, 합}
        ArrayDeque<int[]> q = new ArrayDeque<>();
        for (int i = 1; i <= 6; i++) q.push(new int[]{0, i, 0});
        while (!q.isEmpty()) {
            int[] cur = q.pop();
            if (cur[0] == N) {
                ans = Math.max(ans, cur[2]);
                continue;
            }
            int[] d = dice[cur[0]];
            for (int b = 0; b < 6; b++) {
                if (d[b] != cur[1]) continue;
                // 옆면 4개 돌려보기
                for (int s = 0; s < 6; s++) {
                    if (s == b || s == op[b]) continue;
                    q.push(new int[]{cur[0] + 1, d[op[b]], cur[2] + d[s]});
                }
            }
        }
        System.out.println(ans);
    }
}

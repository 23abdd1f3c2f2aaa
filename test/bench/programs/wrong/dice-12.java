import java.util.*;
import java.io.*;

public class Main {
    static int n;
    static int[][] map;
    static final int[] OPP = {5, 3, 4, 1, 2, 0};

    static int stack(int depth, int bottom) {
        int idx = 0;
        for (int i = 0; i < 6; i++) {
            if (map[depth][i] == bottom) idx = i;
        }
        int max = 0;
        for (int i = 1; i < 6; i++) {
            if (i != idx && i != OPP[idx]) max = Math.max(max, map[depth][i]);
        }
        next = map[depth][OPP[idx]];
        return max;
    }

    static int next;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        map = new int[n][];
        for (int i = 0; i < n; i++) {
            map[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }

        int[] result = new int[6];
        for (int i = 0; i < 6; i++) {
            next = map[0][i];
            for (int d = 0; d < n; d++) {
                result[i] += stack(d, next);
            }
        }
        Arrays.sort(result);
        System.out.println(result[5]);
    }
}

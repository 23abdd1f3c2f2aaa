import java.io.*;
import java.util.*;

public class Main {
	static int N, max;
	static int[][] dice;
	static int[] pair = { 5, 3, 4, 1, 2, 0 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine());
		dice = new int[N][6];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < 6; j++) {
				dice[i][j] = Integer.parseInt(st.nextToken());
			}
		}

		for (int i = 0; i < 6; i++) {
			int top = dice[0][pair[i]];
			int sum = sideMax(0, i);
			for (int k = 1; k < N; k++) {
				for (int j = 0; j < 6; j++) {
					if (dice[k][j] == top) {
						sum += sideMax(k, j);
						top = dice[k][pair[j]];
						break;
					}
				}
				max = Math.max(max, sum);
			}
		}
		System.out.println(max);
	}

	static int sideMax(int k, int bottom) {
		int m = 0;
		for (int j = 0; j < 6; j++) {
			if (j == bottom || j == pair[bottom]) continue;
			m = Math.max(m, dice[k][j]);
		}
		return m;
	}
}

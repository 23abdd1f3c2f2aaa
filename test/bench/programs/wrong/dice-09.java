import java.io.*;

public class Main {
	static int n;
	static int[][] map;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		n = Integer.parseInt(in.readLine().trim());
		map = new int[n][6];
		int[] order = { 0, 1, 2, 4, 5, 3 };

		for (int i = 0; i < n; i++) {
			String[] s = in.readLine().split(" ");
			for (int j = 0; j < 6; j++) {
				map[i][order[j]] = Integer.parseInt(s[j]);
			}
		}

		int ans = Integer.MIN_VALUE;
		for (int i = 0; i < 3; i++) {
			ans = Math.max(ans, simulate(map[0][i]));
		}
		System.out.println(ans);
	}

	private static int simulate(int under) {
		int score = 0;
		for (int[] d : map) {
			int idx = 0;
			while (d[idx] != under) {
				idx++;
			}
			int max = 0;
			for (int j = 0; j < 6; j++) {
				if (j % 3 != idx % 3 && d[j] > max) {
					max = d[j];
				}
			}
			score += max;
			under = d[(idx + 3) % 6];
		}
		return score;
	}
}

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	static class Dice {
		int[] num = new int[6];

		int opposite(int v) {
			int idx = 0;
			for (int i = 0; i < 6; i++) {
				if (num[i] == v) idx = i;
			}
			int res = 0;
			switch (idx) {
			case 0:
				res = num[5];
			case 1:
				res = num[3];
				break;
			case 2:
				res = num[4];
				break;
			case 3:
				res = num[1];
				break;
			case 4:
				res = num[2];
				break;
			case 5:
				res = num[0];
				break;
			}
			return res;
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine().trim());
		Dice[] list = new Dice[N];
		for (int i = 0; i < N; i++) {
			list[i] = new Dice();
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			for (int j = 0; j < 6; j++) list[i].num[j] = Integer.parseInt(st.nextToken());
		}

		int ans = Integer.MIN_VALUE;
		for (int b = 1; b <= 6; b++) {
			int bottom = b;
			int sum = 0;
			for (Dice d : list) {
				int top = d.opposite(bottom);
				for (int v = 6; v >= 1; v--) {
					if (v != top && v != bottom) {
						sum += v;
						break;
					}
				}
				bottom = top;
			}
			ans = Math.max(ans, sum);
		}
		System.out.println(ans);
	}
}

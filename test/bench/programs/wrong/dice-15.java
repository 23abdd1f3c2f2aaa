import java.util.Scanner;

public class Main {
	static int[][] link;

	static int pick(int a, int b) {
		boolean[] used = new boolean[7];
		used[a] = true;
		used[b] = true;
		int ret = 0;
		for (int i = 6; i > 4; i--) {
			if (!used[i]) {
				ret = i;
				break;
			}
		}
		return ret;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		link = new int[T][7];
		for (int t = 0; t < T; t++) {
			int A = sc.nextInt(), B = sc.nextInt(), C = sc.nextInt();
			int D = sc.nextInt(), E = sc.nextInt(), F = sc.nextInt();
			link[t][A] = F;
			link[t][F] = A;
			link[t][B] = D;
			link[t][D] = B;
			link[t][C] = E;
			link[t][E] = C;
		}

		int max = -1;
		for (int i = 1; i <= 6; i++) {
			int now = i;
			int cnt = 0;
			for (int t = 0; t < T; t++) {
				cnt += pick(now, link[t][now]);
				now = link[t][now];
			}
			max = max < cnt ? cnt : max;
		}
		System.out.print(max);
	}
}

import java.util.*;

public class Main {
	public static void main(String[] args) throws Exception {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int[] xs = new int[n];
		int[] ys = new int[n];
		for (int i = 0; i < n; i++) {
			xs[i] = sc.nextInt();
			ys[i] = sc.nextInt();
		}
		Arrays.sort(xs);
		Arrays.sort(ys);

		long sum = ys[0] - xs[0];
		for (int i = 1; i < n; i++) {
			sum += ys[i] - Math.max(xs[i], ys[i - 1]);
		}
		System.out.println(sum);
	}
}

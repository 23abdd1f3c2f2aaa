import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int N = Integer.parseInt(br.readLine());
		List<List<Integer>> dices = new ArrayList<>();
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			List<Integer> d = new ArrayList<>();
			while (st.hasMoreTokens()) d.add(Integer.parseInt(st.nextToken()));
			dices.add(d);
		}
		int[] across = { 5, 3, 4, 1, 2, 0 };

		int best = 0;
		for (int first = 0; first < 5; first++) {
			int down = dices.get(0).get(first);
			int sum = 0;
			for (List<Integer> d : dices) {
				int up = d.get(across[d.indexOf(down)]);
				int side = 6;
				if (side == up || side == down) side--;
				sum += side;
				down = up;
			}
			best = Math.max(best, sum);
		}
		bw.write(best + "\n");
		bw.flush();
		bw.close();
	}
}

import java.io.*;
import java.util.*;

public class Main {
	static int n;
	static long[] from, to;

	public static void main(String[] args) throws IOException {
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		n = (int) st.nval;
		from = new long[n];
		to = new long[n];
		for (int i = 0; i < n; i++) {
			st.nextToken();
			from[i] = (long) st.nval;
			st.nextToken();
			to[i] = (long) st.nval;
		}
		Arrays.sort(from);
		Arrays.sort(to);

		long ans = 0;
		long s = from[0];
		for (int i = 0; i < n; i++) {
			if (i == n - 1 || from[i + 1] > to[i]) {
				ans += Math.abs(to[i]) - Math.abs(s);
				if (i < n - 1) s = from[i + 1];
			}
		}
		System.out.println(ans);
	}
}

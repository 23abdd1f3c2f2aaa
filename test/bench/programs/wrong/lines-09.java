import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		int[][] line = new int[N][2];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			line[i][0] = Integer.parseInt(st.nextToken());
			line[i][1] = Integer.parseInt(st.nextToken());
		}

		Arrays.sort(line, (o1, o2) -> o1[0] - o2[0]);

		int max = line[0][1];
		int len = line[0][1] - line[0][0];
		for (int i = 1; i < N; i++) {
			if (line[i][1] <= max) { // 포함
				continue;
			} else if (line[i][0] < max) { // 일부 겹침
				len += line[i][1] - line[i - 1][1];
			} else {
				len += line[i][1] - line[i][0];
			}
			max = line[i][1];
		}
		System.out.println(len);
	}
}

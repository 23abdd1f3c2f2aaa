import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {

	static class Line implements Comparable<Line> {
		int start, end;

		Line(int start, int end) {
			this.start = start;
			this.end = end;
		}

		@Override
		public int compareTo(Line o) {
			return Integer.compare(this.start, o.start);
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		PriorityQueue<Line> pq = new PriorityQueue<>();

		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int x = Integer.parseInt(st.nextToken());
			int y = Integer.parseInt(st.nextToken());
			pq.offer(new Line(x, y));
		}

		Line cur = pq.poll();
		int answer = 0;
		for (Line next : pq) {
			if (cur.end < next.start) {
				answer += cur.end - cur.start;
				cur = next;
			} else {
				cur.end = Math.max(cur.end, next.end);
			}
		}
		answer += cur.end - cur.start;
		System.out.println(answer);
	}
}

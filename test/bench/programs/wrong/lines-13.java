import java.io.*;
import java.util.*;

class Point {
	int x, y;

	public Point(int x, int y) {
		this.x = x;
		this.y = y;
	}
}

public class Main {
	static ArrayList<Point> list = new ArrayList<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		for (int i = 0; i < N; i++) {
			String[] s = br.readLine().split(" ");
			list.add(new Point(Integer.parseInt(s[0]), Integer.parseInt(s[1])));
		}
		Collections.sort(list, new Comparator<Point>() {
			@Override
			public int compare(Point a, Point b) {
				if (a.x == b.x) return a.y - b.y;
				return a.x - b.x;
			}
		});

		int start = 0, end = 0;
		int total = 0;
		for (int i = 0; i < N; i++) {
			Point p = list.get(i);
			if (p.x <= end) {
				end = Math.max(end, p.y);
			} else {
				total = end - start;
				start = p.x;
				end = p.y;
			}
		}
		System.out.println(total + end - start);
	}
}

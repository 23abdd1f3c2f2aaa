import java.io.*;
import java.util.*;

public class Lines {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[][] segments = new int[Integer.parseInt(in.readLine())][2];
    for (int[] segment : segments) {
      StringTokenizer words = new StringTokenizer(in.readLine());
      segment[0] = Integer.parseInt(words.nextToken());
      segment[1] = Integer.parseInt(words.nextToken());
    }
    Arrays.sort(segments, (a, b) -> Integer.compare(a[0], b[0]));
    int total = 0, reach = -1000000000;
    for (int[] segment : segments) {
      total += Math.max(0, segment[1] - Math.max(segment[0], reach));
      reach = Math.max(reach, segment[1]);
    }
    System.out.println(total);
  }
}

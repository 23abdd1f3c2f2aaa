import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;
        int N = Integer.parseInt(br.readLine());
        long[][] arr = new long[N][2];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            arr[i][0] = Long.parseLong(st.nextToken());
            arr[i][1] = Long.parseLong(st.nextToken());
        }
        Arrays.sort(arr, Comparator.comparingLong(a -> a[0]));

        Stack<long[]> stack = new Stack<>();
        stack.push(arr[0]);
        for (int i = 1; i < N; i++) {
            long[] top = stack.peek();
            if (arr[i][0] < top[1] && top[1] < arr[i][1]) {
                top[1] = arr[i][1];
            } else if (arr[i][0] > top[1]) {
                stack.push(arr[i]);
            }
        }

        long result = 0;
        while (!stack.isEmpty()) {
            long[] cur = stack.pop();
            result += cur[1] - cur[0];
        }
        System.out.println(result);
    }
}

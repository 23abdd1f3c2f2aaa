import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        TreeMap<Integer, Integer> map = new TreeMap<>();
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            map.put(x, y);
        }

        int left = map.firstKey();
        int right = left;
        long res = 0;
        for (Map.Entry<Integer, Integer> e : map.entrySet()) {
            if (e.getKey() > right) {
                res += right - left;
                left = e.getKey();
            }
            right = Math.max(right, e.getValue());
        }
        res += right - left;
        System.out.println(res);
    }
}

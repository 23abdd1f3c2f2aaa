import java.io.*;
import java.util.Arrays;

public class Main {
    static final int MAX = 1_000_001;
    static long[] points = new long[MAX];
    static StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));

    static long read() throws IOException {
        tk.nextToken();
        return (long) tk.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = (int) read();
        int size = 0;
        for (int i = 0; i < n; i++) {
            points[size++] = read() * 2;
            points[size++] = read() * 2 + 1;
        }
        Arrays.sort(points, 0, size);

        long total = 0;
        long begin = 0;
        int open = 0;
        for (int i = 0; i < size; i++) {
            long pos = points[i] >> 1;
            if ((points[i] & 1) == 0) {
                if (open == 0) begin = pos;
                open++;
            } else {
                open--;
                if (open == 0) total += pos - begin;
            }
        }

        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(total + "\n");
        bw.flush();
    }
}

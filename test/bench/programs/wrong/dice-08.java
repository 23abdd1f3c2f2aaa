import java.util.*;

public class Main {
    static class Dice {
        Map<Integer, Integer> opposite = new HashMap<>();

        void link(int a, int b) {
            opposite.put(a, b);
            opposite.put(b, a);
        }

        int maxSide(int bottom) {
            List<Integer> nums = new ArrayList<>(Arrays.asList(0, 1, 2, 3, 4, 5, 6));
            int top = opposite.get(bottom);
            nums.remove(bottom);
            nums.remove(top);
            return Collections.max(nums);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        List<Dice> list = new ArrayList<>();

        for (int i = 0; i < n; i++) {
            int[] f = new int[6];
            for (int j = 0; j < 6; j++) {
                f[j] = sc.nextInt();
            }
            Dice d = new Dice();
            d.link(f[0], f[5]);
            d.link(f[1], f[3]);
            d.link(f[2], f[4]);
            list.add(d);
        }

        int answer = 0;
        for (int i = 1; i <= 6; i++) {
            int bottom = i;
            int total = 0;
            for (Dice d : list) {
                total += d.maxSide(bottom);
                bottom = d.opposite.get(bottom);
            }
            answer = Math.max(answer, total);
        }
        System.out.println(answer);
        sc.close();
    }
}

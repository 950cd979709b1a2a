import java.util.*;

class Main {
    static byte[] input;
    static int position;

    static Integer solve(int[] tins, int wanted) {
        int seam = 0, end = tins.length;
        while (seam < end) {
            int middle = (seam + end) / 2;
            if (tins[middle] < tins[0]) end = middle;
            else seam = middle + 1;
        }
        int place = wanted >= tins[0]
                ? Arrays.binarySearch(tins, 0, seam, wanted)
                : Arrays.binarySearch(tins, seam, tins.length, wanted);
        return place < 0 ? null : place;
    }

    static int number() {
        while (input[position] < '0') position++;
        int number = 0;
        while (position < input.length && input[position] >= '0') {
            number = 10 * number + input[position++] - '0';
        }
        return number;
    }

    public static void main(String[] args) throws java.io.IOException {
        input = System.in.readAllBytes();
        StringBuilder out = new StringBuilder();
        int[] tins = new int[number()];
        int requests = number();
        for (int index = 0; index < tins.length; index++) tins[index] = number();
        while (requests-- > 0) {
            Integer place = solve(tins, number());
            if (place == null) out.append("none\n");
            else out.append(place + 1).append('\n');
        }
        System.out.println(out);
    }
}

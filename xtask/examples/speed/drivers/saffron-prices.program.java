class Main {
    static byte[] input;
    static int position;

    static int[] solve(int[] prices) {
        int[] waits = new int[prices.length], open = new int[prices.length];
        int count = 0;
        for (int day = 0; day < prices.length; day++) {
            while (count > 0 && prices[open[count - 1]] < prices[day]) {
                int earlier = open[--count];
                waits[earlier] = day - earlier;
            }
            open[count++] = day;
        }
        return waits;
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
        int[] prices = new int[number()];
        for (int day = 0; day < prices.length; day++) prices[day] = number();
        for (int wait : solve(prices)) out.append(wait).append(' ');
        System.out.println(out);
    }
}

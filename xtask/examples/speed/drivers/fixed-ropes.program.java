import java.util.*;

record Span(int low, int high) {}

class Main {
    static byte[] input;
    static int position;

    static Span[] solve(Span[] ropes) {
        Arrays.sort(ropes, Comparator.comparingInt(Span::low));
        List<Span> stretches = new ArrayList<>();
        Span open = ropes[0];
        for (Span rope : ropes) {
            if (rope.low() > open.high()) {
                stretches.add(open);
                open = rope;
            } else if (rope.high() > open.high()) {
                open = new Span(open.low(), rope.high());
            }
        }
        stretches.add(open);
        return stretches.toArray(new Span[0]);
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
        Span[] ropes = new Span[number()];
        for (int index = 0; index < ropes.length; index++) ropes[index] = new Span(number(), number());
        Span[] stretches = solve(ropes);
        out.append(stretches.length).append('\n');
        for (Span span : stretches) out.append(span.low()).append(' ').append(span.high()).append('\n');
        System.out.println(out);
    }
}

/** Reads and writes nodes that may point anywhere. Appended to a driver whose signature has them. */
final class WhetstoneNodes {
    private static final java.util.ArrayList<java.lang.Object> GIVEN = new java.util.ArrayList<>();
    /** The nodes that were written last, and their values. */
    private static java.util.List<?> written;
    private static java.util.List<java.lang.Integer> writtenValues;

    static <N> N read(
            whetstone.Wire wire,
            java.util.function.IntFunction<N> make,
            java.util.function.BiConsumer<N, java.util.ArrayList<N>> link) {
        var nodes = new java.util.ArrayList<N>();
        for (int count = wire.readInt(); count > 0; count--) nodes.add(make.apply(wire.readInt()));
        for (N node : nodes) {
            var targets = new java.util.ArrayList<N>();
            for (int count = wire.readInt(); count > 0; count--) {
                int number = wire.readInt();
                targets.add(number == 0 ? null : nodes.get(number - 1));
            }
            link.accept(node, targets);
        }
        GIVEN.addAll(nodes);
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** `describe` lists a node's links, and returns its value. */
    static <N> void write(
            whetstone.Wire wire,
            N first,
            java.util.function.ToIntBiFunction<N, java.util.List<N>> describe) {
        var nodes = new java.util.ArrayList<N>();
        var numbers = new java.util.IdentityHashMap<N, java.lang.Integer>();
        numbers.put(null, 0);
        if (numbers.putIfAbsent(first, 1) == null) nodes.add(first);
        var values = new java.util.ArrayList<java.lang.Integer>();
        var links = new java.util.ArrayList<java.lang.Integer>();
        for (int index = 0; index < nodes.size(); index++) {
            var targets = new java.util.ArrayList<N>();
            values.add(describe.applyAsInt(nodes.get(index), targets));
            links.add(targets.size());
            for (N target : targets) {
                if (numbers.putIfAbsent(target, nodes.size() + 1) == null) nodes.add(target);
                links.add(numbers.get(target));
            }
        }
        wire.writeLong(values.size());
        for (int value : values) wire.writeLong(value);
        for (int word : links) wire.writeLong(word);
        written = nodes;
        writtenValues = values;
    }

    static void require(boolean areNew) {
        var what = areNew ? "a copy that shares a node with its input" : "with a new node in its input";
        var given = new java.util.IdentityHashMap<java.lang.Object, java.lang.Object>();
        for (var node : GIVEN) given.put(node, node);
        for (int index = 0; index < written.size(); index++) {
            if (given.containsKey(written.get(index)) == areNew) {
                throw whetstone.Wire.invalidResult(
                        what + ": the one with the value " + writtenValues.get(index));
            }
        }
    }
}

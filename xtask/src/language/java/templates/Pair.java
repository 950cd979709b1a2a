/** The pair that interview sites let a solution use with no import. */
record Pair<K, V>(K key, V value) {
    K getKey() {
        return key;
    }

    V getValue() {
        return value;
    }
}

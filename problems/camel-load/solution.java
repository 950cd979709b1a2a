// 0/1 knapsack. best[room] is the greatest price of bales that weigh at most room in total.
// Going from large rooms to small ones uses each bale at most once.
// O(n * capacity) time; O(capacity) space.

/** A bale, which goes whole or not at all. */
record Bale(int weight, long price) {}

class Solution {
    public long solve(Bale[] bales, int capacity) {
        long[] best = new long[capacity + 1];
        for (Bale bale : bales) {
            for (int room = capacity; room >= bale.weight(); room--) {
                best[room] = Math.max(best[room], best[room - bale.weight()] + bale.price());
            }
        }
        return best[capacity];
    }
}

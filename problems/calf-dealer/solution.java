// Dynamic programming over a state machine. At the end of a day the barn holds a calf, is dirty
// from today's sale, or is clean. The best balance in each state follows from the day before.
// O(n) time; O(1) space.
class Solution {
    private static final long IMPOSSIBLE = Long.MIN_VALUE / 2; // Halved, so it cannot overflow.

    public long solve(long[] prices, long feed) {
        long holding = IMPOSSIBLE;
        long dirty = IMPOSSIBLE;
        long clean = 0;
        for (long price : prices) {
            long nextHolding = Math.max(holding - feed, clean - price);
            long nextDirty = holding - feed + price;
            clean = Math.max(clean, dirty);
            holding = nextHolding;
            dirty = nextDirty;
        }
        return Math.max(dirty, clean);
    }
}

// Top k with a min-heap. The heap holds only the winning bids, so its top is the lowest of them.
// A bid that drops out can never win again. A running total gives the takings.
// O(log k) time for a bid, with k lots, and O(1) for the takings; O(k) space.

import java.util.*;

class Auction {
    private final int lots;
    private final PriorityQueue<Integer> winning = new PriorityQueue<>();
    private long total = 0;

    public Auction(int lots) {
        this.lots = lots;
    }

    public Integer bid(int amount) {
        winning.add(amount);
        total += amount;
        if (winning.size() > lots) {
            total -= winning.remove();
        }
        return winning.size() < lots ? null : winning.peek();
    }

    public long takings() {
        return total;
    }
}

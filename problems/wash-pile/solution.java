// Min stack. What lies under an item cannot change while it is there, so each item stores the
// index of the weakest item at or below it. On a tie, the item nearer to the top wins.
// O(1) amortised time for each call; O(n) space.

import java.util.*;

/** A garment's rating, and how many garments lie on top of it. */
record Garment(int rating, int above) {}

class Pile {
    private final List<Integer> ratings = new ArrayList<>();
    private final Deque<Integer> weakestAt = new ArrayDeque<>();

    public Pile() {}

    public void put(int rating) {
        int index = ratings.size();
        if (!ratings.isEmpty() && ratings.get(weakestAt.peek()) < rating) {
            index = weakestAt.peek();
        }
        ratings.add(rating);
        weakestAt.push(index);
    }

    public Integer take() {
        if (ratings.isEmpty()) {
            return null;
        }
        weakestAt.pop();
        return ratings.remove(ratings.size() - 1);
    }

    public Garment weakest() {
        if (ratings.isEmpty()) {
            return null;
        }
        int index = weakestAt.peek();
        return new Garment(ratings.get(index), ratings.size() - 1 - index);
    }
}

// Floyd's cycle detection (slow and fast pointers). The two meet inside the loop. Equal numbers
// of steps from there and from the start then lead to the first card of the loop.
// O(n) time; O(1) space.

/**
 * Where the pattern repeats: the first card to be read twice, and the number of cards in the loop.
 */
record Repeat(int card, int length) {}

class Solution {
    public Repeat solve(int[] after, int start) {
        int stop = after.length;
        int slow = start;
        int fast = start;
        do {
            if (fast == stop || after[fast] == stop) {
                return null;
            }
            slow = after[slow];
            fast = after[after[fast]];
        } while (slow != fast);

        int entry = start;
        while (entry != slow) {
            entry = after[entry];
            slow = after[slow];
        }
        int length = 1;
        for (int card = after[entry]; card != entry; card = after[card]) {
            length++;
        }
        return new Repeat(entry, length);
    }
}

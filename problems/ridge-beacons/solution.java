// Greedy, by the furthest reach: a breadth-first search in which each level is an interval.
// `reached` is the last beacon within `flashes` flashes, and `furthest` the last within one more.
// O(n) time; O(1) space.

class Solution {
    public Integer solve(int[] ranges) {
        int flashes = 0;
        int reached = 0;
        int furthest = 0;
        for (int i = 0; i < ranges.length; i++) {
            if (i > furthest) {
                return null;
            }
            if (i > reached) {
                flashes++;
                reached = furthest;
            }
            furthest = Math.max(furthest, i + ranges[i]);
        }
        return flashes;
    }
}

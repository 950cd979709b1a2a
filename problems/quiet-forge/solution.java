// Dynamic programming, take or skip. best[d] is the greatest total from the first d days.
// Either skip a day, or use it and give up the rest days before it. O(n) time; O(n) space.

class Solution {
    public long solve(long[] earnings, int rest) {
        int n = earnings.length;
        long[] best = new long[n + 1];
        for (int day = 0; day < n; day++) {
            long take = earnings[day] + best[Math.max(0, day - rest)];
            best[day + 1] = Math.max(best[day], take);
        }
        return best[n];
    }
}

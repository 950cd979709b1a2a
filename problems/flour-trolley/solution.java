// Binary search on the answer: a larger capacity never needs more trips. To test a capacity,
// fill each trip greedily. O(n log W) time, where W is the total weight; O(1) space.

class Solution {
    public long solve(long[] sacks, int mostTrips) {
        long low = 0;
        long high = 0;
        for (long sack : sacks) {
            low = Math.max(low, sack);
            high += sack;
        }
        while (low < high) {
            long mid = low + (high - low) / 2;
            if (tripsNeeded(sacks, mid) <= mostTrips) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }

    private int tripsNeeded(long[] sacks, long capacity) {
        int trips = 1;
        long load = 0;
        for (long sack : sacks) {
            if (load + sack > capacity) {
                trips++;
                load = 0;
            }
            load += sack;
        }
        return trips;
    }
}

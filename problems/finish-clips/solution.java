// Binary search (lower and upper bound): the times are sorted, so the runners of a clip are next
// to each other. Find where they start and where they end, and subtract.
// O(q log n) time for n times and q clips; O(1) space besides the result.

/** A short video. It shows the times from `first` to `last`, both included. */
record Clip(int first, int last) {}

class Solution {
    // The first index whose time is at least `target`, or the length if there is none.
    private int lowerBound(int[] times, int target) {
        int low = 0;
        int high = times.length;
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (times[mid] < target) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return low;
    }

    public int[] solve(int[] times, Clip[] clips) {
        int[] counts = new int[clips.length];
        for (int i = 0; i < clips.length; i++) {
            Clip clip = clips[i];
            counts[i] = lowerBound(times, clip.last() + 1) - lowerBound(times, clip.first());
        }
        return counts;
    }
}

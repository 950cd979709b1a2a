// Binary search in a rotated sorted array. The list is two increasing runs, and every code in the
// second is below tins[0]. One search finds the pivot, where the second run starts. Another
// searches the run that could hold the code. O(log n) time for each call; O(1) space.

import java.util.*;

class Solution {
    public Integer solve(int[] tins, int wanted) {
        int pivot = findPivot(tins);
        int index = wanted >= tins[0]
                ? Arrays.binarySearch(tins, 0, pivot, wanted)
                : Arrays.binarySearch(tins, pivot, tins.length, wanted);
        return index >= 0 ? index : null;
    }

    private int findPivot(int[] tins) {
        int low = 0;
        int high = tins.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (tins[middle] < tins[0]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}

// Sort, fix the smallest number, and find the other two with two pointers. Equal numbers are
// neighbours, so skipping them avoids duplicate trios. O(n²) time; O(1) space besides the result.

import java.util.*;

class Solution {
    public List<List<Integer>> solve(int[] charges) {
        Arrays.sort(charges);
        List<List<Integer>> trios = new ArrayList<>();
        for (int i = 0; i < charges.length; i++) {
            if (i > 0 && charges[i] == charges[i - 1]) {
                continue;
            }
            int left = i + 1;
            int right = charges.length - 1;
            while (left < right) {
                int sum = charges[i] + charges[left] + charges[right];
                if (sum < 0) {
                    left++;
                } else if (sum > 0) {
                    right--;
                } else {
                    int second = charges[left];
                    trios.add(List.of(charges[i], second, charges[right]));
                    while (left < right && charges[left] == second) {
                        left++;
                    }
                }
            }
        }
        return trios;
    }
}

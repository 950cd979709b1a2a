// Dynamic programming: the ways to reach a level are the sum of the ways to reach the three levels
// below it, or 0 for a broken rung. So only the last three counts are kept.
// O(n) time; O(1) space.

class Solution {
    public long solve(String rungs) {
        long threeBelow = 0;
        long twoBelow = 0;
        long oneBelow = 1; // The ground.
        for (int i = 0; i < rungs.length(); i++) {
            long here = rungs.charAt(i) == 'o' ? threeBelow + twoBelow + oneBelow : 0;
            threeBelow = twoBelow;
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return threeBelow + twoBelow + oneBelow;
    }
}

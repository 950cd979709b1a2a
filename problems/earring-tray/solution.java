// XOR of all the designs. Each pair cancels, so only the lone design remains. A result of 0 may be
// design 0, so the length tells whether an earring is left over. O(n) time; O(1) space.

class Solution {
    public Integer solve(int[] designs) {
        if (designs.length % 2 == 0) return null;
        int lone = 0;
        for (int design : designs) lone ^= design;
        return lone;
    }
}

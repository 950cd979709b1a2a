// Count the old letters, and spend one for each new letter. If the lengths are equal and no letter
// runs out, then none is left over. O(n) time; O(1) space.

class Solution {
    public boolean solve(String oldSign, String newSign) {
        if (oldSign.length() != newSign.length()) {
            return false;
        }
        int[] counts = new int[26];
        for (int i = 0; i < oldSign.length(); i++) {
            counts[oldSign.charAt(i) - 'a']++;
        }
        for (int i = 0; i < newSign.length(); i++) {
            int letter = newSign.charAt(i) - 'a';
            if (counts[letter] == 0) {
                return false;
            }
            counts[letter]--;
        }
        return true;
    }
}

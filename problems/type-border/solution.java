// Two pointers. Move in from both ends while the letters match. At the first pair that differs,
// one of the two must go: try both, and keep the smaller line that is a palindrome.
// O(n) time; O(n) space.

class Solution {
    public String solve(String line) {
        int left = 0;
        int right = line.length() - 1;
        while (left < right && line.charAt(left) == line.charAt(right)) {
            left++;
            right--;
        }
        if (left >= right) {
            return line;
        }
        String best = null;
        for (int removed : new int[] {left, right}) {
            String rest = line.substring(0, removed) + line.substring(removed + 1);
            if (isPalindrome(rest) && (best == null || rest.compareTo(best) < 0)) {
                best = rest;
            }
        }
        return best;
    }

    private boolean isPalindrome(String text) {
        return new StringBuilder(text).reverse().toString().equals(text);
    }
}

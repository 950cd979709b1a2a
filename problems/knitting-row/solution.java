// Parsing with a stack: write all stitches into one row, and keep where each open group starts.
// The latest item is always at the end of the row, so a count only adds copies of that end.
// O(n + L) time for a pattern of length n and a row of length L; O(n + L) space.

import java.util.*;

class Solution {
    public String solve(String pattern) {
        StringBuilder row = new StringBuilder();
        Deque<Integer> groupStarts = new ArrayDeque<>();
        int i = 0;
        while (i < pattern.length()) {
            char c = pattern.charAt(i++);
            int itemStart = row.length();
            if (c == '(') {
                groupStarts.push(itemStart);
            } else if (c == ')') {
                itemStart = groupStarts.pop();
            } else {
                row.append(c);
            }
            int count = 0;
            while (i < pattern.length() && Character.isDigit(pattern.charAt(i))) {
                count = count * 10 + (pattern.charAt(i++) - '0');
            }
            if (count > 1) {
                row.append(row.substring(itemStart).repeat(count - 1));
            }
        }
        return row.toString();
    }
}

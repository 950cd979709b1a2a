// Stack: the box that was opened last must be closed first. Keep the lids that the open boxes
// need, with the innermost on top. O(n) time; O(n) space.

import java.util.*;

/** What the check of one log finds. */
sealed interface Finding {
    /** The first wrong lid is at this index, counted from 0. */
    record Wrong(int index) implements Finding {}

    /** No lid is wrong, but one or more boxes are still open. */
    record Open(int boxes) implements Finding {}

    /** No lid is wrong, and every box is closed. */
    record Packed() implements Finding {}
}

class Solution {
    public Finding solve(String log) {
        Deque<Character> stack = new ArrayDeque<>();
        for (int i = 0; i < log.length(); i++) {
            char step = log.charAt(i);
            switch (step) {
                case '(' -> stack.push(')');
                case '[' -> stack.push(']');
                case '{' -> stack.push('}');
                default -> {
                    if (stack.isEmpty() || stack.pop() != step) {
                        return new Finding.Wrong(i);
                    }
                }
            }
        }
        return stack.isEmpty() ? new Finding.Packed() : new Finding.Open(stack.size());
    }
}

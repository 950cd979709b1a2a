// Trie with counts. Each node counts the marks that pass through it, so a question is one walk
// down from the root. O(L) time for L letters in all; O(L) space.

import java.util.*;

/** Every word has at least one letter, and only letters from `a` to `z`. */
sealed interface Event {
    /** A book with this mark arrives. */
    record Add(String value) implements Event {}

    /** A reader asks how many books have a mark that begins with this word. */
    record Count(String value) implements Event {}
}

class Solution {
    private static class Node {
        final Node[] children = new Node[26];
        int books;
    }

    public int[] solve(Event[] events) {
        Node root = new Node();
        List<Integer> answers = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Add book) {
                add(root, book.value());
            } else if (event instanceof Event.Count question) {
                answers.add(count(root, question.value()));
            }
        }
        return answers.stream().mapToInt(Integer::intValue).toArray();
    }

    private void add(Node node, String mark) {
        for (char letter : mark.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new Node();
            node = node.children[letter - 'a'];
            node.books++;
        }
    }

    private int count(Node node, String prefix) {
        for (char letter : prefix.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) return 0;
        }
        return node.books;
    }
}

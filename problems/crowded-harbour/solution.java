// Topological sort (Kahn's algorithm): a ship can leave when it waits for no other ship.
// If some ships never leave, the rules have a cycle. The list `order` also serves as the queue.
// O(n + m) time for n ships and m rules; O(n + m) space.

import java.util.*;

/** Ship `before` must leave earlier than ship `after`. Ships are counted from 0. */
record Rule(int before, int after) {}

class Solution {
    public int[] solve(int ships, Rule[] rules) {
        List<List<Integer>> followers = new ArrayList<>();
        for (int ship = 0; ship < ships; ship++) {
            followers.add(new ArrayList<>());
        }
        int[] waitsFor = new int[ships];
        for (Rule rule : rules) {
            followers.get(rule.before()).add(rule.after());
            waitsFor[rule.after()]++;
        }

        int[] order = new int[ships];
        int tail = 0;
        for (int ship = 0; ship < ships; ship++) {
            if (waitsFor[ship] == 0) {
                order[tail++] = ship;
            }
        }
        for (int head = 0; head < tail; head++) {
            for (int next : followers.get(order[head])) {
                waitsFor[next]--;
                if (waitsFor[next] == 0) {
                    order[tail++] = next;
                }
            }
        }
        return tail == ships ? order : null;
    }
}

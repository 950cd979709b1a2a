// Swap and pop. An array with no gaps lets a roll be an index, and a hash map finds the index of a
// ticket. The order is free, so the last ticket can fill the gap that a removal leaves.
// O(1) average time for each call; O(n) space.

import java.util.*;

class Drum {
    private final List<Integer> tickets = new ArrayList<>();
    private final Map<Integer, Integer> indexOf = new HashMap<>();

    public boolean insert(int ticket) {
        if (indexOf.containsKey(ticket)) {
            return false;
        }
        indexOf.put(ticket, tickets.size());
        tickets.add(ticket);
        return true;
    }

    public boolean remove(int ticket) {
        Integer index = indexOf.get(ticket);
        if (index == null) {
            return false;
        }
        int last = tickets.get(tickets.size() - 1);
        tickets.set(index, last);
        tickets.remove(tickets.size() - 1);
        // In this order, because last may be ticket itself.
        indexOf.put(last, index);
        indexOf.remove(ticket);
        return true;
    }

    public int draw(int roll) {
        return tickets.get(roll);
    }
}

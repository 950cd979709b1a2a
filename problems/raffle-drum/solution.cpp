// Swap and pop. An array with no gaps lets a roll be an index, and a hash map finds the index of a
// ticket. The order is free, so the last ticket can fill the gap that a removal leaves.
// O(1) average time for each call; O(n) space.

#include <bits/stdc++.h>
using namespace std;

class Drum {
public:
    bool insert(int ticket) {
        if (indexOf.contains(ticket)) {
            return false;
        }
        indexOf[ticket] = tickets.size();
        tickets.push_back(ticket);
        return true;
    }

    bool remove(int ticket) {
        auto found = indexOf.find(ticket);
        if (found == indexOf.end()) {
            return false;
        }
        size_t index = found->second;
        int last = tickets.back();
        tickets[index] = last;
        tickets.pop_back();
        // In this order, because last may be ticket itself.
        indexOf[last] = index;
        indexOf.erase(ticket);
        return true;
    }

    int draw(int roll) { return tickets[roll]; }

private:
    vector<int> tickets;
    unordered_map<int, size_t> indexOf;
};

// Stack: the box that was opened last must be closed first. Keep the lids that the open boxes
// need, with the innermost on top. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// The first wrong lid is at this index, counted from 0.
struct Wrong {
    int index;
};

/// No lid is wrong, but one or more boxes are still open.
struct Open {
    int boxes;
};

/// No lid is wrong, and every box is closed.
struct Packed {};

/// What the check of one log finds.
using Finding = variant<Wrong, Open, Packed>;

Finding solve(const string& log) {
    stack<char> lids;
    for (int i = 0; i < ssize(log); i++) {
        switch (log[i]) {
            case '(': lids.push(')'); break;
            case '[': lids.push(']'); break;
            case '{': lids.push('}'); break;
            default:
                if (lids.empty() || lids.top() != log[i]) return Wrong{i};
                lids.pop();
        }
    }
    if (lids.empty()) return Packed{};
    return Open{static_cast<int>(lids.size())};
}

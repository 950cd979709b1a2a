// Parsing with a stack: write all stitches into one row, and keep where each open group starts.
// The latest item is always at the end of the row, so a count only adds copies of that end.
// O(n + L) time for a pattern of length n and a row of length L; O(n + L) space.

#include <bits/stdc++.h>
using namespace std;

string solve(const string& pattern) {
    string row;
    stack<size_t> group_starts;
    size_t i = 0;
    while (i < pattern.size()) {
        char c = pattern[i++];
        size_t item_start = row.size();
        if (c == '(') {
            group_starts.push(item_start);
        } else if (c == ')') {
            item_start = group_starts.top();
            group_starts.pop();
        } else {
            row += c;
        }
        int count = 0;
        while (i < pattern.size() && isdigit(pattern[i])) {
            count = count * 10 + (pattern[i++] - '0');
        }
        if (count > 1) {
            string item = row.substr(item_start);
            for (int copy = 1; copy < count; copy++) row += item;
        }
    }
    return row;
}

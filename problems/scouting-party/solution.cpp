// Backtracking over subsets. Record a party before extending it, and add members in increasing
// order: the parties then come out in dictionary order, with no sort.
// O(n * 2^n) time; O(n) space besides the answer.
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> solve(const vector<bool>& is_guide, int most) {
    vector<vector<int>> parties;
    vector<int> party;
    function<void(int, bool)> extend = [&](int start, bool has_guide) {
        if (has_guide) parties.push_back(party);
        if (ssize(party) == most) return;
        for (int member = start; member < ssize(is_guide); member++) {
            party.push_back(member);
            extend(member + 1, has_guide || is_guide[member]);
            party.pop_back();
        }
    };
    extend(0, false);
    return parties;
}

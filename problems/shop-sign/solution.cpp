// Count the old letters, and spend one for each new letter. If the lengths are equal and no letter
// runs out, then none is left over. O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

bool solve(const string& old_sign, const string& new_sign) {
    if (old_sign.size() != new_sign.size()) return false;
    array<int, 26> counts{};
    for (char letter : old_sign) counts[letter - 'a']++;
    for (char letter : new_sign) {
        if (counts[letter - 'a'] == 0) return false;
        counts[letter - 'a']--;
    }
    return true;
}

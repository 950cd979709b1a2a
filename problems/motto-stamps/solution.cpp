// Dynamic programming over prefixes (word break). fewest[end] is the fewest presses for the first
// `end` letters. The last word has at most L = 20 letters, so look up each length in a hash set.
// O(n * L^2 + k * L) time for n letters and k stamps; O(n + k * L) space.

#include <bits/stdc++.h>
using namespace std;

/// The artist's work with the stamps.
struct Stamped {
    /// The length of the longest start of the motto that the stamps can spell exactly.
    int letters;
    /// The fewest presses that spell exactly those letters.
    int presses;
};

constexpr int LONGEST = 20;
constexpr int UNREACHED = INT_MAX;

Stamped solve(const string& motto, const vector<string>& stamps) {
    unordered_set<string> words(stamps.begin(), stamps.end());
    int n = static_cast<int>(motto.size());
    vector<int> fewest(n + 1, UNREACHED);
    fewest[0] = 0;
    int letters = 0;
    for (int end = 1; end <= n; end++) {
        for (int start = max(0, end - LONGEST); start < end; start++) {
            if (fewest[start] != UNREACHED && words.contains(motto.substr(start, end - start))) {
                fewest[end] = min(fewest[end], fewest[start] + 1);
                letters = end;
            }
        }
    }
    return {letters, fewest[letters]};
}

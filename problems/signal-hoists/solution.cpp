// Backtracking over letter counts. Choose a letter for each place, not a flag, so no signal
// appears twice. Trying A to Z gives alphabetical order.
// O(26 * n * s) time for n flags and s signals; O(n) space besides the answer.
#include <bits/stdc++.h>
using namespace std;

vector<string> solve(const string& flags) {
    array<int, 26> counts{};
    for (char flag : flags) counts[flag - 'A']++;
    vector<string> signals;
    string word;
    function<void()> hoist = [&] {
        if (word.size() == flags.size()) {
            signals.push_back(word);
            return;
        }
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            if (counts[letter - 'A'] == 0) continue;
            counts[letter - 'A']--;
            word.push_back(letter);
            hoist();
            word.pop_back();
            counts[letter - 'A']++;
        }
    };
    hoist();
    return signals;
}

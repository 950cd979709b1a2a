// Two pointers. Move in from both ends while the letters match. At the first pair that differs,
// one of the two must go: try both, and keep the smaller line that is a palindrome.
// O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

bool isPalindrome(const string& text) {
    return equal(text.begin(), text.end(), text.rbegin());
}

optional<string> solve(const string& line) {
    int left = 0;
    int right = static_cast<int>(line.size()) - 1;
    while (left < right && line[left] == line[right]) {
        left++;
        right--;
    }
    if (left >= right) {
        return line;
    }
    optional<string> best;
    for (int removed : {left, right}) {
        string rest = line.substr(0, removed) + line.substr(removed + 1);
        if (isPalindrome(rest) && (!best || rest < *best)) {
            best = rest;
        }
    }
    return best;
}

// Kadane's algorithm. Keep the best routine that ends at the current figure. Start again when
// its score is 0 or less: a start that adds 0 only makes the routine longer.
// O(n) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

/// One or more figures that follow each other, with no gaps.
struct Routine {
    /// The sum of their marks.
    long long score;
    /// The number of figures.
    int figures;
};

Routine solve(const vector<long long>& marks) {
    Routine best{marks[0], 1};
    long long score = 0;
    int figures = 0;
    for (long long mark : marks) {
        if (score <= 0) {
            score = 0;
            figures = 0;
        }
        score += mark;
        figures++;
        if (score > best.score || (score == best.score && figures < best.figures)) {
            best = {score, figures};
        }
    }
    return best;
}

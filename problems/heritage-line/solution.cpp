// Dynamic programming on a tree, in post-order. From its station nearest the root, a line descends
// on at most two sides. So find the best descent from each station, and try joining its children's.
//
// O(n) time; O(h) stack for a tree of height h.

#include <bits/stdc++.h>
using namespace std;

// The best profit from here downwards, or 0 if the station is best left out.
long long descent(TreeNode* station, long long& bestLine) {
    if (station == nullptr) return 0;
    long long left = descent(station->left, bestLine);
    long long right = descent(station->right, bestLine);
    bestLine = max(bestLine, left + station->val + right);
    // One side only: with both, and the track to the parent, the line would fork.
    return max(0LL, station->val + max(left, right));
}

long long solve(TreeNode* root) {
    // Not 0: a line has at least one station, even at a loss.
    long long bestLine = root->val;
    descent(root, bestLine);
    return bestLine;
}
